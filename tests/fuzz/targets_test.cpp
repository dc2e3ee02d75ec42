#include <gtest/gtest.h>

#include "tests/core/noise.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
void PrintTo(const Target& target, std::ostream* out) {
  *out << target.name;
}

namespace {

using Parser = testing::TestWithParam<Target>;

TEST_P(Parser, AcceptsItsSeedsAndUsesOrRefusesEachMutantOfThem) {
  const Target& target = GetParam();
  const std::vector<Bytes> seeds = target.seeds();
  for (std::size_t seed = 0; seed < seeds.size(); ++seed)
    ASSERT_NO_THROW(target.run(seeds[seed])) << "seed " << seed;
  EXPECT_NO_THROW(accepts(target, {}));

  int accepted = 0;
  for (int round = 0; round < target.rounds_in_tests; ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    const Bytes& seed = seeds[round % seeds.size()];
    const bool keeps_format = target.mutate != nullptr && random.below(3) != 0;
    const Bytes mutant = keeps_format ? target.mutate(seed, random) : test::damaged(seed, random);
    ASSERT_NO_THROW(accepted += accepts(target, mutant) ? 1 : 0) << "round " << round;
  }
  // Else the mutants try only the parser's first line, or the parser checks nothing.
  EXPECT_GT(accepted, 0);
  EXPECT_LT(accepted, target.rounds_in_tests);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Parser, testing::ValuesIn(targets()),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace forestep::fuzz
