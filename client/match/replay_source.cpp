#include "client/match/replay_source.hpp"

#include <algorithm>

namespace forestep::match {
namespace {

/// Its clock is the match's.
class AsWatched final : public ReplaySource {
 public:
  AsWatched(replay::Playback& replay, const view::Choices& wanted) : ReplaySource(replay), wanted_(wanted) {}

  [[nodiscard]] Time time_of(FrameNumber frame) const override {
    return std::chrono::ceil<Time>(end_of_frame(frame));
  }

  [[nodiscard]] const view::Choices& choices() const override { return choices_; }

  std::optional<Cut> begin_picture(Time /*now*/) override {
    // Each frame "arrives" as it begins, so a buffer of one frame shows the very moment and never runs dry.
    choices_ = wanted_;
    choices_.tuning.remote.hybrid.dry_ms = choices_.tuning.remote.buffered.dry_ms = 0;
    return std::exchange(first_cut_, std::nullopt);
  }

  std::optional<RanFrame> run_next_frame(Time now) override {
    if (time_of(playback.frame()) >= now || !playback.step()) return std::nullopt;
    const auto arrived = std::chrono::floor<Time>(end_of_frame(playback.frame() - 1));
    return RanFrame{playback.report(), {playback.frame(), arrived, arrived}};
  }

 private:
  const view::Choices& wanted_;
  view::Choices choices_;
  std::optional<Cut> first_cut_ = Cut{time_of(playback.frame())};
};

}  // namespace

void ReplaySource::end_picture(view::Picture& next, const view::Picture& last) {
  next.age = std::max(next.time, Time{0});
  next.hash = next.frame == last.frame && last.hash != 0 ? last.hash : sim::hash_of(world());
  const std::vector<replay::FrameHash>& hashes = playback.replay().hashes;
  const FrameNumber checked = std::min(next.frame + 1, playback.first_mismatch().value_or(next.frame + 1));
  const auto unchecked = std::ranges::lower_bound(hashes, checked, {}, &replay::FrameHash::frame);
  if (unchecked != hashes.begin()) next.verdict.compared_through = std::prev(unchecked)->frame;
}

std::unique_ptr<ReplaySource> replay_as_watched(replay::Playback& playback, const view::Choices& choices) {
  return std::make_unique<AsWatched>(playback, choices);
}

}  // namespace forestep::match
