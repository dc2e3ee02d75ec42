#include "client/input/autopilot.hpp"

#include <gtest/gtest.h>

#include <array>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace forestep::input {
namespace {

using namespace std::chrono_literals;

struct Outing {
  std::vector<glm::vec2> path;
  std::array<int, 4> casts_by_slot{};
  int resting_pictures = 0;
  float farthest_m = 0;
  float nearest_m = 1000;
};

/// Two minutes of a trainee that starts at the origin. A wall may stand across x = 3, from y = -4 to 4.
Outing fly(std::uint64_t seed, glm::vec2 other_hero, bool has_wall = false) {
  Autopilot autopilot{seed};
  Surroundings around{.other_heroes = {other_hero, {-100, 100}}, .half_size = {20, 20}};
  Outing outing;
  Duration locked_until{0};
  glm::vec2 lock_velocity{0};
  for (Duration now{0}; now < 2min; now += 20ms) {
    const Intent intent = autopilot.poll(now, around);
    for (const SkillPress& cast : intent.casts) {
      ++outing.casts_by_slot[cast.slot];
      locked_until = now + 400ms;
      lock_velocity = cast.aim * (cast.slot == 2 ? 7.5F : 0);
    }
    glm::vec2 next = around.position + (now < locked_until ? lock_velocity : intent.stick * 4.0F) * 0.02F;
    if (has_wall && std::abs(next.x - 3) < 0.5F && std::abs(next.y) < 4) next = around.position;
    around.position = glm::clamp(next, -around.half_size, around.half_size);

    outing.path.push_back(around.position);
    outing.resting_pictures += intent.stick == glm::vec2{0} ? 1 : 0;
    outing.farthest_m = std::max(outing.farthest_m, glm::distance(around.position, other_hero));
    outing.nearest_m = std::min(outing.nearest_m, glm::distance(around.position, other_hero));
  }
  return outing;
}

TEST(Autopilot, RepeatsItselfOnlyForTheSameSeed) {
  EXPECT_EQ(fly(1, {2, 0}).path, fly(1, {2, 0}).path);
  EXPECT_NE(fly(1, {2, 0}).path, fly(2, {2, 0}).path);
}

TEST(Autopilot, StaysOnTheNearestPlayersScreen) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed)
    EXPECT_LT(fly(seed, {2, 0}).farthest_m, 7) << "seed " << seed;
}

TEST(Autopilot, MostlyWalksSometimesRestsAndSeldomAttacks) {
  const Outing outing = fly(3, {2, 0});
  EXPECT_GT(outing.resting_pictures, outing.path.size() / 20);
  EXPECT_LT(outing.resting_pictures, outing.path.size() / 3);
  EXPECT_GE(outing.casts_by_slot[1], 4);
  EXPECT_GE(outing.casts_by_slot[2], 4);
  EXPECT_GE(outing.casts_by_slot[3], 1);
  EXPECT_LE(outing.casts_by_slot[3], 6);
}

TEST(Autopilot, FindsItsWayRoundAWall) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    EXPECT_LT(fly(seed, {12, 0}, true).nearest_m, 4) << "seed " << seed;
  }
}

}  // namespace
}  // namespace forestep::input
