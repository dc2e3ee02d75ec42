#include "shared/sim/frame_end.hpp"

#include <gtest/gtest.h>

#include "shared/ai/bot.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/sim/deaths.hpp"
#include "shared/sim/snapshot_fields.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::sim {
namespace {

TEST(RulesVersions, EachFromOneToTheCurrentPlaysAndNoOtherIsAccepted) {
  content::Bundle bundle = battle_bundle();
  for (bundle.rules_version = 1; bundle.rules_version <= current_rules_version; ++bundle.rules_version) {
    Stage stage(content::parse_rules(bundle));
    const double start = stage.x();
    EXPECT_GT(stage.order(move_order(to_east)).run(15).x(), start + 1);
  }
  EXPECT_THROW(content::parse_rules(bundle), BadInput);
  bundle.rules_version = 0;
  EXPECT_THROW(content::parse_rules(bundle), BadInput);
}

/// Version 7 brings a field and a longer array.
struct Sample {
  std::uint32_t version = 7;
  std::array<int, 3> counts{};
  int added = 0;

  static void fields(auto& self, auto&& visit) {
    visit.version = self.version;
    visit("counts", first_of(self.counts, has_change(visit.version, Change{7}) ? 3 : 2));
    visit("added", self.added, Change{7});
  }
};

TEST(RulesVersions, AFieldOrAnItemIsInTheBytesOnlyFromItsVersionOn) {
  Sample sample{.counts = {1, 2, 3}, .added = 4};
  EXPECT_EQ(to_bytes(sample), (Bytes{2, 4, 6, 8}));
  EXPECT_EQ(from_bytes<Sample>(to_bytes(sample))->added, 4);

  sample.version = 6;
  EXPECT_EQ(to_bytes(sample), (Bytes{2, 4}));
  EXPECT_EQ(from_bytes(to_bytes(sample), Sample{.version = 6})->counts, (std::array{1, 2, 0}));
  EXPECT_FALSE(from_bytes<Sample>(to_bytes(sample)));

  std::vector<std::string> walked;
  walk_fields(sample, {},
              [&](const auto&, const FieldPath& path) { return walked.push_back(path.text()), true; });
  EXPECT_EQ(walked, (std::vector<std::string>{"", "counts", "counts[0]", "counts[1]"}));
}

TEST(RulesVersions, ABotHasTheBehavioursOfItsOwnVersion) {
  using Row = ai::Behaviour<char, int>;
  const std::array rows{Row{[](int&) { return std::optional<char>(); }},
                        Row{[](int&) { return std::optional('c'); }, Change{3}},
                        Row{[](int&) { return std::optional('a'); }, Change{1}, Change{2}},
                        Row{[](int&) { return std::optional('b'); }}};
  std::string chosen;
  for (int context = 0; const std::uint32_t version : {1, 2, 3, 4})
    chosen += ai::first_that_applies(rows, version, context).value();
  EXPECT_EQ(chosen, "abcc");
}

}  // namespace
}  // namespace forestep::sim
