#include <gtest/gtest.h>

#include "shared/os/files.hpp"
#include "tests/golden/matches.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::golden {
namespace {

TEST(Determinism, EachMatchHasItsGoldenHashAlsoWhenItFollowsAnotherInOneProcess) {
  for (const GoldenMatch& match : matches) {
    SCOPED_TRACE(match.map);
    const sim::Rules rules = match.rules(test::released_folder(), os::read_file);
    EXPECT_NE(match.play(rules, 2), match.hash);
    EXPECT_EQ(match.play(rules, 1), match.hash);
  }
}

}  // namespace
}  // namespace forestep::golden
