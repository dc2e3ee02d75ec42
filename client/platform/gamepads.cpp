#include "client/platform/gamepads.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "client/input/pad_ownership.hpp"
#include "shared/core/text.hpp"

namespace forestep::platform {
namespace {

// Two levels, so that a trembling finger is one pull.
constexpr int trigger_pull_level = SDL_JOYSTICK_AXIS_MAX * 6 / 10;
constexpr int trigger_release_level = SDL_JOYSTICK_AXIS_MAX * 3 / 10;

bool is_pulled(SDL_GameController* controller, SDL_GameControllerAxis trigger) {
  return SDL_GameControllerGetAxis(controller, trigger) > trigger_pull_level;
}

}  // namespace

Gamepad::Gamepad(SDL_GameController* controller)
    : controller_(controller, SDL_GameControllerClose),
      id_(SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller))),
      // A pull that began on the screen before is not a new one.
      trigger_pulled_{is_pulled(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                      is_pulled(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)} {}

PadKind Gamepad::kind() const {
  return pad_kind_of(SDL_GameControllerGetType(controller_.get()));
}

std::string Gamepad::name() const {
  const char* const reported = SDL_GameControllerName(controller_.get());
  return reported != nullptr && *reported != '\0' ? printable(reported, 60) : "Gamepad";
}

glm::vec2 Gamepad::left_stick(float dead_zone) {
  return left_zone_.filter(tilt(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY), dead_zone);
}

glm::vec2 Gamepad::right_stick(float dead_zone) {
  return right_zone_.filter(tilt(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY), dead_zone);
}

float Gamepad::right_tilt() const {
  return std::min(1.0F, glm::length(tilt(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY)));
}

std::optional<bool> Gamepad::pulls_trigger(const SDL_ControllerAxisEvent& motion) {
  const bool is_right = motion.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
  if (!is_right && motion.axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT) return std::nullopt;
  bool& pulled = trigger_pulled_[is_right ? 1 : 0];
  const bool was_pulled = pulled;
  pulled = motion.value > (was_pulled ? trigger_release_level : trigger_pull_level);
  return pulled != was_pulled ? std::optional(pulled) : std::nullopt;
}

glm::vec2 Gamepad::tilt(SDL_GameControllerAxis across, SDL_GameControllerAxis down) const {
  return glm::vec2{SDL_GameControllerGetAxis(controller_.get(), across),
                   -SDL_GameControllerGetAxis(controller_.get(), down)} /
         float{SDL_JOYSTICK_AXIS_MAX};
}

Gamepads::Gamepads(std::optional<std::size_t> own_index) : own_index_(own_index) {
  rescan();
}

void Gamepads::rescan() {
  std::vector<Gamepad> present;
  for (int device = 0; subsystem_.started() && device < SDL_NumJoysticks(); ++device) {
    if (SDL_IsGameController(device) == SDL_FALSE) continue;
    const auto known = std::ranges::find(pads_, SDL_JoystickGetDeviceInstanceID(device), &Gamepad::id);
    if (known != pads_.end()) {
      present.push_back(std::move(*known));
    } else if (SDL_GameController* const controller = SDL_GameControllerOpen(device)) {
      present.emplace_back(controller);
    }
  }
  pads_ = std::move(present);
}

std::optional<bool> Gamepads::pulls_trigger(const SDL_ControllerAxisEvent& motion) {
  const auto pad = std::ranges::find(pads_, motion.which, &Gamepad::id);
  return pad != pads_.end() ? pad->pulls_trigger(motion) : std::nullopt;
}

std::vector<Gamepad*> Gamepads::owned(bool focused) {
  std::vector<Gamepad*> obeyed;
  for (std::size_t index = 0; index < pads_.size(); ++index) {
    if (input::owns_pad(index, pads_.size(), own_index_, focused)) obeyed.push_back(&pads_[index]);
  }
  return obeyed;
}

Gamepad* Gamepads::owned(SDL_JoystickID id, bool focused) {
  for (Gamepad* pad : owned(focused)) {
    if (pad->id() == id) return pad;
  }
  return nullptr;
}

}  // namespace forestep::platform
