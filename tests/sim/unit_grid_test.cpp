#include "shared/sim/unit_grid.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

TEST(UnitGrid, OffersEveryLivingUnitWithinReachOnceAlsoAtTheEdgeOfTheMapAndBeyond) {
  BattleStage stage;
  Random random{1};
  const auto anywhere = [&] {
    return Vec2{metres(static_cast<int>(random.below(129)) - 64),
                metres(static_cast<int>(random.below(69)) - 34)};
  };
  for (int count = 0; count < 300; ++count)
    spawn(stage.world, stage.rules, grunt, Team::blue, anywhere(), 0).dead = count % 10 == 0;
  UnitGrid grid;
  grid.fill(stage.world, stage.rules);

  for (int round = 0; round < 300; ++round) {
    const Vec2 place = anywhere();
    const Fixed reach = metres(static_cast<int>(random.below(20)));
    std::multiset<UnitId> expected;
    std::multiset<UnitId> found;
    for_each_living(stage.world, [&](const Unit& unit) {
      if (is_within(unit.position(), place, reach)) expected.insert(unit.id);
    });
    grid.for_each_near(place, reach, [&](const UnitGrid::Entry& entry) {
      if (is_within(entry.position, place, reach)) found.insert(entry.unit->id);
    });
    ASSERT_EQ(found, expected) << "in round " << round;
  }
}

TEST(UnitGrid, LeavesATieBetweenTwoTargetsToTheLowerIdWhicheverSquareComesFirst) {
  for (const double first_x : {-23.0, -17.0}) {
    BattleStage stage;
    const Creature& tower = stage.world.creatures[0];
    stage.rules.creatures[tower.type].sight = metres(10);
    stage.rules.creatures[tower.type].skills[protocol::attack_slot].range = metres(10);
    const UnitId first = stage.add(grunt, Team::orange, first_x, 6);
    stage.add(grunt, Team::orange, -40 - first_x, 6);
    for (Creature& creature : stage.world.creatures) creature.mover.stunned_until = never;
    EXPECT_EQ(stage.run(3).world.creatures[0].memory.target, first);
  }
}

}  // namespace
}  // namespace forestep::sim
