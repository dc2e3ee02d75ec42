#include "client/presentation/strategies.hpp"

#include <functional>

#include "client/presentation/missile_flight.hpp"
#include "tests/presentation/support.hpp"

namespace forestep::presentation {
namespace {

using Motion = std::function<Sample(double seconds)>;

Sample walking(double time, glm::vec2 position, glm::vec2 stick) {
  return {Seconds{time}, {{position, 0}, {stick * walking_speed, 0}}, stick, walking_speed};
}

/// East from the origin until `turn` seconds, and then by the other stick.
Motion turning_at(double turn, glm::vec2 then) {
  return [=](double time) {
    const auto before = static_cast<float>(std::min(time, turn));
    const glm::vec2 position = (east * before + then * (static_cast<float>(time) - before)) * walking_speed;
    return walking(time, position, time < turn ? east : then);
  };
}

/// Watches a motion at 100 pictures a second. Samples come every 100 ms, at once, but for those in the gap.
struct Watch {
  std::vector<RemotePicture> run(Strategy strategy, const Motion& motion) const {
    const Ground open;
    Track track(motion(0), {});
    RemoteClock clock(Milliseconds{100});
    const auto presenter = make_presenter(strategy);
    std::vector<RemotePicture> pictures;
    for (int ms = 0; ms < 3000; ms += 10) {
      const Milliseconds now{ms};
      if (ms % 100 == 0 && (ms <= gap_from_ms || ms >= gap_to_ms)) {
        track.add(motion(ms / 1000.0), now);
        clock.observe(now, now, tuning);
      }
      pictures.push_back(
          presenter->show(track, clock.advance(now, ground != nullptr ? *ground : open, routes, tuning)));
    }
    return pictures;
  }

