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

/// The defaults suit a hero who walks a few metres a second. Each switch turns off one mechanism.
struct OwnTuning {
  float blend_ms = 100;  ///< τ
  float turn_degrees_per_second = 1230;
  float snap_m = 6;  ///< a larger error is not blended

  // `threshold`:
  float threshold_m = 1.2F;
  float threshold_blend_ms = 300;

  bool skill_correction = true;     ///< `classic` and `exact`
  bool rollback_correction = true;  ///< `classic`

  // `exact`:
  bool timed_commands = true;  ///< whether the game stamps its commands; here it only names a Cause
  bool anticipate_casts = true;
  bool predict_walls = true;  ///< for the game to read, when it chooses the rule to pass in

  float horizon_ms = 2000;  ///< how far the hero may be ahead of the logic; see `past_horizon`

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
  Seconds time{0};        ///< on the match's clock; of a back-dated command, the moment that it counts from
  glm::vec3 position{0};  ///< L at that moment, before the command has moved it
};

/// What one logic frame did to the hero. A game in which nothing but the stick moves the hero sets only the
/// first five fields.
struct LogicFrame {
  Seconds end{0};            ///< on the match's clock
  Seconds length{1.0 / 15};  ///< of one of the game's frames
  Pose pose{};               ///< L at its end; the rotation is the one that the hero is turning toward
  float speed = 0;           ///< that it would walk at, in m/s, also while it stands
  std::vector<Confirmation> confirmed{};  ///< the player's commands in this frame, in order

  // A lock is whatever makes the hero ignore the stick for a time: a cast, a dash or a stun.
  bool locked = false;              ///< a lock refused the stick up to the frame's end, or will from there
  glm::vec3 skill_displacement{0};  ///< how far skills moved it in this frame: a part of D
  glm::vec2 blocked_travel{0};      ///< the walk that a lock refused in this frame: a part of B_logic

  bool lock_is_imposed = false;  ///< by another player
  Seconds lock_left{0};          ///< after the frame's end
  bool obstructed = false;       ///< a wall or a body is in the way of the stick
  bool teleported = false;       ///< a blink or a respawn, which snaps
};

/// All that has happened since the last picture. The spans need last only for the call.
struct PictureInput {
  Seconds dt{0};
  std::span<const StickChange> sent{};   ///< in this picture
  std::span<const LogicFrame> frames{};  ///< run in this picture
  bool past_horizon = false;             ///< while the logic is too far behind; release the stick too
};

/// The likeliest reason for a correction, as far as the frames tell. It changes nothing that is drawn.
enum class Cause {
  frame_timing,
  late_command,
  skill_lock,
  collision,  ///< only where a frame is `obstructed`
  other_player,
  terrain,  ///< water or a ledge
  speed_change,
  stall,     ///< the hero had to wait at the horizon
  rounding,  ///< the rule splits time by pictures in prediction, and by frames in the logic
  unknown
};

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

}  // namespace forestep::presentation
