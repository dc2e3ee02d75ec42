// Files that earlier releases wrote. They are never made again: a change that breaks one needs a new version.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "client/match/view_recorder.hpp"
#include "shared/os/files.hpp"
#include "tests/replay/recorded_match.hpp"
#include "tools/lab/desync/desync.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::replay {
namespace {

using namespace std::chrono_literals;

std::vector<Replay> golden_replays() {
  std::vector<Replay> replays;
  for (const auto& entry : std::filesystem::directory_iterator(test::released_folder() / "replays"))
    replays.push_back(lab::read_replay(entry.path().string()));
  return replays;
}

TEST(GoldenReplays, EveryKnownFormatAndRulesVersionHasAServersAndAClients) {
  std::set<std::pair<std::uint32_t, bool>> formats;
  std::set<std::pair<std::uint32_t, bool>> rules;
  for (const Replay& replay : golden_replays()) {
    formats.emplace(replay.format_version, replay.sight.has_value());
    rules.emplace(replay.rules_version, replay.sight.has_value());
  }
  EXPECT_EQ(formats.size(), 2 * current_format_version) << "docs/code/testing.md says how to add them";
  EXPECT_EQ(rules.size(), 2 * sim::current_rules_version) << "docs/code/testing.md says how to add them";
}

TEST(GoldenReplays, EachStillPlaysToItsHashes) {
  for (const Replay& replay : golden_replays()) {
    EXPECT_EQ(replay.ending, Ending::whole) << replay.name;
    EXPECT_GT(replay.hashes.size(), replay.frames.size() * 9 / 10) << replay.name;
    EXPECT_EQ(lab::verify(replay, [](auto, auto) {}).fault, std::nullopt);
  }
}

TEST(GoldenReplays, ASeekBackGivesTheSameWorldAsPlayingOn) {
  for (Replay& replay : golden_replays()) {
    Playback playback(std::move(replay));
    const FrameNumber frame = playback.frame() + 50;
    while (playback.frame() < frame) playback.step();
    const std::uint64_t hash = sim::hash_of(playback.world());
    playback.step();
    playback.seek(frame);
    EXPECT_EQ(sim::hash_of(playback.world()), hash) << playback.replay().name;
  }
}

TEST(GoldenReplays, TheFirstReleasesDesyncReportsStillNameTheFieldThatDiffered) {
  const auto path = [](const char* file) { return (test::released_folder() / file).string(); };
  const std::string spoiled = path("desyncs/rules1-spoiled.fsdesync");
  for (const char* other : {"desyncs/rules1-sound.fsdesync", "replays/format1-rules1-real-desync.fsreplay"}) {
    const lab::Report report = lab::desync_report({spoiled, path(other)});
    EXPECT_THAT(lab::as_text({report.at(0)}), testing::HasSubstr("4ba99e8c482cad67  sound"));
    EXPECT_EQ(lab::as_text({report.at(1)}),
              "differences\n"
              "frame  unit              field              A    B\n"
              "  377  hero 0 (Bulwark)  score.gold_earned  345  344\n");
  }
  EXPECT_EQ(lab::desync_report({spoiled}).at(1).rows.size(), 1130U)
      << "its dump has the fields of its own version";
}

TEST(GoldenReplays, ANameThatTheFirstReleaseAcceptedStillOpens) {
  Replay replay = test::made_up_replay(test::bundle_of("duel"), 2, 10);
  replay.setup.names[0] = "\u200B";
  EXPECT_EQ(parse(test::file_of(replay), "a").setup.names[0], "\u200B");
}

// The rules of towers, high levels and the end show in no short match.
TEST(GoldenReplays, EveryRulesVersionHasOneThatEndsWithAFallenCore) {
  std::set<std::uint32_t> rules;
  for (Replay& replay : golden_replays()) {
    Playback playback(std::move(replay));
    playback.seek(playback.replay().last_frame());
    if (playback.world().winner && !playback.world().surrendered)
      rules.insert(playback.replay().rules_version);
  }
  EXPECT_EQ(rules.size(), sim::current_rules_version) << "docs/code/testing.md says how to add them";
}

/// No hash covers the sight, but it has to fit the frames.
void expect_sight_to_fit(const Replay& replay) {
  const Sight& sight = *replay.sight;
  int on_time = 0;
  for (const Arrival& arrival : sight.arrivals) {
    const Time lead = sight.acting_time(arrival.at) - std::chrono::ceil<Time>(end_of_frame(arrival.frame));
    EXPECT_TRUE(lead > 50ms && lead < 500ms) << arrival.frame;
    for (const protocol::Command& command : replay.frame(arrival.frame).commands) {
      if (command.seat != sight.seat || command.order.is_relays()) continue;
      const Sending& sent = sight.sent.at(command.sequence - 1);
      EXPECT_EQ(sent.order, command.order);
      EXPECT_LT(std::chrono::abs(sight.acting_time(sent.at) - sent.acts_at), 10ms);
      on_time += sent.stamp == end_of_frame(arrival.frame - 1) + command.offset ? 1 : 0;
    }
  }
  EXPECT_GT(on_time, sight.sent.size() / 2);
  EXPECT_LT(std::chrono::abs(sight.link.back().round_trip - 120ms), 30ms);

  view::Choices choices{.mode = tuning::Mode::off};
  for (const Setting& setting : sight.settings) match::apply(setting, choices);
  EXPECT_EQ(choices.mode, tuning::Mode::exact);
  EXPECT_EQ(choices.tuning.link, net::link_profile("mobile"));
}

TEST(GoldenReplays, EachClientsStillTellsWhatItsPlayerSaw) {
  for (const Replay& replay : golden_replays()) {
    if (replay.name.ends_with("client.fsreplay")) expect_sight_to_fit(replay);
  }
}

TEST(GoldenReplays, DISABLED_AddThoseOfThisRelease) {
  const auto add = [](const char* kind, const Bytes& file) {
    const std::string path =
        fmt::format("{}/format{}-rules{}-{}{}", (test::released_folder() / "replays").string(),
                    current_format_version, sim::current_rules_version, kind, file_extension);
    if (!std::filesystem::exists(path)) os::write_file(path, std::string(file.begin(), file.end()));
  };
  sandbox::PlayerSetup bot = test::restless_on_mobile(1);
  bot.input = [](Duration) { return input::Intent{.by_bot = true}; };

  test::RecordedMatch battle("arena", {bot, bot});
  battle.match->run_for(3min);
  battle.end();
  add("server", battle.servers);

  const auto played_out = [](const std::string& map, const sandbox::PlayerSetup& player) {
    test::RecordedMatch whole(map, {player});
    while (!whole.match->player(0).game.session.saw_the_end()) whole.match->run_for(1s);
    whole.end();
    return whole.servers;
  };
  bot.pictures_per_second = 10;
  bot.bot_level = 3;
  add("whole-match", played_out("arena", bot));
  const auto surrendering = [](Duration) { return input::Intent{.orders = {{protocol::Verb::surrender}}}; };
  add("surrender", played_out("duel", {.input = surrendering, .pictures_per_second = 1}));

  test::RecordedMatch walk("yard", {test::restless_on_mobile(1), test::restless_on_mobile(2)});
  walk.match->run_for(20s);
  walk.end();
  add("client", walk.clients.front());

  add("every-verb", test::file_of(test::made_up_replay(test::bundle_of("arena"), 10, 160, 100)));
}

}  // namespace
}  // namespace forestep::replay
