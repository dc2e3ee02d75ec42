#pragma once

#include "client/session/session.hpp"
#include "shared/sim/world.hpp"

namespace forestep::session {

/// The fixed loop. Frames drive it, not a clock: it runs each as soon as it is here, and no further. It
/// locks the session to take a frame and to hand in its hash, and not in between.
class LogicLoop {
 public:
  /// Frames go on while anybody reads the result. In these the core falls and the last hashes are agreed.
  static constexpr FrameNumber frames_recorded_after_the_end = 3 * frames_per_second;

  /// The session must be playing.
  explicit LogicLoop(Session& session, protocol::OpenRecorder open_recorder = {});

  /// Goes over to the world that the session has been given, if it has: then it returns the order for that.
  /// Call it before running frames.
  std::optional<protocol::Restore> restore();

  /// False if the next frame had not arrived by `now`.
  bool run_next_frame(Time now = Time::max());

  /// Starts the recording now, and not with the next frame.
  void begin_recording();

  /// Breaks the rule that only frames change the world, to show what a desync does.
  void inject_desync();

  [[nodiscard]] const sim::World& world() const { return world_; }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  // Of the frame that ran last:
  [[nodiscard]] const sim::FrameReport& report() const { return report_; }
  [[nodiscard]] Time arrived() const { return arrived_; }

 private:
  std::optional<ArrivedFrame> take_frame(Time now);
  /// Returns the frame through which the hashes are agreed.
  FrameNumber report_hash();
  void record(const protocol::Frame& frame, FrameNumber agreed_through);

  Session& session_;
  sim::World world_;
  std::uint64_t hash_;
  Bytes world_bytes_;
  sim::FrameReport report_;
  Time arrived_{0};

  protocol::OpenRecorder open_recorder_;
  std::unique_ptr<protocol::Recorder> recorder_;
  bool is_new_world_ = true;
  std::optional<FrameNumber> recorded_through_;  ///< none until the recording has begun
  FrameNumber hashes_recorded_through_ = 0;
  FrameNumber frames_since_the_end_ = 0;
  std::deque<std::pair<FrameNumber, protocol::ShortHash>> not_yet_agreed_;
};

}  // namespace forestep::session
