#include <gtest/gtest.h>

#include "tests/replay/recorded_match.hpp"

namespace forestep::replay {
namespace {

using namespace std::chrono_literals;
using test::RecordedMatch;
using test::restless_on_mobile;

void expect_the_same_pictures_again(const RecordedMatch& played) {
  std::vector<Time> times;
  times.reserve(played.pictures.size());
  for (const view::Picture& picture : played.pictures) times.push_back(picture.age);
  Playback playback(parse(played.clients.front(), "a"));
  std::vector<float> own_errors;
  std::vector<float> other_errors;
  test::see_again(playback, times, [&](const view::Picture& again) {
    const view::Picture& seen = played.pictures[own_errors.size()];
    EXPECT_EQ(again.own.mode, seen.own.mode);
    own_errors.push_back(
        glm::distance(again.own.active().figure.position, seen.own.active().figure.position));
    other_errors.push_back(
        glm::distance(again.units[0].active.figure.position, seen.units[0].active.figure.position));
  });
  for (std::vector<float>* errors : {&own_errors, &other_errors}) {
    std::ranges::sort(*errors);
    EXPECT_LT((*errors)[errors->size() * 99 / 100], 0.002F);
    EXPECT_LT(errors->back(), 0.02F);
  }
}

TEST(Sight, GivesThePicturesThatThePlayerSawThroughLostCommandsAndChangedChoices) {
  RecordedMatch played("yard", {restless_on_mobile(1), restless_on_mobile(2)});
  played.match->run_for(6s);
  view::Choices& choices = played.match->player(0).game.choices;
  choices.mode = tuning::Mode::classic;
  choices.strategy = tuning::Strategy::reckoning;
  choices.tuning.own.blend_ms = 300;
  choices.tuning.repeat_commands = false;
  played.match->run_for(6s);
  played.end();

  int lost = 0;
  for (const view::Picture& picture : played.pictures) {
    for (const view::CommandOutcome& outcome : picture.outcomes) lost += outcome.lost ? 1 : 0;
  }
  ASSERT_GT(lost, 0);
  expect_the_same_pictures_again(played);
}

TEST(Sight, GivesThemThroughAnOutageAndTheCutAfterIt) {
  for (const Duration outage : {5s, 25s}) {
    RecordedMatch played("yard", {restless_on_mobile(1), restless_on_mobile(2)});
    played.match->run_for(3s);
    net::LinkSettings& link = played.match->player(0).game.choices.tuning.link;
    link.up.loss_pct = link.down.loss_pct = 100;
    played.match->run_for(outage);
    link = net::link_profile("mobile");
    played.match->run_for(4s);
    played.end();
    ASSERT_TRUE(std::ranges::any_of(played.pictures,
                                    [](const view::Picture& picture) { return picture.cut_to.has_value(); }));
    expect_the_same_pictures_again(played);
  }
}

TEST(Sight, ThePlayersFileHasTheServersFramesAndADesyncDoesNotSpoilIt) {
  RecordedMatch played("yard", {restless_on_mobile(1), restless_on_mobile(2), restless_on_mobile(3)});
  played.match->run_for(2s);
  played.match->player(0).game.inject_desync();
  played.match->run_for(6s);
  played.end();

  const Replay servers = parse(played.servers, "server");
  for (const Bytes& file : played.clients) {
    Playback playback(parse(file, "client"));
    const Replay& clients = playback.replay();
    EXPECT_EQ(clients.ending, Ending::whole);
    for (FrameNumber frame = clients.opening_frame() + 1; frame <= clients.last_frame(); ++frame)
      ASSERT_EQ(clients.frame(frame), servers.frame(frame));
    playback.index(protocol::max_match_frames);
    EXPECT_EQ(playback.first_mismatch(), std::nullopt);
  }
  EXPECT_GT(parse(played.clients.back(), "client").hashes.back().frame, 6 * frames_per_second);
}

TEST(Sight, NorDoesADesyncWhileTheOnlyOtherPlayerIsAwaySpoilEitherFile) {
  RecordedMatch played("yard", {restless_on_mobile(1), restless_on_mobile(2)});
  played.match->player(1).suspended = true;
  played.match->run_for(5s);
  played.match->player(0).game.inject_desync();
  played.match->run_for(5s);
  played.match->player(1).suspended = false;
  played.match->run_for(5s);
  EXPECT_EQ(played.match->relay().counters().desyncs, 1);
  // Whoever is left alone has nobody to wait for.
  played.match->player(1).game.session.leave(played.match->now());
  played.match->run_for(5s);
  played.end();

  for (const Bytes& file : {played.servers, played.clients.back()}) {
    Playback playback(parse(file, "file"));
    playback.index(protocol::max_match_frames);
    EXPECT_EQ(playback.first_mismatch(), std::nullopt);
    EXPECT_GT(playback.hashes_checked(), 19 * frames_per_second);
  }
}

TEST(Sight, NorTheServersIfThePlayerWhoWasAloneInItLeavesFirst) {
  RecordedMatch played("yard", {restless_on_mobile(1), restless_on_mobile(2)});
  played.match->player(1).suspended = true;
  played.match->run_for(5s);
  played.match->player(0).game.inject_desync();
  played.match->run_for(3s);
  played.match->player(0).game.session.leave(played.match->now());
  played.match->run_for(2s);
  played.match->restart(1);
  played.match->run_for(5s);
  played.end();

  Playback playback(parse(played.servers, "server"));
  playback.index(protocol::max_match_frames);
  EXPECT_EQ(playback.first_mismatch(), std::nullopt);
  EXPECT_GT(playback.hashes_checked(), 14 * frames_per_second);
}

TEST(Sight, APlayerWhoComesBackAfterACrashRecordsANewFileThatOpensWithASnapshot) {
  std::vector<sandbox::PlayerSetup> players(3, {.pictures_per_second = 5});
  players.front().input = [](Duration) { return input::Intent{{1, 0}}; };
  RecordedMatch played("field", players);
  played.match->run_for(protocol::max_absence + 10s);  // a shorter match is caught up with from its frames
  played.match->restart(0);
  played.match->run_for(5s);
  played.end();

  ASSERT_EQ(played.clients.size(), 2);
  Playback playback(parse(played.clients.back(), "client"));
  EXPECT_GT(playback.replay().opening_frame(), 0);
  EXPECT_FALSE(playback.replay().sight->sent.empty());
  playback.index(protocol::max_match_frames);
  EXPECT_GT(playback.hashes_checked(), 0);
  EXPECT_EQ(playback.first_mismatch(), std::nullopt);
}

TEST(Sight, APlayersFileEndsWithTheMatchHoweverLongTheyReadTheResult) {
  content::Bundle duel = test::bundle_of("duel");
  std::string& map = duel.map.text;
  const std::size_t line = map.find("surrender_from_ms");
  map.replace(line, map.find('\n', line) - line, "surrender_from_ms = 0");
  const auto gives_up = [](Duration age) {
    input::Intent intent;
    if (age > 1s) intent.orders.push_back({protocol::Verb::surrender});
    return intent;
  };
  RecordedMatch played(duel, {{.input = gives_up, .pictures_per_second = 5}, {.pictures_per_second = 5}});
  played.match->run_for(20s);
  ASSERT_TRUE(played.match->player(0).game.world()->winner);

  ASSERT_EQ(played.clients.size(), 1);
  const Replay clients = parse(played.clients.back(), "client");
  EXPECT_EQ(clients.ending, Ending::whole);
  EXPECT_NEAR(clients.last_frame(), 5 * frames_per_second, frames_per_second);
}

TEST(Sight, TheActingTimeSlewsIntoEachOffsetAndAMissingFrameArrivesWithTheNext) {
  const Sight sight{.arrivals = {{5ms, 10}}, .offsets = {{0ms, 100ms}, {1000ms, 108ms}}};
  EXPECT_EQ(sight.acting_time(900ms), 1000ms);
  EXPECT_EQ(sight.acting_time(992ms), 1096ms);
  EXPECT_EQ(sight.acting_time(2000ms), 2108ms);
  EXPECT_EQ(sight.arrival_of(3), 5ms);
  EXPECT_EQ(sight.arrival_of(11), std::nullopt);
}

}  // namespace
}  // namespace forestep::replay
