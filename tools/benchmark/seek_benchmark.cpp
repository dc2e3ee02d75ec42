#include "tools/benchmark/seek_benchmark.hpp"

#include <fmt/format.h>

#include <ctime>

#include "client/match/replay_viewer.hpp"

namespace forestep::benchmark {
namespace {

double cpu_ms_of(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace

int time_seeks(replay::Playback& playback, const view::Choices& choices) {
  const replay::Replay& replay = playback.replay();
  fmt::print("{} frames, opened in {:.0f} ms\n", replay.frames.size(),
             cpu_ms_of([&] { playback.index(replay.last_frame()); }));
  fmt::print("view       seeks  median_ms  worst_ms\n");
  match::ReplayViewer viewer(playback, choices);
  for (const bool as_played : {false, true}) {
    if (as_played && !viewer.recorded_by()) break;
    viewer.show_as_played(as_played);
    // Backward, and each to the frame whose run-up starts furthest from a keyframe.
    constexpr std::int64_t interval = replay::Playback::usual_keyframe_interval;
    std::vector<double> times_ms;
    for (std::int64_t keyframe = std::ssize(replay.frames) / interval; keyframe >= 0; --keyframe) {
      times_ms.push_back(cpu_ms_of([&] {
        viewer.seek(replay.opening_frame() + keyframe * interval + match::ReplayViewer::run_up_frames);
        viewer.take_pictures();
      }));
    }
    fmt::print("{:<9} {:>6} {:>10.1f} {:>9.1f}\n", as_played ? "as played" : "watched", times_ms.size(),
               presentation::percentile(times_ms, 0.5), std::ranges::max(times_ms));
  }
  return 0;
}

}  // namespace forestep::benchmark
