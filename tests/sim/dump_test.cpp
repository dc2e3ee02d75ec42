#include "shared/sim/dump.hpp"

#include <gmock/gmock.h>

#include "shared/sim/snapshot_fields.hpp"
#include "tests/sim/stage.hpp"

namespace forestep::sim {
namespace {

/// One of everything, with every list and option filled.
World world_of_everything() {
  World world{
      .heroes = {{}}, .creatures = {{}}, .missiles = {{}}, .areas = {{}}, .walkers = {{}}, .bodies = {{}}};
  walk_fields(world, {}, []<class T>(T& value, const FieldPath&) {
    if constexpr (IsOptional<T>) value = typename T::value_type{};
    if constexpr (requires { value.resize(1); }) value.resize(1);
    return true;
  });
  return world;
}

/// By the least step. False for what only holds other fields.
template <class T>
bool nudge_field(T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    value = !value;
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(static_cast<int>(value) + 1);
  } else if constexpr (IsOptional<T> || requires { value.clear(); }) {
    value = T{};
  } else if constexpr (requires { ++value; }) {
    ++value;
  } else {
    return false;
  }
  return true;
}

std::vector<std::string> lines_between(const std::vector<World>& worlds, const Rules& rules = {}) {
  std::vector<Dump> dumps(worlds.size());
  std::ranges::transform(worlds, dumps.begin(), [&](const World& world) { return dump_of(world, rules); });
  std::vector<std::string> lines;
  for (const Difference& difference : differences_between(dumps)) {
    std::string& line = lines.emplace_back(difference.unit).append(": ").append(difference.field);
    for (const std::string& value : difference.values) line += " " + value;
  }
  return lines;
}

TEST(Dump, ShowsAChangeOfAnyFieldThatChangesTheHashUnderThatFieldsName) {
  const World original = world_of_everything();
  World changed = original;
  int fields = 0;
  walk_fields(changed, {}, [&]<class T>(T& value, const FieldPath& path) {
    const T before = value;
    if (!nudge_field(value)) return true;
    ++fields;
    // A length or an angle goes by its own name, a stat by the stat's, and a new id makes another thing.
    std::string name = path.name;
    if (name == "raw" || name == "steps") name = path.parent->name;
    if (name == "values") name = stat_names.at(*path.index);
    if (name == "id" && !path.text().starts_with("heroes")) name = "exists";
    EXPECT_NE(hash_of(changed), hash_of(original)) << path.text();
    EXPECT_THAT(lines_between({original, changed}), testing::Contains(testing::HasSubstr(name)))
        << path.text();
    value = before;
    return true;
  });
  EXPECT_GT(fields, 250);
  EXPECT_THAT(lines_between({original, changed}), testing::IsEmpty());
}

TEST(Dump, NamesTheUnitAndTheFieldWithEachWorldsValue) {
  const Stage stage(test::rules_of("duel"));
  World odd = stage.world;
  odd.creatures[1].health -= 1;
  odd.heroes[0].mover.body.position.x.raw -= 1;
  const std::string full = std::to_string(stage.world.creatures[1].health);
  EXPECT_THAT(lines_between({stage.world, odd, stage.world}, stage.rules),
              testing::ElementsAre("hero 0 (" + rules_of(odd.heroes[0], stage.rules).name +
                                       "): mover.body.position.x -32.0000000 -32.0000009 -32.0000000",
                                   "creature 11 (Tower): health " + full + " " +
                                       std::to_string(odd.creatures[1].health) + " " + full));
}

TEST(Dump, AMissingDoubledOrMisplacedCreatureDoesNotShiftTheOthers) {
  const World world = Stage(test::rules_of("duel")).world;
  World lacking = world;
  lacking.creatures.erase(lacking.creatures.begin());
  EXPECT_THAT(lines_between({world, lacking}),
              testing::ElementsAre("world: creatures.count 4 3", "creature 10: exists true false"));
  World swapped = world;
  std::swap(swapped.creatures[0], swapped.creatures[1]);
  EXPECT_THAT(lines_between({world, swapped}),
              testing::ElementsAre("world: creatures.order absent 11 10 12 13"));
  World doubled = world;
  doubled.creatures.push_back(world.creatures.back());
  EXPECT_THAT(lines_between({world, doubled}), testing::Contains("creature 13 #2: exists false true"));
}

}  // namespace
}  // namespace forestep::sim
