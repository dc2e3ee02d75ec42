#include "client/platform/devices.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace forestep::platform {
namespace {

bool holds(const Keys& keys, SDL_Scancode key) {
  return key != SDL_SCANCODE_UNKNOWN && std::ranges::find(keys, key) != keys.end();
}

glm::vec2 first_tilted(glm::vec2 first, glm::vec2 second) {
  return first != input::centred ? first : second;
}

}  // namespace

void Devices::handle(const SDL_Event& event, Capture capture) {
  switch (event.type) {
    case SDL_QUIT: closed_ = true; break;
    case SDL_WINDOWEVENT: on_window(event.window); break;
    case SDL_KEYDOWN:
      if (!capture.keys) on_key_down(event.key);
      break;
    case SDL_KEYUP: keys_.release(event.key.keysym.scancode); break;
    case SDL_MOUSEMOTION: pointer_ = glm::vec2{event.motion.x, event.motion.y}; break;
    case SDL_MOUSEBUTTONDOWN:
      if (!capture.mouse && focused_) on_click(event.button);
      break;
    case SDL_MOUSEWHEEL:
      if (!capture.mouse) on_wheel(event.wheel);
      break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED: pads_.rescan(); break;
    case SDL_CONTROLLERBUTTONDOWN: on_pad_button(event.cbutton); break;
    case SDL_CONTROLLERAXISMOTION: on_pad_axis(event.caxis); break;
    default: break;
  }
}

Controls Devices::poll(glm::vec2 mouse_aim) {
  Controls controls{.commands = std::exchange(commands_, {})};
  glm::vec2 pad_stick = input::centred;
  for (Gamepad* pad : pads_.owned(focused_)) {
    pad_stick = first_tilted(pad_stick, pad->left_stick());
    controls.pad_aim = first_tilted(controls.pad_aim, pad->right_stick());
    if (controls.pad_name.empty()) controls.pad_name = pad->name();
  }
  if (pad_stick != input::centred) uses_pad_ = true;
  controls.uses_pad = uses_pad_ && !controls.pad_name.empty();

  input::Intent& intent = controls.intent;
  intent.stick = first_tilted(first_tilted(keys_.poll(), virtual_zone_.filter(virtual_tilt_)), pad_stick);
  for (const PressedSkill& skill : std::exchange(skills_, {})) {
    intent.casts.push_back({skill.slot, skill.aim.value_or(mouse_aim)});
  }
  intent.quit = closed_;
  controls.touched = intent.stick != input::centred || !intent.casts.empty();
  return controls;
}

void Devices::on_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_CLOSE) closed_ = true;
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    // The releases will go to another window.
    focused_ = false;
    keys_.release_all();
    virtual_tilt_ = input::centred;
  }
}

void Devices::on_key_down(const SDL_KeyboardEvent& event) {
  const SDL_Scancode key = event.keysym.scancode;
  const bool is_repeat = event.repeat != 0;
  uses_pad_ = false;
  for (const MoveBinding& binding : move_bindings) {
    if (holds(binding.keys, key) && !is_repeat) keys_.press(key, binding.direction);
  }
  if ((event.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) return;  // Alt+Tab is the desktop's
  for (const SkillBinding& binding : skill_bindings) {
    if (holds(binding.keys, key) && !is_repeat) cast(binding.slot);
  }
  for (const CommandBinding& binding : command_bindings) {
    if (holds(binding.keys, key) && (!is_repeat || binding.repeats)) issue(binding.command);
  }
}

void Devices::on_click(const SDL_MouseButtonEvent& event) {
  pointer_ = glm::vec2{event.x, event.y};
  uses_pad_ = false;
  for (const SkillBinding& binding : skill_bindings) {
    if (binding.mouse_button == event.button) cast(binding.slot);
  }
}

void Devices::on_wheel(const SDL_MouseWheelEvent& event) {
  const int notches = std::min(std::abs(event.y), int{max_commands_per_picture});
  for (int notch = 0; notch < notches; ++notch) issue(event.y > 0 ? Command::zoom_in : Command::zoom_out);
}

void Devices::on_pad_button(const SDL_ControllerButtonEvent& event) {
  Gamepad* const pad = owned_pad(event.which);
  if (pad == nullptr) return;
  uses_pad_ = true;
  for (const SkillBinding& binding : skill_bindings) {
    if (binding.face_button == event.button || binding.shoulder_button == event.button)
      cast(binding.slot, pad);
  }
  for (const CommandBinding& binding : command_bindings) {
    if (binding.button == event.button) issue(binding.command);
  }
}

void Devices::on_pad_axis(const SDL_ControllerAxisEvent& event) {
  const bool is_pull = pads_.pulls_trigger(event);
  Gamepad* const pad = owned_pad(event.which);
  if (pad == nullptr || !is_pull) return;
  uses_pad_ = true;
  for (const SkillBinding& binding : skill_bindings) {
    if (binding.trigger == event.axis) cast(binding.slot, pad);
  }
}

Gamepad* Devices::owned_pad(SDL_JoystickID id) {
  for (Gamepad* pad : pads_.owned(focused_)) {
    if (pad->id() == id) return pad;
  }
  return nullptr;
}

void Devices::cast(int slot, Gamepad* pad) {
  if (skills_.size() == max_casts_per_picture) return;
  skills_.push_back({slot});
  if (pad != nullptr) skills_.back().aim = first_tilted(pad->right_stick(), pad->left_stick());
}

void Devices::issue(Command command) {
  if (commands_.size() < max_commands_per_picture) commands_.push_back(command);
}

}  // namespace forestep::platform
