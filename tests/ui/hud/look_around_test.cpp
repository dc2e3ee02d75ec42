#include "tests/ui/hud/in_a_match.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;

struct Looking : InAMatch {
  glm::vec2 focus_after(Duration time, const LookInput& input = {}) {
    for (const Time end = now + time; now < end; now += 20ms) look.update({now, picture, rules, {}}, input);
    return glm::round(glm::vec2(look.focus({now, picture, rules, {}})));
  }

  static constexpr glm::vec2 at_the_hero{0, 0};
  static constexpr glm::vec2 far_away{40, -30};
  LookAround look;
};

TEST_F(Looking, TheMinimapShowsAPlaceAtOnceAndForAMomentAfter) {
  EXPECT_EQ(focus_after(20ms, {.map_place = far_away, .is_steering = true}), far_away);
  EXPECT_EQ(focus_after(1s), far_away);
  EXPECT_EQ(focus_after(5s, {.is_aiming = true}), far_away) << "it does not move under an aim";
  EXPECT_EQ(focus_after(1s), at_the_hero);
}

TEST_F(Looking, ComesBackAtOnceForAKeyAStepOrABlow) {
  picture.own.vitals.health = 100;
  for (const LookInput& input :
       {LookInput{.comes_back = true}, LookInput{.is_steering = true}, LookInput{}}) {
    focus_after(20ms, {.map_place = far_away});
    if (!input.comes_back && !input.is_steering) --picture.own.vitals.health;
    EXPECT_EQ(focus_after(700ms, input), at_the_hero);
  }
}

TEST_F(Looking, TheEdgePansToTheEndOfTheMapButNotForAPointerThatWasLeftThere) {
  const Rect view{{0, 0}, {1280, 720}};
  EXPECT_EQ(edge_toward({640, 360}, view), glm::vec2(0));
  EXPECT_EQ(edge_toward({0, 719}, view), glm::vec2(-1, -1));
  const glm::vec2 east = edge_toward({1279, 360}, view);
  EXPECT_EQ(focus_after(100ms, {.edge = east, .pointer_moved = true}), at_the_hero) << "only crossing it";
  EXPECT_EQ(focus_after(3s, {.edge = east}), glm::vec2(50, 0));
  focus_after(20ms, {.edge = east, .is_steering = true});
  EXPECT_EQ(focus_after(1s, {.edge = east}), at_the_hero);
}

TEST_F(Looking, TheRightStickLeansItUnlessItAimsOrHasJustAimed) {
  EXPECT_EQ(focus_after(1s, {.tilt = {0, 1}}), glm::vec2(0, LookAround::lean_m));
  EXPECT_EQ(focus_after(1s, {.tilt = {0, 1}, .is_aiming = true}), at_the_hero);
  EXPECT_EQ(focus_after(1s, {.tilt = {0, 1}}), at_the_hero);
}

TEST_F(Looking, TheDeadFollowTheNearestLivingAllyAndCanStepToTheNext) {
  for (const glm::vec2 place : {far_away, glm::vec2(9, 0), glm::vec2(2, 0), glm::vec2(1, 0)}) {
    const auto seat = static_cast<Seat>(add(sim::Kind::hero, place, 100, sim::Team::blue));
    picture.units.back().seat = seat;
  }
  picture.units[2].vitals->dead = true;
  picture.units[3].vitals->team = sim::Team::orange;
  picture.own.vitals.dead = true;
  EXPECT_EQ(focus_after(1s), at_the_hero);
  EXPECT_EQ(focus_after(2s), glm::vec2(9, 0));
  focus_after(20ms, {.next_ally = true});
  EXPECT_EQ(focus_after(1s), far_away);
  picture.own.vitals.dead = false;
  EXPECT_EQ(focus_after(1s), at_the_hero);
}

}  // namespace
}  // namespace forestep::ui
