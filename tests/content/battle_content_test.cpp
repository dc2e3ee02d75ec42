#include <gmock/gmock.h>

#include "shared/core/text.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/core/noise.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::content {
namespace {

std::vector<TextFile*> files_of(Bundle& bundle) {
  return {&bundle.map, bundle.heroes.data(), &*bundle.units, &*bundle.items};
}

TEST(BattleFiles, AMistakeInAnyOfThemIsNamedWithFileLineAndCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"breach_pct", "breech_pct", "map.toml:24: unknown key 'breech_pct'; did you mean 'breach_pct'?"},
      {"siege = \"ram\"", "siege = \"rum\"",
       "map.toml:20: in 'siege', unknown name 'rum'; did you mean 'ram'?"},
      {"siege = \"ram\"", "siege = \"core\"", "map.toml:20: 'core' is the wrong kind of unit for 'siege'"},
      {"route = [[0, 0]]", "route = [[0, -22]]", "map.toml:11: the way from [-46, 0] to [0, -22] is blocked"},
      {"route = [[0, 0]]", "route = [[55, 5], [-55, 6], [55, 7], [-55, 8], [55, 9], [0, 9]]",
       "map.toml:11: a lane must be shorter than 1000 m"},
      {"\"middle\"", "\"diagonal\"", "map.toml:3: a map mirrored by its diagonal must be square"},
      {"fountain = [-56", "fountain = [-456", "map.toml:14: the fountain [-456, 0] is outside the map"},
      {"'boots'", "'boot'", "tester.toml:6: in 'build', unknown name 'boot'; did you mean 'boots'?"},
      {"power = 50", "pwoer = 50", "tester.toml:7: unknown key 'pwoer'; did you mean 'power'?"},
      {"key = \"ram\"", "key = \"grunt\"", "units.toml:4: 'grunt' stands twice"},
      {"price = 500,", "price = 1.5,", "items.toml:3: 'price' must be a whole number"},
  };
  for (const auto& [right, wrong, fault] : cases) {
    Bundle bundle = sim::battle_bundle();
    for (TextFile* file : files_of(bundle)) {
      if (const std::size_t at = file->text.find(right); at != std::string::npos)
        file->text.replace(at, right.size(), wrong);
    }
    EXPECT_THAT(test::fault_of([&] { parse_rules(bundle); }), testing::StartsWith(fault));
  }
}

TEST(BattleFiles, ABundleThatLacksAFileThatItsMapNamesIsRefused) {
  Bundle bundle = sim::battle_bundle();
  bundle.units.reset();
  EXPECT_THAT(test::fault_of([&] { parse_rules(bundle); }), testing::HasSubstr("other files than it names"));
}

TEST(BattleFiles, DamagedOnesAreRefusedInOnePrintableLineOrCanBePlayed) {
  Random random{9};
  for (int round = 0; round < 200; ++round) {
    Bundle bundle = sim::battle_bundle("range = 5\n[skill.missile]\nspeed = 9\nradius = 1\nburst = 2");
    TextFile& file = *files_of(bundle)[round % 4];
    file.text = test::damaged(file.text, random);
    const std::string fault =
        test::fault_of([&] { sim::Stage(parse_rules(bundle)).random_orders(random).run(5); });
    ASSERT_TRUE(fault == "no fault" || (is_printable(fault) && fault.find(".toml:") != std::string::npos))
        << fault;
  }
}

TEST(Arena, OrangesHalfIsTheMirrorImageOfBlues) {
  const sim::Rules& rules = test::rules_of("arena");
  EXPECT_EQ(rules.battle.lanes.size(), 3U);
  Random random{1};
  for (int round = 0; round < 2000; ++round) {
    const auto coordinate = [&] { return millimetres(static_cast<int>(random.below(100'000)) - 50'000); };
    const Vec2 point{coordinate(), coordinate()};
    EXPECT_NEAR(rules.terrain.overlap(point, {}).raw, rules.terrain.overlap({-point.y, -point.x}, {}).raw,
                100);
  }
}

}  // namespace
}  // namespace forestep::content