  int gap_from_ms = 0;
  int gap_to_ms = 0;
  const Ground* ground = nullptr;
  std::vector<Polyline> routes;
  RemoteTuning tuning;
};

float furthest_east(const std::vector<RemotePicture>& pictures) {
  return std::ranges::max(pictures, {}, [](const RemotePicture& picture) { return picture.pose.position.x; })
      .pose.position.x;
}

float worst_error(const std::vector<RemotePicture>& pictures, const Motion& motion) {
  float worst = 0;
  for (const RemotePicture& picture : pictures) {
    if (picture.time < Seconds{0}) continue;
    worst = std::max(worst, glm::distance(picture.pose.position, motion(picture.time.count()).pose.position));
  }
  return worst;
}

TEST(Naive, LagsAndStandsStillAsItsSamplesArrive) {
  const std::vector<std::pair<int, int>> frame_by_arrival{{2, 0}, {4, 2}, {5, 3}, {8, 4}};
  const Motion motion = turning_at(100, east);
  const Ground ground;
  const auto naive = make_presenter(Strategy::naive);
  Track track(motion(-1), {});
  std::vector<double> lags;
  std::vector<int> stands_at;
  glm::vec3 last = track.newest().pose.position;
  for (int now = 2; now <= 8; ++now) {
    const auto arrival = std::ranges::find(frame_by_arrival, now, &std::pair<int, int>::first);
    if (arrival != frame_by_arrival.end()) track.add(motion(arrival->second), Seconds{now});
    const RemotePicture picture = naive->show(track, {Seconds{now}, Seconds{1}, {}, {}, ground, {}, {}});
    if (std::exchange(last, picture.pose.position) == picture.pose.position) {
      stands_at.push_back(now);
    } else {
      lags.push_back(now - picture.time.count());
    }
  }
  EXPECT_THAT(lags, testing::ElementsAre(2, 2, 2, 4));
  EXPECT_THAT(stands_at, testing::ElementsAre(3, 6, 7));
}

TEST(Naive, JumpsAfterALoss) {
  const auto pictures = Watch{1000, 1300}.run(Strategy::naive, turning_at(100, east));
  EXPECT_NEAR(pictures[130].pose.position.x - pictures[129].pose.position.x, 1.2, 0.001);
}

TEST(Reckoning, OvershootsAStopAndRunsBackWhereABufferDoesNot) {
  const Motion motion = turning_at(1.01, released);
  const auto reckoned = Watch{}.run(Strategy::reckoning, motion);
  EXPECT_GT(furthest_east(reckoned), 4.04F + 0.3F);
  EXPECT_TRUE(is_at(reckoned.back().pose.position, 4.04F, 0));
  EXPECT_LT(furthest_east(Watch{}.run(Strategy::buffered, motion)), 4.041F);
  EXPECT_LT(furthest_east(Watch{}.run(Strategy::hybrid, motion)), 4.04F + 0.06F);
}

TEST(Reckoning, WalksIntoAWallWhichEnvironmentAdaptationCures) {
  const WalledGround ground;
  const Motion motion = turning_at(0.5, released);
  Watch watch{400, 800, &ground};
  EXPECT_GT(furthest_east(watch.run(Strategy::reckoning, motion)), 2.5F);
  EXPECT_LE(furthest_east(watch.run(Strategy::hybrid, motion)), 2);
  watch.tuning.environment_adaptation = false;
  EXPECT_GT(furthest_east(watch.run(Strategy::hybrid, motion)), 2.5F);
}

TEST(Buffered, KeepsToTheTruePathButStandsStillWhenDryWhereHybridWalksOn) {
  const Motion motion = turning_at(100, east);
  const Watch watch{1000, 1400};
  const auto buffered = watch.run(Strategy::buffered, motion);
  EXPECT_LT(worst_error(buffered, motion), 0.001F);
  EXPECT_EQ(buffered[138].pose.position, buffered[115].pose.position);

  const auto hybrid = watch.run(Strategy::hybrid, motion);
  EXPECT_LT(worst_error(hybrid, motion), 0.001F);
  EXPECT_TRUE(hybrid[138].extrapolating);
  EXPECT_NEAR(hybrid[138].pose.position.x - hybrid[115].pose.position.x, 0.92, 0.01);
}

TEST(Buffered, SteeringByTheMeanVelocityLeavesThePathOnAReversal) {
  const Motion motion = turning_at(1, -east);
  Watch watch;
  EXPECT_LT(worst_error(watch.run(Strategy::buffered, motion), motion), 0.001F);
  watch.tuning.mean_velocity = true;
  EXPECT_GT(worst_error(watch.run(Strategy::buffered, motion), motion), 0.2F);
}

TEST(Hybrid, MovementPredictionReplaysTheLastCommandWhenALockEndsInAGap) {
  const Motion motion = [](double time) {
    Sample sample = walking(time, east * walking_speed * static_cast<float>(std::max(0.0, time - 1.1)), east);
    sample.locked_until = Seconds{1.1};
    if (time < 1.1) sample.pose.velocity = {};
    return sample;
  };
  Watch watch{1000, 1400};
  EXPECT_LT(worst_error(watch.run(Strategy::hybrid, motion), motion), 0.001F);
  watch.tuning.movement_prediction = false;
  EXPECT_GT(worst_error(watch.run(Strategy::hybrid, motion), motion), 0.7F);
}

TEST(Hybrid, ForcedCorrectionEndsAnOldGuessAndDoesNotGlideBackFromIt) {
  const Motion motion = turning_at(1.01, released);
  Watch watch{1000, 2500};
  const auto forced = watch.run(Strategy::hybrid, motion);
  EXPECT_NEAR(furthest_east(forced), 4 + 0.4 * walking_speed, 0.01);
  EXPECT_TRUE(is_at(forced[250].pose.position, 4.04F, 0, 0.01F));

  watch.tuning.forced_correction = false;
  const auto free = watch.run(Strategy::hybrid, motion);
  EXPECT_GT(furthest_east(free), 9);
  EXPECT_GT(free[250].pose.position.x, 7);
}

TEST(Hybrid, PathSyncKeepsEachKindOfKnownMotionOnItsPathThroughAGap) {
  const Polyline corner{{0, 0}, {4.4, 0}, {4.4, 20}, {0, 0}};
  const std::vector<Path> paths{
      TimedSegment{{0, 0}, {3, 0}, Seconds{0.9}, Seconds{1.2}}, RouteLaps{0, Seconds{0}, walking_speed},
      Waypoints{std::make_shared<const Polyline>(corner), Seconds{0}, walking_speed}};
  for (const Path& path : paths) {
    Watch watch{1000, 1400, nullptr, {corner}};
    const Motion motion = [&](double time) {
      const PathPoint point = *point_on(path, Seconds{time}, watch.routes);
      Sample sample = walking(time, point.position, released);
      sample.pose.velocity = {point.velocity, 0};
      sample.locked_until = Seconds{std::holds_alternative<TimedSegment>(path) ? 1.2 : 100};
      sample.path = path;
      return sample;
    };
    EXPECT_LT(worst_error(watch.run(Strategy::hybrid, motion), motion), 0.001F) << path.index();
    watch.tuning.path_sync = watch.tuning.movement_prediction = false;
    EXPECT_GT(worst_error(watch.run(Strategy::hybrid, motion), motion), 0.5F) << path.index();
  }
}

TEST(Track, TurnsByTheShortestArcAboutAnyAxis) {
  for (const glm::vec3 axis : {glm::vec3(0, 0, 1), glm::normalize(glm::vec3(1, 2, 3))}) {
    const auto turned = [&](float degrees) { return glm::angleAxis(glm::radians(degrees), axis); };
    Track track({Seconds{0}, {.rotation = turned(170)}}, {});
    track.add({Seconds{1}, {.rotation = turned(-170)}}, {});
    EXPECT_NEAR(angle_between(track.interpolated(Seconds{0.5}).rotation, turned(180)), 0, 0.001);
  }
}

TEST(Track, PutsALateSampleInItsPlace) {
  Track track(walking(0, {0, 0}, east), {});
  track.add(walking(2, {0, 0}, east), {});
  track.add(walking(1, {0, 4}, east), {});
  EXPECT_EQ(track.newest().time, Seconds{2});
  EXPECT_TRUE(is_at(track.interpolated(Seconds{1.5}).position, 0, 2));
}

TEST(MissileFlight, ReachesAMovingBodyWithoutAJumpWhenNewsOfTheHitIsLate) {
  MissileFlight flight({0, 1, 0}, {0, 0, 0});
  EXPECT_TRUE(is_at(flight.position(), 0, 1));
  glm::vec3 body{2, 0, 0};
  for (int picture = 0; !flight.has_landed(); ++picture) {
    ASSERT_LT(picture, 20);
    const glm::vec3 before = flight.position();
    body.y -= 0.04F;
    flight.advance({5, 0, 0}, MissileFlight::Hit{body, Seconds{-0.1}}, Milliseconds{10});
    EXPECT_LT(glm::distance(before, flight.position()), 0.4F);
  }
  EXPECT_EQ(flight.position(), body);
}

}  // namespace
}  // namespace forestep::presentation
