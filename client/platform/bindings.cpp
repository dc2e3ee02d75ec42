#include "client/platform/bindings.hpp"

#include <initializer_list>

namespace forestep::platform {
namespace {

std::string alternatives(std::initializer_list<std::string_view> labels) {
  std::string text;
  for (const std::string_view label : labels) {
    if (!text.empty() && !label.empty()) text += " / ";
    text += label;
  }
  return text;
}

std::string_view button_label(SDL_GameControllerButton button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return "A";
    case SDL_CONTROLLER_BUTTON_B: return "B";
    case SDL_CONTROLLER_BUTTON_X: return "X";
    case SDL_CONTROLLER_BUTTON_Y: return "Y";
    case SDL_CONTROLLER_BUTTON_BACK: return "Back";
    case SDL_CONTROLLER_BUTTON_START: return "Start";
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return "L3";
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return "R3";
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return "LB";
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return "RB";
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return "D-pad up";
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return "D-pad down";
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return "D-pad left";
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return "D-pad right";
    default: return "";
  }
}

std::string_view trigger_label(SDL_GameControllerAxis trigger) {
  switch (trigger) {
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return "LT";
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return "RT";
    default: return "";
  }
}

std::string_view mouse_label(int button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return "Left click";
    case SDL_BUTTON_RIGHT: return "Right click";
    default: return "";
  }
}

}  // namespace

std::string key_label(SDL_Scancode key) {
  if (key == SDL_SCANCODE_UNKNOWN) return "";
  if (key == SDL_SCANCODE_ESCAPE) return "Esc";
  // Every layout prints digits on the top row, even those that need Shift to type them.
  const bool is_digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
  const std::string name = is_digit ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  return name.empty() ? SDL_GetScancodeName(key) : name;
}

std::string move_keys_label() {
  std::string label;
  for (const MoveBinding& binding : move_bindings) label += key_label(binding.keys[0]);
  return label;
}

std::string keyboard_label(const CommandBinding& binding) {
  return alternatives({key_label(binding.keys[0]), key_label(binding.keys[1])});
}

std::string keyboard_label(const SkillBinding& binding) {
  return alternatives(
      {key_label(binding.keys[0]), key_label(binding.keys[1]), mouse_label(binding.mouse_button)});
}

std::string pad_label(const CommandBinding& binding) {
  return std::string{button_label(binding.button)};
}

std::string pad_label(const SkillBinding& binding) {
  return alternatives({button_label(binding.face_button), button_label(binding.shoulder_button),
                       trigger_label(binding.trigger)});
}

}  // namespace forestep::platform
