#include "tools/lab/soak/soak.hpp"

#include <gmock/gmock.h>

#include "tests/support/fixtures.hpp"
#include "tools/lab/soak/audit.hpp"

namespace forestep::soak_test {
namespace {

using testing::HasSubstr;

class Soak : public testing::TestWithParam<int> {};

TEST_P(Soak, TenClientsSurviveAllThatGoesWrong) {
  const lab::SoakMatch match =
      lab::play_soak_match(test::bundle_of("arena"), GetParam(), std::chrono::minutes{2});
  EXPECT_EQ(match.fault, "") << "repeat it with: forestep-lab soak --seeds " << GetParam();
  EXPECT_GT(match.commands, 1000);
  EXPECT_GT(match.outages + match.restarts, 3);
}

INSTANTIATE_TEST_SUITE_P(Seed, Soak, testing::Values(5, 28));

TEST(SoakAudit, NoticesADifferingHashAndACommandThatRunsTwiceOrNever) {
  lab::SoakAudit hashes;
  hashes.see(std::nullopt, {.frame = 4, .hash = 1}, false);
  hashes.see(std::nullopt, {.frame = 4, .hash = 2}, false);
  EXPECT_THAT(hashes.fault(), HasSubstr("frame 4 differ"));

  lab::SoakAudit twice;
  twice.recorder()->add_frame({{{Seat{0}, 1}, {Seat{0}, 1}}});
  EXPECT_THAT(twice.fault(), HasSubstr("where 2 was due"));

  lab::SoakAudit never;
  never.see(Seat{0}, {.sent = {{1}}}, false);
  never.check_nothing_is_missing();
  EXPECT_THAT(never.fault(), HasSubstr("never ran"));
}

}  // namespace
}  // namespace forestep::soak_test
