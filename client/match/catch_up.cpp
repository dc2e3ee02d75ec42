#include "client/match/catch_up.hpp"

#include "client/match/own_commands.hpp"

namespace forestep::match {

bool CatchUp::is_needed() const {
  constexpr FrameNumber far_behind = 20 * frames_per_second;
  return session_.newest_frame() > logic_.world().frame + far_behind;
}

std::optional<float> CatchUp::run_slice(FrameNumber last_shown, std::optional<Seat> own_seat) {
  constexpr FrameNumber near_enough = frames_per_second;
  constexpr int frames_per_slice = 500;
  const sim::World& world = logic_.world();
  const FrameNumber newest = session_.newest_frame();
  const FrameNumber goal = std::max(last_shown, newest - std::min(newest, near_enough));
  std::vector<view::CommandOutcome> unseen;
  for (int count = 0; count < frames_per_slice && world.frame < goal && logic_.run_next_frame(); ++count) {
    if (own_seat) confirm_commands(session_.commands, *own_seat, logic_.report(), {world.frame}, unseen);
  }
  if (world.frame >= goal) return std::nullopt;
  return static_cast<float>(world.frame - began_at_) / static_cast<float>(goal - began_at_);
}

}  // namespace forestep::match
