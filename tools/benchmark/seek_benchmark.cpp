#include "tools/benchmark/benchmarks.hpp"

#include <fmt/format.h>

#include "client/match/replay_viewer.hpp"
#include "client/presentation/percentile.hpp"
#include "shared/os/process.hpp"

namespace forestep::benchmark {

int time_seeks(replay::Playback& playback, const view::Choices& choices) {
  const replay::Replay& replay = playback.replay();
  fmt::print("{} frames, opened in {:.0f} ms\n", replay.frames.size(),
             os::cpu_ms_of([&] { playback.index(replay.last_frame()); }));
  fmt::print("view       seeks  median_ms  worst_ms\n");
  match::ReplayViewer viewer(playback, choices);
  for (const bool as_played : {false, true}) {
    if (as_played && !viewer.recorded_by()) break;
    viewer.show_as_played(as_played);
    // Backward, and each to the frame whose run-up starts furthest from a keyframe.
    constexpr std::int64_t interval = replay::Playback::usual_keyframe_interval;
    std::vector<double> times_ms;
    for (std::int64_t keyframe = std::ssize(replay.frames) / interval; keyframe >= 0; --keyframe) {
      times_ms.push_back(os::cpu_ms_of([&] {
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
