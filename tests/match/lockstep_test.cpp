#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>

#include "client/sandbox/sandbox.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::lockstep_test {
namespace {

using namespace std::chrono_literals;

/// What one client saw of a match.
struct HashLog {
  void see(const view::Picture& picture) {
    hashes[picture.frame] = picture.hash;
    for (const session::SentCommand& command : picture.sent) sent.push_back(command.sequence);
    for (const view::CommandOutcome& outcome : picture.outcomes) {
      if (!outcome.lost) run.push_back(outcome.sent.sequence);
    }
  }

  std::map<FrameNumber, std::uint64_t> hashes;
  std::vector<protocol::Sequence> sent;
  std::vector<protocol::Sequence> run;
};

/// Twenty seconds of turns and casts, and then a stop.
input::Script scuffle(std::uint64_t seed) {
  Random random{seed};
  input::Script script;
  for (Duration time = 0s; time < 20s; time += 1ms * (20 + random.below(300))) {
    const glm::vec2 way{static_cast<float>(random.below(200)) - 99.5F,
                        static_cast<float>(random.below(200)) - 99.5F};
    const auto slot = static_cast<int>(random.below(8));
    script.push_back({time, slot < 3 ? input::ScriptAction::cast : input::ScriptAction::move, way, slot + 1});
  }
  script.push_back({20s, input::ScriptAction::stop});
  return script;
}

sandbox::PlayerSetup player_on(std::string_view profile, input::Script script) {
  sandbox::PlayerSetup setup{.choices = {.all_modes = false}, .input = sandbox::playing(std::move(script))};
  net::LinkSettings& link = setup.choices.tuning.link = net::link_profile(profile);
  link.up.duplicate_pct = link.down.duplicate_pct = 10;
  return setup;
}

void expect_lockstep(const std::vector<std::string_view>& profiles, std::uint64_t seed) {
  SCOPED_TRACE(fmt::format("seed {}, {} players, the first on {}", seed, profiles.size(), profiles[0]));
  std::vector<HashLog> logs(profiles.size());
  std::vector<sandbox::PlayerSetup> setups;
  for (std::size_t seat = 0; seat < profiles.size(); ++seat) {
    setups.push_back(player_on(profiles[seat], scuffle(seed * max_seats + seat)));
    setups.back().on_picture = [&, seat](const view::Picture& picture) { logs[seat].see(picture); };
  }
  sandbox::Sandbox match(test::bundle_of("yard"), seed, std::move(setups));
  match.run_for(24s);

  std::map<FrameNumber, std::uint64_t> agreed;
  for (std::size_t seat = 0; seat < profiles.size(); ++seat) {
    const HashLog& log = logs[seat];
    for (const auto& [frame, hash] : log.hashes) {
      ASSERT_EQ(hash, agreed.try_emplace(frame, hash).first->second) << "frame " << frame;
    }
    EXPECT_GT(log.sent.size(), 80);
    EXPECT_EQ(log.run, log.sent);
    // A picture may run several frames. The relay has compared every one.
    const protocol::Verdict& verdict = match.player(seat).game.session.verdict();
    EXPECT_GT(verdict.compared_through, 22 * frames_per_second);
    EXPECT_EQ(verdict.first_mismatch, 0);
  }
  EXPECT_EQ(match.relay().datagrams_ignored(), 0);
}

TEST(Lockstep, OnEveryLinkBothClientsAgreeInEveryFrameAndEachCommandRunsOnce) {
  for (const net::LinkProfile& profile : net::link_profiles()) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) expect_lockstep({profile.name, profile.name}, seed);
  }
}

TEST(Lockstep, SoDoTenPlayersOnMixedLinks) {
  std::vector<std::string_view> profiles(max_seats);
  for (std::size_t seat = 0; seat < max_seats; ++seat)
    profiles[seat] = net::link_profiles()[seat % net::standard_profile_count].name;
  expect_lockstep(profiles, 1);
}

TEST(Lockstep, SoDoesOnePlayerAlone) {
  expect_lockstep({"awful"}, 1);
}

TEST(Lockstep, ALeaversHeroStopsAndTheOtherPlaysOn) {
  sandbox::Sandbox match(test::bundle_of("field"), 1,
                         {player_on("mobile", test::script_of("0 move 1 0")),
                          player_on("awful", test::script_of("0 move 1 0\n2000 quit"))});
  match.run_for(4s);
  const sim::World before = *match.player(0).game.world();
  match.run_for(2s);
  const sim::World& after = *match.player(0).game.world();
  EXPECT_EQ(match.player(1).game.session.phase(), session::Phase::left);
  EXPECT_EQ(after.heroes[1].presence, sim::Presence::left);
  EXPECT_GT(after.heroes[1].mover.body.position.x, metres(6));
  EXPECT_EQ(after.heroes[1].mover.body.position, before.heroes[1].mover.body.position);
  EXPECT_GT(after.heroes[0].mover.body.position.x, before.heroes[0].mover.body.position.x + metres(7));
}

TEST(Lockstep, AClientSuspendedForTwentySecondsCatchesUpAndStillAgrees) {
  sandbox::Sandbox match(test::bundle_of("yard"), 1,
                         {player_on("mobile", scuffle(1)), player_on("mobile", scuffle(2))});
  match.run_for(2s);
  match.player(1).suspended = true;
  match.run_for(20s);
  match.player(1).suspended = false;
  match.run_for(1s);
  EXPECT_NEAR(match.player(1).picture().frame, match.player(0).picture().frame, 2);
  match.run_for(3s);
  EXPECT_GT(match.player(0).game.session.verdict().compared_through, 24 * frames_per_second);
  EXPECT_EQ(match.player(0).game.session.verdict().first_mismatch, 0);
}

}  // namespace
}  // namespace forestep::lockstep_test
