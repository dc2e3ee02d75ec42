#include <gmock/gmock.h>

#include "client/match/replay_viewer.hpp"
#include "client/view/trace_rows.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::match {
namespace {

using namespace std::chrono_literals;

/// Half a minute in which one player of ten stands idle, and the bots meet in the lanes.
const replay::Replay& bots_match() {
  static const replay::Replay match{.setup = {.names = {"Ada"},
                                              .picks = {{}},
                                              .bot_level = 3,
                                              .seed = 5,
                                              .content = to_bytes(test::bundle_of("arena"))},
                                    .frames = std::vector<protocol::Frame>(450)};
  return match;
}

struct Sitting {
  explicit Sitting(const replay::Replay& replay) : playback(replay), viewer(playback, {}) {}

  void watch_for(
      Duration length, const std::function<void(const view::Picture&)>& look = [](const view::Picture&) {}) {
    for (; length > 0ms; length -= 20ms) {
      viewer.advance(20ms);
      for (const view::Picture& picture : viewer.take_pictures()) look(picture);
    }
  }

  replay::Playback playback;
  ReplayViewer viewer;
};

TEST(ReplayViewer, PlaysAtEachSpeedAndPausesAtTheEnd) {
  Sitting sitting(test::made_up_replay(test::bundle_of("yard"), 2, 600));
  ReplayViewer& viewer = sitting.viewer;
  viewer.step_speed(-9);
  for (const float speed : ReplayViewer::speeds) {
    const FrameNumber from = viewer.frame();
    sitting.watch_for(800ms);
    EXPECT_NEAR(viewer.frame() - from, 12 * speed, 1) << speed;
    viewer.step_speed(1);
  }
  EXPECT_EQ(viewer.speed, 16);
  sitting.watch_for(1s);
  EXPECT_TRUE(viewer.at_end() && viewer.is_paused());
  EXPECT_EQ(viewer.frame(), 600);
  viewer.play_or_pause();
  EXPECT_TRUE(viewer.frame() == 0 && !viewer.is_paused());
}

TEST(ReplayViewer, APauseMakesNoPicturesUntilTheViewpointChanges) {
  Sitting sitting(bots_match());
  sitting.watch_for(200ms);
  sitting.viewer.play_or_pause();
  std::vector<view::Picture> pictures;
  sitting.watch_for(1s, [&](const view::Picture& picture) { pictures.push_back(picture); });
  EXPECT_TRUE(pictures.empty());
  sitting.viewer.choices.viewpoint.seat = Seat{7};
  sitting.watch_for(1s, [&](const view::Picture& picture) { pictures.push_back(picture); });
  ASSERT_EQ(pictures.size(), 1);
  EXPECT_EQ(pictures[0].own.seat, Seat{7});
  EXPECT_EQ(pictures[0].frame, 3);
}

TEST(ReplayViewer, StepsAndSeeksEitherWayShowEveryHeroJustWhereThatFrameHasIt) {
  const replay::Replay replay = test::made_up_replay(test::bundle_of("yard"), 3, 500, 100);
  Sitting sitting(replay);
  ReplayViewer& viewer = sitting.viewer;
  const auto expect_at = [&](FrameNumber frame) {
    ASSERT_EQ(viewer.picture().frame, frame);
    EXPECT_EQ(static_cast<protocol::ShortHash>(viewer.picture().hash), replay.hashes[frame - 101].hash);
    for (const measure::TraceRow& row : view::trace_rows(viewer.picture())) {
      EXPECT_LT(glm::distance(row.render, row.logic), 0.01) << "frame " << frame;
      EXPECT_FALSE(row.own);
    }
  };
  for (const FrameNumber frame : {450, 120, 300, 310, 499}) {
    viewer.seek(frame);
    expect_at(frame);
    viewer.step(1);
    expect_at(frame + 1);
    viewer.step(-2);
    expect_at(frame - 1);
  }
  EXPECT_TRUE(viewer.is_paused());
  viewer.seek(-5);
  EXPECT_EQ(viewer.frame(), 100);
  viewer.seek(1'000'000);
  expect_at(500);
}

TEST(ReplayViewer, AReplayWithNoFramesStillHasAPicture) {
  Sitting sitting(test::made_up_replay(test::bundle_of("field"), 1, 0));
  sitting.viewer.step(1);
  sitting.viewer.step(-1);
  sitting.viewer.show_as_played(true);
  sitting.watch_for(100ms);
  EXPECT_TRUE(sitting.viewer.at_end() && !sitting.viewer.is_as_played());
  EXPECT_EQ(sitting.viewer.picture().participants().size(), 1);
}

TEST(ReplayViewer, AnyMomentCanBePlayedOnFrom) {
  Sitting sitting(bots_match());
  sitting.viewer.seek(100);
  const protocol::MatchSetup setup = sitting.viewer.setup_from_here();
  EXPECT_EQ(setup.names.size(), 10);
  EXPECT_EQ(setup.picks.size(), 10);
  replay::Playback onward({.setup = setup, .frames = std::vector<protocol::Frame>(20)});
  onward.seek(120);
  sitting.viewer.seek(120);
  EXPECT_EQ(sim::hash_of(onward.world()), sitting.viewer.picture().hash);
}

TEST(ReplayViewer, ThePlayersViewKeepsTheirChoicesUntilTheViewerMakesOthers) {
  replay::Replay replay = test::made_up_replay(test::bundle_of("yard"), 2, 300);
  replay.sight = test::made_up_sight(replay);
  Sitting sitting(replay);
  ReplayViewer& viewer = sitting.viewer;
  viewer.seek(200);
  viewer.show_as_played(true);
  EXPECT_EQ(viewer.frame(), 200);
  EXPECT_FALSE(viewer.picture().spectated_from);
  EXPECT_EQ(viewer.picture().own.mode, tuning::Mode::classic);
  EXPECT_EQ(viewer.picture().link.round_trip, 120ms);
  viewer.choices.mode = tuning::Mode::off;
  viewer.step(-1);
  EXPECT_EQ(viewer.frame(), 199);
  EXPECT_EQ(viewer.picture().own.mode, tuning::Mode::off);
  viewer.play_or_pause();
  sitting.watch_for(8s);
  EXPECT_TRUE(viewer.at_end());

  viewer.choices.viewpoint.seat = Seat{1};
  viewer.show_as_played(false);
  EXPECT_EQ(viewer.picture().spectated_from->seat, Seat{1});
}

TEST(ReplayViewer, ASkipPassesAnOutageOfThePlayersEitherWay) {
  replay::Replay replay = test::made_up_replay(test::bundle_of("yard"), 2, 600);
  replay.sight = test::made_up_sight(replay);
  std::erase_if(replay.sight->arrivals,
                [](const replay::Arrival& arrival) { return arrival.frame > 100 && arrival.frame < 500; });
  Sitting sitting(replay);
  sitting.viewer.show_as_played(true);
  sitting.viewer.seek(500);
  sitting.viewer.skip(-150);
  EXPECT_EQ(sitting.viewer.frame(), 100);
  sitting.viewer.skip(150);
  EXPECT_GE(sitting.viewer.frame(), 250);
}

TEST(SpectatorView, ATeamsFogHidesJustWhatThatTeamDoesNotSee) {
  Sitting sitting(bots_match());
  sitting.viewer.seek(150);
  sitting.viewer.step(0);
  const sim::World& world = sitting.playback.world();
  for (const sim::Hero& followed : world.heroes) {
    for (const sim::Team fog : {followed.team, sim::Team::neutral}) {
      sitting.viewer.choices.viewpoint = {followed.seat, fog};
      sitting.watch_for(20ms);
      const view::Picture& picture = sitting.viewer.picture();
      EXPECT_EQ(picture.match->own.id, followed.id);
      EXPECT_EQ(picture.sight.empty(), fog == sim::Team::neutral);
      EXPECT_EQ(picture.hidden_heroes.empty(), fog == sim::Team::neutral);
      sim::for_each_living(world, [&](const sim::Unit& unit) {
        EXPECT_EQ(picture.figure_of(unit.id) != nullptr, unit.is_seen_by(fog));
      });
    }
  }
}

TEST(SpectatorView, TheFollowedHeroMovesInEveryPictureAndNotOnlyWithEachFrame) {
  Sitting sitting(bots_match());
  sitting.viewer.choices.viewpoint.seat = Seat{3};
  sitting.viewer.seek(60);
  sitting.viewer.take_pictures();
  glm::vec3 place = sitting.viewer.picture().own.active().figure.position;
  sitting.watch_for(1s, [&](const view::Picture& picture) {
    const glm::vec3 next = picture.own.active().figure.position;
    EXPECT_NEAR(glm::distance(std::exchange(place, next), next), picture.own.speed * 0.02, 0.02);
  });
}

TEST(SpectatorView, AHomecomingFlashesAtBothEndsEvenAfterOneStepAndWalkingNeverDoes) {
  replay::Replay replay = bots_match();
  replay.frames.resize(200);
  replay.frames[0].commands = {{Seat{0}, 1, {}, {protocol::Verb::move}}};
  replay.frames[3].commands = {{Seat{0}, 2, {}, {protocol::Verb::stop}}};
  replay.frames[5].commands = {{Seat{0}, 3, {}, {protocol::Verb::cast, {}, protocol::recall_slot}}};
  Sitting sitting(replay);
  sitting.viewer.speed = 16;
  std::ptrdiff_t flashes = 0;
  sitting.watch_for(700ms, [&](const view::Picture& picture) {
    flashes += std::ranges::count_if(picture.effects, [&](const scene::Effect& effect) {
      return effect.kind == scene::EffectKind::blink && effect.age_s == 0 &&
             glm::distance(effect.position, picture.own.logic) < 3;
    });
  });
  EXPECT_EQ(flashes, 2);
}

}  // namespace
}  // namespace forestep::match
