#include "client/match/replay_source.hpp"
#include "client/view/spectator_view.hpp"

namespace forestep::match {
namespace {

/// Its clock is the match's.
class AsWatched final : public ReplaySource {
 public:
  AsWatched(replay::Playback& playback, const view::Choices& choices)
      : playback_(playback),
        wanted_(choices),
        watcher_(playback.world(), playback.rules(), choices_, time_of(playback.frame())) {}

  [[nodiscard]] Time time_of(FrameNumber frame) const override {
    return std::chrono::ceil<Time>(end_of_frame(frame));
  }

  void draw(view::Picture& next, const view::Picture& last) override {
    // Each frame "arrives" as it begins, so a buffer of one frame shows the very moment and never runs dry.
    choices_ = wanted_;
    choices_.tuning.remote.hybrid.dry_ms = choices_.tuning.remote.buffered.dry_ms = 0;
    while (time_of(playback_.frame()) < next.time && playback_.step()) {
      const auto arrived = std::chrono::floor<Time>(end_of_frame(playback_.frame() - 1));
      watcher_.frame_ran(playback_.report(), arrived);
      next.frames_run.push_back({playback_.frame(), arrived, arrived});
    }
    watcher_.draw(next, last);
  }

 private:
  replay::Playback& playback_;
  const view::Choices& wanted_;
  view::Choices choices_;
  view::SpectatorView watcher_;
};

}  // namespace

std::unique_ptr<ReplaySource> tell_as_watched(replay::Playback& playback, const view::Choices& choices) {
  return std::make_unique<AsWatched>(playback, choices);
}

}  // namespace forestep::match
