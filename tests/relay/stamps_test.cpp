#include <gtest/gtest.h>

#include "server/relay/command_queue.hpp"
#include "shared/sim/world.hpp"
#include "tests/relay/bench.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::relay {
namespace {

using namespace std::chrono_literals;

/// When commands with these stamps act, if they arrive at tick 1008, inside the frame from 960 to 1024.
std::vector<int> moments_for(const std::vector<int>& stamps) {
  Bench bench(1);
  bench.start(1);
  bench.run_until(1050ms);
  std::vector<protocol::Request> requests(stamps.size());
  for (std::size_t at = 0; at < stamps.size(); ++at) requests[at].stamp = Ticks{stamps[at]};
  bench.request(0, 1, requests);
  bench.request(0, 1, requests);
  bench.run_until(3s);
  return bench.moments(0);
}

TEST(Stamps, ACommandIsHeldForItsMomentAndRunsOnce) {
  EXPECT_EQ(moments_for({970, 1023, 1024, 1300}), (std::vector{970, 1023, 1024, 1300}));
}

TEST(Stamps, ALateOneActsAtTheStartOfTheOpenFrame) {
  EXPECT_EQ(moments_for({INT32_MIN, 0, 959}), (std::vector{960, 960, 960}));
}

TEST(Stamps, TheFrameSaysHowLateAndTrueTimesNeverFall) {
  CommandQueue queue;
  std::vector<protocol::Request> requests;
  for (const int stamp : {1, 9000, 8000, 9100, 9200, 9300, 0, 9400}) requests.push_back({{}, Ticks{stamp}});
  queue.accept(1, requests, Ticks{9600}, Ticks{9610});
  protocol::Frame frames;
  queue.seal_into(frames, 151, Seat{0});
  queue.seal_into(frames, 152, Seat{0});
  std::vector<int> lateness;
  lateness.reserve(frames.commands.size());
  for (const protocol::Command& command : frames.commands) lateness.push_back(command.late.count());
  EXPECT_EQ(lateness, (std::vector{4095, 600, 600, 500, 400, 364, 0, 0}));
}

TEST(Stamps, OneFarAheadActsHalfASecondAfterItsArrival) {
  EXPECT_EQ(moments_for({INT32_MAX}), std::vector{1008 + 480});
}

TEST(Stamps, NoneActsBeforeThePreviousCommand) {
  EXPECT_EQ(moments_for({1100, 1000, 1101}), (std::vector{1100, 1100, 1101}));
}

TEST(Stamps, ForgedOnesGainLessThanAFrameAndNoSpeed) {
  const sim::Rules& rules = test::rules_of("field");
  Bench bench(1);
  bench.start(1);
  Random random{7};
  for (protocol::Sequence sequence = 1; sequence <= 60; ++sequence) {
    bench.run_until(1050ms + 30ms * (sequence - 1));
    const Ticks stamp{sequence == 1 ? 0 : static_cast<int>(random.below(4000)) - 1000};
    bench.request(0, sequence, {{{protocol::Verb::move}, stamp}});
  }
  bench.run_until(4s);
  sim::World world = sim::new_world(rules, 1, 1);
  sim::FrameReport report;
  for (const protocol::Frame& frame : bench.frames(0)) sim::run_frame(world, rules, frame, report);
  ASSERT_EQ(world.frame, 60);
  const Fixed honest = millimetres(4 * (4000 - 1050));
  EXPECT_GT(world.heroes[0].mover.body.position.x, honest);
  EXPECT_LT(world.heroes[0].mover.body.position.x, honest + metres(4).scaled(1, frames_per_second));
}

}  // namespace
}  // namespace forestep::relay
