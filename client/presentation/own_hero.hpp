#pragma once

// What every way of showing the player's own hero takes and gives. There are three positions:
//
//   L  logic      where the confirmed frames put the hero: the only truth
//   Q  predicted  where L will be once every command sent so far has run
//   R  render     where the hero is drawn
//
// Read classic_prediction.cpp first, then exact_prediction.hpp.

#include <cstdint>
#include <span>
#include <vector>

#include "pose.hpp"

namespace forestep::presentation {

/// Rises with each command that the player sends.
using CommandId = std::uint32_t;

struct OwnTuning {
  float blend_ms = 100;  ///< τ
  float turn_degrees_per_second = 1230;
  float snap_m = 6;  ///< a larger error is not blended

  float threshold_m = 1.2F;
  float threshold_blend_ms = 300;

  bool skill_correction = true;
  bool rollback_correction = true;

  bool timed_commands = true;
  bool anticipate_casts = true;
  bool predict_walls = true;

  float horizon_ms = 1500;  ///< further ahead of the logic than this, the hero waits

  bool operator==(const OwnTuning&) const = default;
};

/// A stick command that has just been sent. It holds the direction as the logic will see it, quantised.
struct StickChange {
  CommandId id = 0;
  glm::vec2 stick{0};  ///< a unit vector, or zero for a release
};

/// One of the player's commands, as the logic ran it.
struct Confirmation {
  CommandId id = 0;
  Seconds time{0};        ///< on the match's clock
  glm::vec3 position{0};  ///< L at that moment
};

/// What one logic frame did to the hero.
struct LogicFrame {
  Seconds end{0};  ///< on the match's clock
  Seconds length{1.0 / 15};
  Pose pose;  ///< L at its end; the rotation is the one that the hero is turning toward
  float speed = 0;
  std::vector<Confirmation> confirmed;

  bool locked = false;              ///< a lock refused the stick up to the frame's end, or will from there
  glm::vec3 skill_displacement{0};  ///< this frame's part of D
  glm::vec2 blocked_travel{0};      ///< this frame's part of B_logic

  bool lock_is_imposed = false;  ///< by another player
  Seconds lock_left{0};          ///< after the frame's end
  bool obstructed = false;       ///< something is in the way of the stick
  bool teleported = false;       ///< a blink or a respawn, which snaps
};

/// All that has happened since the last picture.
struct PictureInput {
  Seconds dt{0};
  std::span<const StickChange> sent;   ///< in this picture
  std::span<const LogicFrame> frames;  ///< run in this picture
  bool past_horizon = false;           ///< the logic is too far behind to go on predicting
};

enum class Cause { frame_timing, late_command, skill_lock, collision, other_player };

/// A jump of Q, which R then follows by the blend.
struct Correction {
  Cause cause = Cause::frame_timing;
  glm::vec3 from{0};
  glm::vec3 shift{0};
};

struct OwnPicture {
  Pose render;                          ///< R, with the facing and the animation state
  glm::vec3 predicted{0};               ///< Q
  bool locked = false;                  ///< the hero is shown unable to obey the stick
  std::vector<Correction> corrections;  ///< made in this picture
};

/// Notes a correction, unless it is only rounding.
inline void note(std::vector<Correction>& corrections, Cause cause, glm::vec3 from, glm::vec3 to) {
  constexpr float least_m = 0.001F;
  if (glm::distance(from, to) >= least_m) corrections.push_back({cause, from, to - from});
}

}  // namespace forestep::presentation
