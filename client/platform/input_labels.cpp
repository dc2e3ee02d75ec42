// What keys and buttons are called on the screen.

#include <algorithm>
#include <array>

#include "client/platform/bindings.hpp"

namespace forestep::platform {
namespace {

/// From SDL_BUTTON_LEFT on.
constexpr std::array<std::string_view, 5> mouse_labels{"Left click", "Middle click", "Right click", "Mouse 4",
                                                       "Mouse 5"};

std::string_view pad_input_label(Button input, PadKind pad) {
  const auto by_kind = [pad](std::string_view xbox, std::string_view playstation, std::string_view nintendo) {
    return std::array{xbox, playstation, nintendo}[static_cast<std::size_t>(pad)];
  };
  if (input.device == Button::Device::pad_trigger)
    return input.code == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? by_kind("LT", "L2", "ZL")
                                                         : by_kind("RT", "R2", "ZR");
  // SDL reports a Nintendo pad's face buttons by their letters, not by their places.
  switch (input.code) {
    case SDL_CONTROLLER_BUTTON_A: return by_kind("A", "×", "A");
    case SDL_CONTROLLER_BUTTON_B: return by_kind("B", "○", "B");
    case SDL_CONTROLLER_BUTTON_X: return by_kind("X", "□", "X");
    case SDL_CONTROLLER_BUTTON_Y: return by_kind("Y", "△", "Y");
    case SDL_CONTROLLER_BUTTON_BACK: return by_kind("Back", "Share", "–");
    case SDL_CONTROLLER_BUTTON_START: return by_kind("Start", "Options", "+");
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return "L3";
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return "R3";
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return by_kind("LB", "L1", "L");
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return by_kind("RB", "R1", "R");
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return "D-pad ↑";
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return "D-pad ↓";
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return "D-pad ←";
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return "D-pad →";
    default: return "Button";
  }
}

bool is_of_another_script(SDL_Keycode symbol) {
  constexpr SDL_Keycode last_latin_letter = 0x24F;
  return symbol > last_latin_letter && (symbol & SDLK_SCANCODE_MASK) == 0;
}

std::string labels_of(const ActionBinding& binding, bool on_pad, PadKind pad = {}) {
  std::string text;
  for (const Button input : binding.inputs) {
    if (input.is_on_pad() == on_pad) text += (text.empty() ? "" : " / ") + label_of(input, pad);
  }
  return text;
}

}  // namespace

PadKind pad_kind_of(SDL_GameControllerType type) {
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadKind::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadKind::nintendo;
    default: return PadKind::xbox;
  }
}

PadKind first_pad_kind() {
  for (int device = 0; SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0 && device < SDL_NumJoysticks(); ++device) {
    if (SDL_IsGameController(device) == SDL_TRUE) return pad_kind_of(SDL_GameControllerTypeForIndex(device));
  }
  return PadKind::xbox;
}

std::string key_label(SDL_Scancode key, SDL_Keycode symbol) {
  if (key == SDL_SCANCODE_RETURN) return "Enter";
  if (key == SDL_SCANCODE_LSHIFT) return "Shift";
  if (key == SDL_SCANCODE_LCTRL) return "Ctrl";
  if (key == SDL_SCANCODE_ESCAPE) return "Esc";
  // Every layout prints digits on the top row, even those that need Shift to type them.
  const bool is_digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
  const std::string name = is_digit || is_of_another_script(symbol) ? "" : SDL_GetKeyName(symbol);
  return name.empty() ? SDL_GetScancodeName(key) : name;
}

std::string label_of(Button input, PadKind pad) {
  if (input.is_on_pad()) return std::string(pad_input_label(input, pad));
  if (input.device == Button::Device::mouse) return std::string(mouse_labels.at(input.code - 1));
  const auto key = static_cast<SDL_Scancode>(input.code);
  // Such a layout moves its punctuation too, so its own labels would name two keys alike.
  const bool goes_by_latin = is_of_another_script(SDL_GetKeyFromScancode(SDL_SCANCODE_A));
  return key_label(key, goes_by_latin ? SDLK_UNKNOWN : SDL_GetKeyFromScancode(key));
}

std::string keyboard_label(const ActionBinding& binding) {
  return labels_of(binding, false);
}

std::string pad_label(const ActionBinding& binding, PadKind pad) {
  return labels_of(binding, true, pad);
}

std::string glyph_of(const ActionBinding& binding, bool uses_pad, PadKind pad) {
  if (binding.inputs.empty()) return "";
  const auto input = std::ranges::find(binding.inputs, uses_pad, &Button::is_on_pad);
  return label_of(input != binding.inputs.end() ? *input : binding.inputs.front(), pad);
}

std::string move_keys_label(const Bindings& bindings) {
  std::string label;
  for (const ActionBinding& binding : bindings.all()) {
    if (binding.scope != Scope::always) continue;
    const std::string glyph = glyph_of(binding, false);
    label += (glyph.size() > 2 && !label.empty() ? " " : "") + glyph;
  }
  return label;
}

}  // namespace forestep::platform
