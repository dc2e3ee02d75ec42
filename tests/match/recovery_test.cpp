// Outages, restarts, spectators and desyncs, in whole matches.

#include <gmock/gmock.h>

#include <set>

#include "tests/match/recording.hpp"

namespace forestep::recovery_test {
namespace {

using namespace std::chrono_literals;
using sandbox::Sandbox;
using sim::Presence;
using testing::Contains;
using testing::HasSubstr;

sandbox::PlayerSetup player_on(std::string_view link) {
  return {.choices = {.tuning = {.link = net::link_profile(link)}, .all_modes = false},
          .input =
              [](Duration age) {
                return input::Intent{{age % 4s < 2s ? 1 : -1, 0}};
              },
          .pictures_per_second = 30};
}

sandbox::PlayerSetup spectator() {
  return {.choices = player_on("broadband").choices,
          .input = player_on("lan").input,
          .pictures_per_second = 30,
          .spectates = true};
}

Sandbox match_of(std::size_t players, const std::string& map, std::string_view link = "broadband",
                 relay::Settings settings = {}) {
  return {test::bundle_of(map), 1, std::vector(players, player_on(link)), std::move(settings)};
}

const sim::Hero& hero_in(Sandbox& match, std::size_t seat, std::size_t seen_by) {
  return match.player(seen_by).game.world()->heroes[seat];
}

/// From now on the player holds the stick south. Until their own logic obeys that.
Duration time_to_control(Sandbox& match, std::size_t seat) {
  match.player(seat).setup.input = [](Duration) { return input::Intent{{0, -1}}; };
  const Time since = match.now();
  const auto obeys = [&] {
    if (match.player(seat).game.last_picture() == nullptr) return false;
    const sim::Hero& hero = hero_in(match, seat, seat);
    return hero.presence == Presence::here && hero.mover.stick == Angle{3 * Angle::per_turn / 4};
  };
  while (!obeys() && match.now() - since < 20s) match.run_for(10ms);
  return match.now() - since;
}

void expect_agreement(Sandbox& match, std::size_t clients, std::uint64_t desyncs = 0) {
  match.run_for(4s);
  EXPECT_EQ(match.relay().counters().desyncs, desyncs);
  EXPECT_EQ(match.relay().datagrams_ignored(), 0);
  for (std::size_t index = 0; index < clients; ++index) {
    const view::Picture& picture = match.player(index).picture();
    EXPECT_NEAR(match.player(index).game.session.hash_history.agreed_through(), picture.frame, 20) << index;
    EXPECT_NEAR(picture.frame, match.player(0).picture().frame, 3) << index;
  }
}

TEST(Outages, OfAnyLengthAndWithAChangedPortEndWithTheSeatBackWithinASecondAndNothingLost) {
  for (const Duration outage : {3s, 10s, 60s}) {
    for (const bool changes_port : {false, true}) {
      SCOPED_TRACE(testing::Message() << outage / 1s << " s, port changed: " << changes_port);
      Sandbox match = match_of(2, "yard");
      Sandbox::Player& player = match.player(1);
      int pictures = 0;
      player.setup.on_picture = [&](const view::Picture& picture) {
        for (const view::CommandOutcome& outcome : picture.outcomes) EXPECT_FALSE(outcome.lost);
      };
      match.run_for(2s);
      net::LinkSettings& link = player.game.choices.tuning.link;
      link.up.loss_pct = link.down.loss_pct = 100;
      if (changes_port) player.line.change_port();
      player.setup.input = [&](Duration) {
        return input::Intent{.casts = std::vector<input::SkillPress>(pictures++ == 0 ? 1 : 0)};
      };
      player.game.session.say("still there?", false);
      match.player(0).game.session.say("come back", false);
      match.run_for(outage);
      link = net::link_profile("broadband");
      EXPECT_LT(time_to_control(match, 1), 1s);
      match.run_for(outage / 30);  // for the hashes of all that time
      expect_agreement(match, 2);
      EXPECT_GT(hero_in(match, 1, 0).mover.cast.started, Ticks{0});
      EXPECT_EQ(player.game.session.chat().size(), 2);
      EXPECT_EQ(match.player(0).game.session.chat().size(), 2);
    }
  }
}

TEST(Outages, ABotPlaysTheHeroMeanwhileAndAStickThatWasHeldThroughoutActsAgain) {
  Sandbox match = match_of(2, "arena");
  time_to_control(match, 1);
  net::LinkSettings& link = match.player(1).game.choices.tuning.link;
  link.up.loss_pct = 100;
  match.run_for(2500ms);
  EXPECT_EQ(hero_in(match, 1, 0).bot_level, 0);
  match.run_for(1s);
  EXPECT_EQ(hero_in(match, 1, 0).presence, Presence::away);
  const Vec2 left_at = hero_in(match, 1, 0).position();
  match.run_for(10s);
  EXPECT_NE(hero_in(match, 1, 0).position(), left_at);
  link = net::link_profile("broadband");
  EXPECT_LT(time_to_control(match, 1), 1s);
  EXPECT_EQ(hero_in(match, 1, 1).bot_level, 0);
}

TEST(Outages, SoDoesOneForAPlayerWhoIsHeardButHearsNothing) {
  Sandbox match = match_of(2, "arena");
  match.player(1).game.choices.tuning.link.down.loss_pct = 100;
  match.run_for(5s);
  EXPECT_EQ(hero_in(match, 1, 0).presence, Presence::away);
}

TEST(Restarts, AClientIsBackWithinThreeSecondsFromAConfirmedSnapshotAndNobodyElseNotices) {
  Sandbox match = match_of(3, "arena");
  match.run_for(100s);
  std::optional<FrameNumber> opened_at;
  match.player(2).setup.open_recorder = [&](const protocol::MatchSetup& setup) {
    opened_at = setup.opening ? setup.opening->frame : 0;
    return nullptr;
  };
  Duration longest_lead{0};
  for (const std::size_t other : {0, 1})
    match.player(other).setup.on_picture = [&](const view::Picture& picture) {
      longest_lead = std::max(longest_lead, picture.lead);
    };
  match.restart(2);
  EXPECT_LT(time_to_control(match, 2), 3s);
  EXPECT_GT(opened_at, 98 * frames_per_second);
  expect_agreement(match, 3);
  EXPECT_LT(longest_lead, 200ms);
}

TEST(Restarts, OneOtherPlayersWordConfirmsNoSnapshotSoTheFramesAreRunBehindAProgressBar) {
  Sandbox match = match_of(2, "yard");
  match.run_for(280s);
  match.player(1).suspended = true;
  match.run_for(20s);
  match.restart(1);
  std::set<float> shares;
  while (match.player(1).game.last_picture() == nullptr && match.now() < 310s) {
    match.run_for(10ms);
    if (match.player(1).catching_up) shares.insert(*match.player(1).catching_up);
  }
  EXPECT_GT(shares.size(), 5);
  EXPECT_LE(*shares.rbegin(), 1);
  EXPECT_LT(time_to_control(match, 1), 1s);
  expect_agreement(match, 2);
}

TEST(Restarts, TooQuickForABotToStepInStillLetGoOfTheStick) {
  Sandbox match = match_of(2, "field");
  time_to_control(match, 1);
  match.player(1).setup.input = {};
  match.restart(1);
  match.run_for(2s);
  EXPECT_FALSE(hero_in(match, 1, 0).mover.stick);
}

TEST(Restarts, WhoHasQuitMayComeBackAndWhoIsAloneIsWaitedFor) {
  Sandbox pair = match_of(2, "yard");
  pair.player(1).game.session.leave(pair.now());
  pair.run_for(100s);
  EXPECT_EQ(hero_in(pair, 1, 0).presence, Presence::left);
  pair.restart(1);
  EXPECT_LT(time_to_control(pair, 1), 3s);

  Sandbox alone = match_of(1, "yard");
  alone.player(0).suspended = true;
  alone.run_for(80s);
  alone.restart(0);
  EXPECT_LT(time_to_control(alone, 0), 3s);
  EXPECT_GT(alone.player(0).picture().frame, 80 * frames_per_second);
  alone.player(0).suspended = true;
  alone.run_for(95s);
  EXPECT_EQ(alone.relay().room_count(), 0);
  alone.player(0).suspended = false;
  alone.run_for(3s);
  EXPECT_THAT(alone.player(0).game.session.failure(), HasSubstr("the match is over"));
}

TEST(Desyncs, TheMajorityNamesTheOddClientWhichIsRepairedAndAllSaveThatFrame) {
  for (const std::string_view link : {"lan", "awful"}) {
    Sandbox match = match_of(3, "arena", link);
    match.run_for(5s);
    const FrameNumber spoiled = match.player(1).picture().frame + 1;
    match.player(1).game.inject_desync();
    match.run_for(6s);
    const protocol::Verdict verdict = match.player(0).game.session.verdict();
    EXPECT_EQ(verdict.first_mismatch, spoiled);
    EXPECT_EQ(verdict.odd_seats, 0b010);
    EXPECT_TRUE(verdict.repaired);
    EXPECT_THAT(match.relay_log(), Contains(HasSubstr("outvotes 'Player 2'")));
    EXPECT_THAT(match.relay_log(), Contains(HasSubstr("'Player 2' is repaired, from the snapshot")));
    std::vector<Bytes> worlds;
    for (std::size_t index = 0; index < 3; ++index) {
      const content::DesyncReport report = match.player(index).game.take_desync_report().value();
      EXPECT_EQ(report.frame, spoiled);
      worlds.push_back(report.world);
    }
    EXPECT_EQ(worlds[0], worlds[2]);
    EXPECT_NE(worlds[0], worlds[1]);
    EXPECT_LT(time_to_control(match, 1), 1s);
    if (link == "lan") expect_agreement(match, 3, 1);
  }
}

TEST(Desyncs, ARestartedClientSavesNoReportOfOneThatWasRepaired) {
  Sandbox match = match_of(3, "yard");
  match.player(1).game.inject_desync();
  match.run_for(4s);
  match.restart(1);
  expect_agreement(match, 3, 1);
  EXPECT_FALSE(match.player(1).game.take_desync_report());
}

TEST(Desyncs, TheOthersAgreeAgainIfTheOddClientCrashesBeforeItsRepair) {
  Sandbox match = match_of(3, "yard");
  match.run_for(4s);
  match.player(2).game.inject_desync();
  while (match.relay().counters().desyncs == 0 && match.now() < 10s) match.run_for(1ms);
  match.player(2).suspended = true;
  match.run_for(1s);
  EXPECT_TRUE(match.player(0).game.session.verdict().is_apart());
  match.run_for(3s);
  EXPECT_FALSE(match.player(0).game.session.verdict().is_apart());
  match.restart(2);
  expect_agreement(match, 3, 1);
  EXPECT_FALSE(match.player(2).game.take_desync_report());
}

TEST(Desyncs, ARepairOnAMobileLinkIsAHitchAndShowsNoProgressBar) {
  Sandbox match = match_of(3, "arena", "mobile");
  match.run_for(5s);
  match::Game& game = match.player(1).game;
  game.inject_desync();
  for (int step = 0; step < 500; ++step) {
    match.run_for(10ms);
    ASSERT_FALSE(game.needs_progress_bar(match.now())) << step;
  }
  EXPECT_TRUE(game.session.verdict().repaired);
  EXPECT_TRUE(game.needs_progress_bar(match.now() + 1s));
}

TEST(Desyncs, WithTwoPlayersTheRelayCannotTellAndBothRunTheFramesAgainButOnlySoOften) {
  Sandbox match = match_of(2, "yard");
  for (std::uint64_t round = 1; round <= 3; ++round) {
    match.player(0).game.inject_desync();
    match.run_for(3s);
    EXPECT_EQ(match.player(1).game.session.verdict().odd_seats, 0);
    EXPECT_TRUE(match.player(1).game.session.verdict().repaired);
    expect_agreement(match, 2, round);
  }
  EXPECT_THAT(match.relay_log(), Contains(HasSubstr("cannot tell who is wrong")));
  match.player(0).game.inject_desync();
  match.run_for(10s);
  EXPECT_EQ(match.relay().counters().desyncs, 4);
  EXPECT_FALSE(match.player(1).game.session.verdict().repaired);
  EXPECT_LT(time_to_control(match, 1), 1s);
}

TEST(Spectators, JoinAtAnyTimeCannotActAndAreRepairedToo) {
  Sandbox match = match_of(2, "yard");
  match.add(spectator());
  match.run_for(100s);
  Sandbox::Player& late = match.add(spectator());
  match.run_for(2s);
  late.game.inject_desync();
  EXPECT_FALSE(late.game.session.say("they are in the brush", false));
  match.run_for(2s);
  expect_agreement(match, 4);
  EXPECT_EQ(late.game.session.commands.unconfirmed_count(), 0);
  EXPECT_EQ(late.game.session.verdict().desyncs, 1);
  EXPECT_TRUE(late.game.session.verdict().repaired);
}

TEST(Spectators, OfOnePlayerRunTheFramesAgainAndAreNeverToldThatAWorldApartAgrees) {
  Sandbox match = match_of(1, "yard");
  match::Game& watching = match.add(spectator()).game;
  match.run_for(5s);
  watching.inject_desync();
  match.run_for(3s);
  expect_agreement(match, 2);
  EXPECT_TRUE(watching.session.verdict().repaired);

  const FrameNumber spoiled = match.player(0).picture().frame + 1;
  match.player(0).game.inject_desync();
  match.run_for(10s);
  EXPECT_EQ(watching.session.verdict().first_mismatch, spoiled);
  EXPECT_FALSE(watching.session.verdict().repaired);
  EXPECT_LT(watching.session.hash_history.agreed_through(), spoiled);
  EXPECT_NEAR(watching.last_picture()->frame, match.player(0).picture().frame, 3);
}

TEST(Spectators, GetNoFrameBeforeTheRelaysDelayAndSeeTheEndAfterThePlayersHaveGone) {
  Sandbox match = match_of(2, "yard", "broadband", {.spectator_delay = 20s});
  match.run_for(120s);
  session::Session& session = match.add(spectator()).game.session;
  for (int second = 0; second < 10; ++second) {
    match.run_for(1s);
    EXPECT_LE(session.frames.received_through() + 20 * frames_per_second,
              match.player(0).picture().frame + 1);
  }
  EXPECT_EQ(session.roster().delay_s, 20);
  const FrameNumber last = match.player(0).picture().frame;
  for (const std::size_t index : {0, 1}) match.player(index).game.session.leave(match.now());
  match.run_for(19s);
  EXPECT_EQ(session.phase(), session::Phase::playing);
  match.run_for(2s);
  EXPECT_EQ(session.phase(), session::Phase::left);
  EXPECT_GE(session.frames.received_through(), last);
  EXPECT_EQ(match.relay().room_count(), 0);
}

TEST(Spectators, ComeBackFromAnotherPortToTheRoomsOnlyPlace) {
  Sandbox match = match_of(2, "yard", "broadband", {.max_spectators = 1});
  Sandbox::Player& watching = match.add(spectator());
  match.run_for(2s);
  watching.line.change_port();
  match.run_for(2s);
  expect_agreement(match, 3);
  EXPECT_EQ(match.relay().occupancy().spectators, 1);
}

TEST(Spectators, OneThatStallsAffectsNoPlayerAndIsSentLittle) {
  Sandbox match = match_of(2, "field");
  Sandbox::Player& stalled = match.add(spectator());
  match.run_for(2s);
  stalled.suspended = true;
  stalled.line.sent_down = {};
  match.run_for(60s);
  EXPECT_LT(stalled.line.sent_down.packets, 31 * 31);
  EXPECT_LT(match.player(0).picture().own.active().drag_pct, 0.1F);
  stalled.suspended = false;
  match.run_for(3s);
  expect_agreement(match, 3);
}

TEST(Autopilots, WalkAtAnyPictureRate) {
  for (const double rate : {3, 5, 10, 15}) {
    Sandbox match(
        test::bundle_of("duel"), 1,
        std::vector<sandbox::PlayerSetup>(2, {.input = [](Duration) { return input::Intent{.by_bot = true}; },
                                              .pictures_per_second = rate}));
    match.run_for(15s);
    for (const sim::Hero& hero : match.player(0).game.world()->heroes)
      EXPECT_NE(hero.position(), hero.mover.home) << rate;
  }
}

TEST(Continuations, APlayerTakesABotsHeroFromASnapshotAndThePeoplesHeroesGoToBots) {
  const sim::Rules& rules = test::rules_of("arena");
  sim::World world = sim::new_world(rules, 2, 1);
  for (sim::FrameReport report; world.frame < 300;) sim::run_frame(world, rules, {}, report);
  const protocol::MatchSetup setup{
      "main", std::vector<std::string>(max_seats, "Bot"),      std::vector<protocol::Pick>(max_seats), 2, 1,
      {},     protocol::Snapshot{world.frame, to_bytes(world)}};
  Sandbox match = match_of(1, "arena", "lan", {.continuation = relay::Continuation{setup, Seat{7}, 2}});
  match.run_for(1s);
  EXPECT_EQ(match.player(0).picture().own.seat, Seat{7});
  EXPECT_NEAR(match.player(0).picture().frame, 320, 10);
  for (std::size_t seat = 0; seat < max_seats; ++seat)
    EXPECT_EQ(hero_in(match, seat, 0).bot_level == 0, seat == 7) << seat;
}

}  // namespace
}  // namespace forestep::recovery_test
