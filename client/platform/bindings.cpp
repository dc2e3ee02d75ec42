#include "client/platform/bindings.hpp"

#include <algorithm>
#include <array>

namespace forestep::platform {
namespace {

/// From SDL_BUTTON_LEFT on.
constexpr std::array<std::string_view, 5> mouse_names{"left", "middle", "right", "x1", "x2"};
constexpr std::array<std::string_view, 5> mouse_labels{"Left click", "Middle click", "Right click", "Mouse 4",
                                                       "Mouse 5"};

bool is_mouse_button(int code) {
  return code >= 1 && code <= int{mouse_names.size()};
}

bool is_trigger(int axis) {
  return axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
}

/// Commands of a match and of watching share inputs with the study's and the tools', and win in their scope.
bool clash(Scope a, Scope b) {
  const auto family = [](Scope scope) { return scope == Scope::tool ? Scope::study : scope; };
  return a == Scope::always || b == Scope::always || family(a) == family(b);
}

std::string_view button_label(int button) {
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
    default: return "Button";
  }
}

std::string key_label(SDL_Scancode key) {
  if (key == SDL_SCANCODE_RETURN) return "Enter";
  if (key == SDL_SCANCODE_LSHIFT) return "Shift";
  if (key == SDL_SCANCODE_LCTRL) return "Ctrl";
  if (key == SDL_SCANCODE_ESCAPE) return "Esc";
  // Every layout prints digits on the top row, even those that need Shift to type them.
  const bool is_digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
  const std::string name = is_digit ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  return name.empty() ? SDL_GetScancodeName(key) : name;
}

std::string labels_of(const ActionBinding& binding, bool on_pad) {
  std::string text;
  for (const Button input : binding.inputs) {
    if (input.is_on_pad() == on_pad) text += (text.empty() ? "" : " / ") + label_of(input);
  }
  return text;
}

}  // namespace

void Bindings::assign(Action action, std::span<const Button> inputs) {
  const std::vector<Button> wanted(inputs.begin(), inputs.end());  // they may be a binding's own
  ActionBinding& changed = list_[static_cast<std::size_t>(action)];
  changed.inputs.clear();
  for (const Button input : wanted) {
    if (changed.inputs.size() == max_inputs) break;
    for (ActionBinding& other : list_) {
      if (clash(other.scope, changed.scope)) std::erase(other.inputs, input);
    }
    changed.inputs.push_back(input);
  }
}

void Bindings::rebind(Action action, Button input) {
  std::vector<Button> inputs{input};
  for (const Button kept : of(action).inputs) {
    if (kept.is_on_pad() != input.is_on_pad()) inputs.push_back(kept);
  }
  assign(action, inputs);
}

Bindings Bindings::in_effect(Scope scope) const {
  Bindings result = *this;
  for (ActionBinding& binding : result.list_) {
    if (binding.scope != scope && binding.scope != Scope::always && binding.scope != Scope::tool)
      binding.inputs.clear();
  }
  for (ActionBinding& binding : result.list_) {
    // The tools come last in the list, so any other binding is found first.
    std::vector<Button> kept;
    for (const Button input : binding.inputs) {
      if (result.find(input) == &binding) kept.push_back(input);
    }
    binding.inputs = kept;
  }
  return result;
}

const ActionBinding* Bindings::find(Button input) const {
  for (const ActionBinding& binding : list_) {
    if (std::ranges::count(binding.inputs, input) > 0) return &binding;
  }
  return nullptr;
}

std::optional<Button> pressed_input(const SDL_Event& event) {
  using Device = Button::Device;
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0 &&
      *SDL_GetScancodeName(event.key.keysym.scancode) != '\0')
    return Button{Device::key, event.key.keysym.scancode};
  if (event.type == SDL_MOUSEBUTTONDOWN && is_mouse_button(event.button.button))
    return Button{Device::mouse, event.button.button};
  if (event.type == SDL_CONTROLLERBUTTONDOWN) return Button{Device::pad_button, event.cbutton.button};
  if (event.type == SDL_CONTROLLERAXISMOTION && is_trigger(event.caxis.axis) &&
      event.caxis.value > SDL_JOYSTICK_AXIS_MAX / 2)
    return Button{Device::pad_trigger, event.caxis.axis};
  return std::nullopt;
}

std::string name_of(Button input) {
  const auto on_pad = [](const char* name) { return std::string("pad:") + (name != nullptr ? name : ""); };
  switch (input.device) {
    case Button::Device::key:
      return std::string("key:") + SDL_GetScancodeName(static_cast<SDL_Scancode>(input.code));
    case Button::Device::mouse: return "mouse:" + std::string(mouse_names.at(input.code - 1));
    case Button::Device::pad_button:
      return on_pad(SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(input.code)));
    default:
      return on_pad(SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(input.code)));
  }
}

std::optional<Button> input_named(std::string_view name) {
  using Device = Button::Device;
  const std::string rest(name.substr(name.find(':') + 1));
  if (name.starts_with("key:")) {
    if (const SDL_Scancode key = SDL_GetScancodeFromName(rest.c_str()); key != SDL_SCANCODE_UNKNOWN)
      return Button{Device::key, key};
  } else if (name.starts_with("mouse:")) {
    const int button = 1 + static_cast<int>(std::ranges::find(mouse_names, rest) - mouse_names.begin());
    if (is_mouse_button(button)) return Button{Device::mouse, button};
  } else if (name.starts_with("pad:")) {
    if (const int button = SDL_GameControllerGetButtonFromString(rest.c_str()); button >= 0)
      return Button{Device::pad_button, button};
    if (const int axis = SDL_GameControllerGetAxisFromString(rest.c_str()); is_trigger(axis))
      return Button{Device::pad_trigger, axis};
  }
  return std::nullopt;
}

std::string label_of(Button input) {
  switch (input.device) {
    case Button::Device::key: return key_label(static_cast<SDL_Scancode>(input.code));
    case Button::Device::mouse: return std::string(mouse_labels.at(input.code - 1));
    case Button::Device::pad_button: return std::string(button_label(input.code));
    default: return input.code == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "LT" : "RT";
  }
}

std::string keyboard_label(const ActionBinding& binding) {
  return labels_of(binding, false);
}

std::string pad_label(const ActionBinding& binding) {
  return labels_of(binding, true);
}

std::string glyph_of(const ActionBinding& binding, bool uses_pad) {
  if (binding.inputs.empty()) return "";
  const auto input = std::ranges::find(binding.inputs, uses_pad, &Button::is_on_pad);
  return label_of(input != binding.inputs.end() ? *input : binding.inputs.front());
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
