#include "client/ui/debug/timeline.hpp"

#include <gtest/gtest.h>

namespace forestep::debug {
namespace {

using namespace std::chrono_literals;

TEST(Timeline, TellsWhatBecameOfEachCommandAsFarAsWasKnownThen) {
  History history;
  history.add({.time = 0ms, .sent = {{1}, {2}, {3}, {4}, {5}}});
  history.add({.time = 100ms,
               .outcomes = {{.sent = {1}},
                            {.sent = {2}, .lost = true},
                            {.sent = {3}, .late_by = 20ms},
                            {.sent = {4}, .refused = true}}});
  const auto fates_at = [&](Time end) {
    std::vector<CommandStatus> fates;
    for (const CommandTrace& trace : traces_before(end, 1s, history)) fates.push_back(trace.status);
    return fates;
  };
  EXPECT_EQ(fates_at(50ms), std::vector(5, CommandStatus::in_flight));
  EXPECT_EQ(fates_at(100ms), std::vector({CommandStatus::run, CommandStatus::lost, CommandStatus::late,
                                          CommandStatus::refused, CommandStatus::in_flight}));
}

TEST(History, KeepsFewerPicturesOfCrowdedContentButAlwaysTheLatest) {
  History history;
  for (const std::size_t bolts : {60'000, 60'000, 60'000})
    history.add({.bolts = std::vector<scene::Bolt>(bolts)});
  EXPECT_EQ(history.pictures().size(), 2U);
  history.add({.bolts = std::vector<scene::Bolt>(History::max_things + 1)});
  EXPECT_EQ(history.pictures().size(), 1U);
}

TEST(FrozenHistory, StepsByPicturesAndFramesWhileTheMatchGoesOn) {
  History live;
  for (int index = 0; index < 10; ++index)
    live.add({.time = index * 10ms, .frames_run = std::vector<view::FrameArrival>(index == 4 ? 1 : 0)});
  FrozenHistory frozen(live);
  live.add({.time = 60s});

  frozen.step(1);
  EXPECT_EQ(frozen.picture().time, 90ms);
  frozen.step(-1);
  EXPECT_EQ(frozen.ago(), 10ms);
  frozen.step_frame(-1);
  EXPECT_EQ(frozen.picture().time, 40ms);
  frozen.step_frame(-1);
  EXPECT_EQ(frozen.picture().time, 0ms);
}

}  // namespace
}  // namespace forestep::debug
