#include <gtest/gtest.h>

#include "tests/golden/matches.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::golden {
namespace {

TEST(Determinism, EachMatchHasItsGoldenHashAlsoWhenItFollowsAnotherInOneProcess) {
  for (const Match& match : matches) {
    SCOPED_TRACE(match.map);
    const sim::Rules& rules = test::rules_of(match.map);
    EXPECT_NE(match.play(rules, 2), match.hash);
    EXPECT_EQ(match.play(rules, 1), match.hash);
  }
}

}  // namespace
}  // namespace forestep::golden
