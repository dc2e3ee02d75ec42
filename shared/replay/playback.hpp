#pragma once

#include "shared/replay/replay.hpp"
#include "shared/sim/world.hpp"

namespace forestep::replay {

/// Plays a replay by the data in it, in either direction. A second world runs ahead in `index`, checks the
/// hashes, and leaves keyframes for `seek`.
class Playback {
 public:
  static constexpr FrameNumber usual_keyframe_interval = 10 * frames_per_second;
  static constexpr std::size_t usual_keyframe_budget_bytes = std::size_t{32} << 20;

  /// Throws BadInput, with the replay's name and the cause, for a fault in its content or its opening.
  /// Whenever the keyframes pass their budget, every other one is dropped.
  explicit Playback(Replay replay, std::size_t keyframe_budget_bytes = usual_keyframe_budget_bytes);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  // These four stay at their addresses.
  [[nodiscard]] const Replay& replay() const { return replay_; }
  [[nodiscard]] const sim::Rules& rules() const { return rules_; }
  [[nodiscard]] const sim::World& world() const { return world_; }
  [[nodiscard]] const sim::FrameReport& report() const { return report_; }  ///< empty at the opening

  [[nodiscard]] FrameNumber frame() const { return world_.frame; }
  [[nodiscard]] bool at_end() const { return frame() == replay_.last_frame(); }

  /// Runs the next frame. Returns false at the end.
  bool step();

  /// Goes to that frame, or the nearest that there is. Up to `indexed_through` it runs no more frames than
  /// lie between two keyframes; beyond, it first has to index.
  void seek(FrameNumber frame);

  /// Indexes at most this many more frames. Returns whether all are done.
  bool index(FrameNumber frames);
  [[nodiscard]] FrameNumber indexed_through() const { return scout_.frame; }
  [[nodiscard]] bool is_indexed() const { return indexed_through() == replay_.last_frame(); }

  // Among the frames indexed so far:
  [[nodiscard]] std::optional<FrameNumber> first_mismatch() const { return first_mismatch_; }
  [[nodiscard]] std::size_t hashes_checked() const { return hashes_checked_; }
  [[nodiscard]] std::size_t keyframe_bytes() const { return keyframe_bytes_; }

 private:
  void add_keyframe();

  Replay replay_;
  sim::Rules rules_;
  sim::World world_;
  sim::FrameReport report_;

  sim::World scout_;
  sim::FrameReport scout_report_;
  Bytes scout_bytes_;
  std::vector<Bytes> keyframes_;  ///< of the opening, and of every `keyframe_interval_` frames after it
  FrameNumber keyframe_interval_ = usual_keyframe_interval;
  std::size_t keyframe_bytes_ = 0;
  std::size_t keyframe_budget_bytes_;
  std::size_t hashes_checked_ = 0;
  std::optional<FrameNumber> first_mismatch_;
};

}  // namespace forestep::replay
