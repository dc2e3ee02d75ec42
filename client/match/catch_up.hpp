#pragma once

#include "client/session/logic_loop.hpp"

namespace forestep::match {

/// Brings a logic that is far behind up to the relay, with no pictures, a slice of frames at a time.
class CatchUp {
 public:
  /// Both must outlive it.
  CatchUp(session::Session& session, session::LogicLoop& logic) : session_(session), logic_(logic) {}

  /// Whether there is too much to catch up with in sight, a little in each picture.
  [[nodiscard]] bool is_needed() const;

  /// Progress counts from the frame that the logic is at now.
  void begin() { began_at_ = logic_.world().frame; }

  /// Returns how far it has come, from 0 to 1, or nothing once it is there, which is never before
  /// `last_shown`. It confirms the commands of `own_seat` on the way.
  std::optional<float> run_slice(FrameNumber last_shown, std::optional<Seat> own_seat);

 private:
  session::Session& session_;
  session::LogicLoop& logic_;
  FrameNumber began_at_ = 0;
};

}  // namespace forestep::match
