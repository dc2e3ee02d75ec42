#pragma once

#include <SDL.h>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/input/stick.hpp"
#include "client/platform/bindings.hpp"
#include "client/platform/subsystem.hpp"

namespace forestep::platform {

class Gamepad {
 public:
  /// Takes over an open controller.
  explicit Gamepad(SDL_GameController* controller);

  [[nodiscard]] SDL_JoystickID id() const { return id_; }
  [[nodiscard]] std::string name() const;
  [[nodiscard]] PadKind kind() const;

  /// Unit vectors with y north, or zero.
  glm::vec2 left_stick(float dead_zone);
  glm::vec2 right_stick(float dead_zone);

  /// How far the right stick is tilted, from 0 to 1.
  [[nodiscard]] float right_tilt() const;

  /// True for a new pull of a trigger, false for its release, and empty for any other motion.
  std::optional<bool> pulls_trigger(const SDL_ControllerAxisEvent& motion);

 private:
  [[nodiscard]] glm::vec2 tilt(SDL_GameControllerAxis across, SDL_GameControllerAxis down) const;

  std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_;
  SDL_JoystickID id_;
  input::DeadZone left_zone_;
  input::DeadZone right_zone_;
  std::array<bool, 2> trigger_pulled_;
};

/// The pads that are plugged in, and which of them this window obeys.
/// If SDL cannot reach pads at all there are none, and the keyboard still works.
class Gamepads {
 public:
  explicit Gamepads(std::optional<std::size_t> own_index);

  /// Call it when a pad comes or goes.
  void rescan();

  /// Give it every motion, also of pads that this window does not obey now: it may later.
  std::optional<bool> pulls_trigger(const SDL_ControllerAxisEvent& motion);

  /// See input::owns_pad. The pointers last until the next rescan.
  std::vector<Gamepad*> owned(bool focused);
  Gamepad* owned(SDL_JoystickID id, bool focused);  ///< null if that pad is not among them

 private:
  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::optional<std::size_t> own_index_;
  std::vector<Gamepad> pads_;  ///< in SDL's order, on which the windows of one machine agree
};

}  // namespace forestep::platform
