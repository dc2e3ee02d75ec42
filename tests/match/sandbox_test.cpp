#include "client/sandbox/sandbox.hpp"

#include <gtest/gtest.h>

#include "client/view/trace_rows.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep {
namespace {

std::string trace_of_seed(std::uint64_t seed) {
  std::string trace;
  sandbox::PlayerSetup setup{.input = sandbox::playing(test::standard_walk(1, {.seconds = 5}))};
  setup.choices.tuning.link = net::link_profile("awful");
  setup.on_picture = [&](const view::Picture& picture) {
    trace += measure::to_csv(view::trace_rows(picture).front());
  };
  sandbox::Sandbox(test::bundle_of("yard"), seed, {setup}).run_until_quit(0);
  return trace;
}

TEST(Sandbox, TheSameSeedGivesTheSamePicturesAndAnotherSeedOthers) {
  EXPECT_EQ(trace_of_seed(1), trace_of_seed(1));
  EXPECT_NE(trace_of_seed(1), trace_of_seed(2));
}

}  // namespace
}  // namespace forestep
