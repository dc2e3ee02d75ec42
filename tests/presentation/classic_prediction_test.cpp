#include "client/presentation/classic_prediction.hpp"

#include "tests/presentation/support.hpp"

namespace forestep::presentation {
namespace {

/// Plays `classic` at 100 pictures a second, with the logic's part written out by the test.
struct Classic {
  explicit Classic(const Ground& on = open_ground) : prediction({.speed = walking_speed}, on) {}

  void picture(int ms, const std::vector<StickChange>& sent = {},
               const std::vector<LogicFrame>& frames = {}) {
    shown = prediction.draw({Milliseconds{ms}, sent, frames}, tuning);
  }
  void wait(int ms) {
    for (; ms > 0; ms -= 10) picture(10);
  }
  void send(glm::vec2 stick) { picture(0, {{++last_id, stick}}); }
  void receive(const LogicFrame& frame) { picture(0, {}, {frame}); }
  [[nodiscard]] glm::vec3 record(std::size_t index) const {
    return prediction.rollback().records().at(index).position;
  }

  static inline const Ground open_ground;
  ClassicPrediction prediction;
  OwnTuning tuning;
  OwnPicture shown;
  CommandId last_id = 0;
};

LogicFrame frame_at(int ms, glm::vec2 logic, std::vector<Confirmation> confirmed = {}) {
  return {.end = Milliseconds{ms},
          .pose = {{logic, 0}},
          .speed = walking_speed,
          .confirmed = std::move(confirmed)};
}

Confirmation ran(CommandId id, int ms, glm::vec2 logic) {
  return {id, Milliseconds{ms}, {logic, 0}};
}

LogicFrame locked(LogicFrame frame, glm::vec2 blocked_travel, bool still = true) {
  frame.locked = still;
  frame.blocked_travel = blocked_travel;
  return frame;
}

/// East from 0 ms; the logic is 200 ms behind; a root is seen from 1200 ms.
void walk_into_root(Classic& hero) {
  hero.send(east);
  hero.wait(300);
  hero.receive(frame_at(100, {0.4, 0}, {ran(1, 0, {0, 0})}));
  hero.wait(900);
  hero.receive(locked(frame_at(1000, {4, 0}), {0, 0}));
}

TEST(SkillCorrection, TheWorkedExampleEndsOnTheLogicPositionPlusWhatIsOnItsWay) {
  Classic hero;
  walk_into_root(hero);
  EXPECT_TRUE(is_at(hero.prediction.lock()->start, 4.8F, 0));
  hero.wait(100);
  hero.send(north);
  hero.wait(200);
  hero.receive(locked(frame_at(1300, {4, 0}), {1.2, 0}));
  hero.wait(100);
  EXPECT_TRUE(hero.shown.locked);
  EXPECT_TRUE(is_at(hero.shown.predicted, 4.8F, 0));
  EXPECT_TRUE(is_at({hero.prediction.lock()->blocked_render, 0}, 0.4F, 1.2F));

  hero.receive(locked(frame_at(1400, {4, 0}, {ran(2, 1300, {4, 0})}), {0, 0.4}, false));
  EXPECT_FALSE(hero.shown.locked);
  EXPECT_TRUE(is_at({hero.prediction.lock()->blocked_logic, 0}, 1.2F, 0.4F));
  EXPECT_TRUE(is_at(hero.shown.predicted, 4, 0.8F));
  ASSERT_EQ(hero.shown.corrections.size(), 1U);
  EXPECT_EQ(hero.shown.corrections[0].cause, Cause::skill_lock);
}

TEST(SkillCorrection, SwitchedOffItLeavesTheErrorInPlace) {
  Classic hero;
  hero.tuning.skill_correction = false;
  walk_into_root(hero);
  hero.wait(300);
  hero.send(north);
  hero.wait(100);
  hero.receive(locked(frame_at(1400, {4, 0}), {1.6, 0}, false));
  EXPECT_TRUE(is_at(hero.shown.predicted, 4.8F, 0));
}

TEST(SkillCorrection, RebasesTheQueueSoThatNoErrorIsCountedTwice) {
  Classic hero;
  walk_into_root(hero);
  hero.wait(300);
  hero.send(north);
  hero.wait(100);
  hero.receive(locked(frame_at(1400, {4, 0}), {1.6, 0}, false));
  EXPECT_TRUE(is_at(hero.shown.predicted, 4.4F, 0.4F));
  EXPECT_TRUE(is_at(hero.record(0), 4.4F, 0));

  hero.wait(200);
  hero.receive(frame_at(1600, {4.4, 0.4}, {ran(2, 1500, {4.4, 0})}));
  EXPECT_TRUE(hero.shown.corrections.empty());
  EXPECT_TRUE(is_at(hero.shown.predicted, 4.4F, 1.2F));
}

TEST(SkillCorrection, ADashMovesThePredictionAndTheRecordsAsItHappens) {
  Classic hero;
  walk_into_root(hero);
  hero.send(north);
  LogicFrame dashing = locked(frame_at(1100, {4, -0.75}), {0.4, 0});
  dashing.skill_displacement = {0, -0.75, 0};
  hero.receive(dashing);
  EXPECT_TRUE(is_at(hero.shown.predicted, 4.8F, -0.75F));
  EXPECT_TRUE(is_at(hero.record(0), 4.8F, -0.75F));
  hero.wait(70);
  EXPECT_TRUE(is_at(hero.shown.render.position, 4.8F, -0.75F));
}

TEST(SkillCorrection, OverlappingLocksAreCorrectedOnceWhenTheLastEnds) {
  Classic hero;
  walk_into_root(hero);
  hero.wait(300);
  LogicFrame stunned = locked(frame_at(1300, {4, 0}), {1.2, 0});
  stunned.lock_is_imposed = true;
  hero.receive(stunned);
  hero.wait(900);
  hero.send(north);
  hero.wait(100);
  EXPECT_TRUE(is_at(hero.shown.predicted, 4.8F, 0));
  hero.receive(locked(frame_at(2300, {4, 0}), {4, 0}, false));
  EXPECT_TRUE(is_at(hero.shown.predicted, 4.4F, 0.4F));
  ASSERT_EQ(hero.shown.corrections.size(), 1U);
  EXPECT_EQ(hero.shown.corrections[0].cause, Cause::other_player);
}

/// East for 310 ms, north for 200 ms, then 50 ms east.
void walk_the_corner(Classic& hero) {
  hero.send(east);
  hero.wait(300);
  hero.receive(frame_at(67, {0.267, 0}, {ran(1, 0, {0, 0})}));
  hero.wait(10);
  hero.send(north);
  hero.wait(200);
  hero.send(east);
  hero.wait(50);
}

TEST(RollbackCorrection, TheWorkedExampleShiftsLaterRecordsByTheConfirmedError) {
  Classic hero;
  walk_the_corner(hero);
  EXPECT_TRUE(is_at(hero.record(0), 1.24F, 0));
  EXPECT_TRUE(is_at(hero.record(1), 1.24F, 0.8F));
  EXPECT_TRUE(is_at(hero.shown.predicted, 1.44F, 0.8F));

  hero.receive(frame_at(400, {1.333, 0.267}, {ran(2, 333, {1.333, 0})}));
  ASSERT_EQ(hero.prediction.rollback().records().size(), 1U);
  EXPECT_TRUE(is_at(hero.record(0), 1.333F, 0.8F));
  EXPECT_TRUE(is_at(hero.shown.predicted, 1.533F, 0.8F));
  EXPECT_EQ(hero.shown.corrections.at(0).cause, Cause::frame_timing);
}

TEST(RollbackCorrection, SwitchedOffItShiftsNothing) {
  Classic hero;
  hero.tuning.rollback_correction = false;
  walk_the_corner(hero);
  hero.receive(frame_at(400, {1.333, 0.267}, {ran(2, 333, {1.333, 0})}));
  EXPECT_TRUE(is_at(hero.shown.predicted, 1.44F, 0.8F));
}

TEST(RollbackCorrection, WhatItLeavesWhenSwitchedOffIsStillNamedByItsCauseAtRest) {
  Classic hero;
  hero.tuning.rollback_correction = false;
  walk_the_corner(hero);
  hero.send(released);
  hero.receive(frame_at(667, {2.2, 0}, {ran(3, 500, {2, 0}), ran(4, 550, {2.2, 0})}));
  EXPECT_EQ(hero.shown.corrections.at(0).cause, Cause::late_command);
}

TEST(RollbackCorrection, DropsALostCommandsRecordWhenALaterOneIsConfirmed) {
  Classic hero;
  walk_the_corner(hero);
  hero.receive(frame_at(567, {2.267, 0}, {ran(3, 500, {2, 0})}));
  EXPECT_TRUE(hero.prediction.rollback().records().empty());
  EXPECT_TRUE(is_at(hero.shown.predicted, 2.2F, 0));
  EXPECT_EQ(hero.shown.corrections.at(0).cause, Cause::late_command);
}

TEST(ClassicPrediction, BlendsTowardThePredictionAtTheSameRateWhateverThePictureRate) {
  for (const int picture_ms : {2, 10, 50}) {
    Classic hero;
    hero.receive(frame_at(67, {1, 0}));
    for (int ms = 0; ms < 100; ms += picture_ms) hero.picture(picture_ms);
    EXPECT_TRUE(is_at(hero.shown.render.position, 1 - std::exp(-1.0F), 0)) << picture_ms;
  }
}

TEST(ClassicPrediction, TakesThePicturesOwnStepBeforeAFrameThatConfirmsItsCommand) {
  Classic hero;
  hero.send(east);
  hero.picture(100, {{2, released}}, {frame_at(133, {0.4, 0}, {ran(1, 0, {0, 0}), ran(2, 100, {0.4, 0})})});
  EXPECT_TRUE(hero.shown.corrections.empty());
  EXPECT_TRUE(is_at(hero.shown.render.position, 0.4F, 0));
}

TEST(ClassicPrediction, StaysOutOfAWallThatItKnows) {
  const WalledGround ground;
  Classic hero(ground);
  hero.send(east);
  hero.wait(3000);
  EXPECT_TRUE(is_at(hero.shown.predicted, 2, 0));
  EXPECT_TRUE(is_at(hero.shown.render.position, 2, 0));
}

TEST(ClassicPrediction, LeadsByNoMoreThanIsOnItsWayWhenOnlyTheLogicIsBlocked) {
  Classic hero;
  hero.send(east);
  hero.wait(200);
  hero.receive(frame_at(0, {0, 0}, {ran(1, 0, {0, 0})}));
  for (int ms = 100; ms <= 5000; ms += 100) {
    hero.wait(100);
    hero.receive(frame_at(ms, {0, 0}));
  }
  EXPECT_TRUE(is_at(hero.shown.predicted, walking_speed * (0.2F + 1.0F / 15), 0));
}

TEST(ClassicPrediction, DoesNotStayCutOffBehindAWall) {
  const WalledGround ground;
  Classic hero(ground);
  hero.receive(frame_at(67, {3.2, 0}));
  hero.wait(1000);
  EXPECT_TRUE(is_at(hero.shown.render.position, 3.2F, 0));
}

TEST(ClassicPrediction, FollowsAChangeOfSpeed) {
  Classic hero;
  LogicFrame slowed = frame_at(67, {0, 0});
  slowed.speed = 2;
  hero.receive(slowed);
  hero.send(east);
  hero.wait(500);
  EXPECT_TRUE(is_at(hero.shown.render.position, 1, 0));
}

TEST(ClassicPrediction, SnapsOnABlinkOrARespawn) {
  Classic hero;
  LogicFrame blinked = frame_at(67, {3, 1});
  blinked.teleported = true;
  hero.receive(blinked);
  EXPECT_TRUE(is_at(hero.shown.render.position, 3, 1));
}

TEST(ClassicPrediction, TurnsAndRunsInThePictureThatFirstSeesTheStick) {
  Classic hero;
  hero.picture(10, {{1, north}});
  EXPECT_TRUE(hero.shown.render.running);
  EXPECT_NEAR(angle_between(hero.shown.render.rotation, facing(east)), glm::radians(12.3F), 0.001);
  hero.wait(100);
  EXPECT_NEAR(angle_between(hero.shown.render.rotation, facing(north)), 0, 0.001);
}

}  // namespace
}  // namespace forestep::presentation
