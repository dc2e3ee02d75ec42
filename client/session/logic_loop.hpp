#pragma once

#include "client/session/session.hpp"
#include "shared/sim/world.hpp"

namespace forestep::session {

/// The fixed loop. Frames drive it, not a clock: it runs each as soon as it is here, and no further.
class LogicLoop {
 public:
  /// After a stall it catches up by this many frames a picture, so that the window keeps responding.
  static constexpr int max_frames_per_picture = 120;

  /// The session must be playing.
  explicit LogicLoop(Session& session);

  /// False if the next frame has not arrived.
  bool run_next_frame();

  [[nodiscard]] const sim::World& world() const { return world_; }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  // Of the frame that ran last:
  [[nodiscard]] const sim::FrameReport& report() const { return report_; }
  [[nodiscard]] Time arrived() const { return arrived_; }

 private:
  Session& session_;
  sim::World world_;
  std::uint64_t hash_;
  sim::FrameReport report_;
  Time arrived_{0};
};

}  // namespace forestep::session
