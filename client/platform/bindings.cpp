#include "client/platform/bindings.hpp"

#include <algorithm>
#include <array>

namespace forestep::platform {
namespace {

/// From SDL_BUTTON_LEFT on.
constexpr std::array<std::string_view, 5> mouse_names{"left", "middle", "right", "x1", "x2"};

bool is_mouse_button(int code) {
  return code >= 1 && code <= int{mouse_names.size()};
}

bool is_trigger(int axis) {
  return axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
}

/// Whether the mouse scheme has its own way to do it.
bool is_replaced_by_mouse(Action action) {
  return action <= Action::attack || (action >= Action::skill_1 && action <= Action::cancel);
}

/// Commands of a match and of watching share inputs with the study's and the tools', and win in their scope.
bool clash(const ActionBinding& a, const ActionBinding& b) {
  if ((a.scope == Scope::mouse) != (b.scope == Scope::mouse)) {
    const ActionBinding& other = a.scope == Scope::mouse ? b : a;
    return other.scope == Scope::match && !is_replaced_by_mouse(other.action);
  }
  const auto family = [](Scope scope) { return scope == Scope::tool ? Scope::study : scope; };
  return a.scope == Scope::always || b.scope == Scope::always || family(a.scope) == family(b.scope);
}

}  // namespace

void Bindings::assign(Action action, std::span<const Button> inputs) {
  const std::vector<Button> wanted(inputs.begin(), inputs.end());  // they may be a binding's own
  ActionBinding& changed = list_[static_cast<std::size_t>(action)];
  changed.inputs.clear();
  for (const Button input : wanted) {
    if (changed.inputs.size() == max_inputs) break;
    for (ActionBinding& other : list_) {
      if (clash(other, changed)) std::erase(other.inputs, input);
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

std::optional<Action> Bindings::rival_of(Action action, Button input) const {
  for (const ActionBinding& other : list_) {
    if (other.action != action && clash(other, of(action)) && std::ranges::count(other.inputs, input) > 0)
      return other.action;
  }
  return std::nullopt;
}

void Bindings::swap(Action action, Button input) {
  const Bindings before = *this;
  rebind(action, input);
  // A key for walking has a rival in each scope.
  for (const ActionBinding& rival : before.all()) {
    if (rival.action == action || rival.inputs == of(rival.action).inputs) continue;
    const std::vector<Button>& given_up = before.of(action).inputs;
    // A third action keeps what it has.
    const auto freed = std::ranges::find_if(given_up, [&](Button old) {
      return old.is_on_pad() == input.is_on_pad() && !rival_of(rival.action, old);
    });
    if (freed == given_up.end()) continue;
    std::vector<Button> inputs = rival.inputs;
    std::ranges::replace(inputs, input, *freed);
    assign(rival.action, inputs);
  }
}

void Bindings::put_tools_away() {
  using enum Action;
  constexpr std::array harmless{help, cycle_overlays, zoom_in, zoom_out, reload_content};
  for (ActionBinding& binding : list_) {
    const bool stays = std::ranges::count(harmless, binding.action) > 0 ||
                       (binding.action == autopilot && situation_.on_autopilot);
    if (binding.scope == Scope::tool && !stays) binding.inputs.clear();
  }
  // Its others are the scoreboard's, unless that has been moved.
  inputs_of(cycle_overlays).resize(std::min<std::size_t>(inputs_of(cycle_overlays).size(), 1));
}

/// These came after the tools, whose keys they share. Each has a second key.
void Bindings::give_way_to_tools() {
  using enum Action;
  const Bindings defaults;
  for (const Action action : {spell, item, hold_practice, mouse_spell, mouse_item}) {
    for (const Button input : defaults.of(action).inputs) {
      const auto has_it = [&](const ActionBinding& tool) {
        return tool.scope == Scope::tool && std::ranges::count(tool.inputs, input) > 0;
      };
      if (!input.is_on_pad() && std::ranges::any_of(list_, has_it)) std::erase(inputs_of(action), input);
    }
  }
}

void Bindings::lay_mouse_scheme_over() {
  for (ActionBinding& binding : list_) {
    if (binding.scope != Scope::mouse) continue;
    const std::vector<Button> inputs = binding.inputs;
    for (ActionBinding& other : list_)
      std::erase_if(other.inputs, [&](Button input) { return std::ranges::count(inputs, input) > 0; });
    const int cast = static_cast<int>(binding.action) - static_cast<int>(Action::mouse_skill_1);
    std::vector<Button>& gaining =
        inputs_of(cast < 0 ? binding.action : static_cast<Action>(static_cast<int>(Action::skill_1) + cast));
    gaining.insert(gaining.begin(), inputs.begin(), inputs.end());
  }
}

Bindings Bindings::in_effect(const Situation& situation) const {
  Bindings result = *this;
  result.situation_ = situation;
  const bool by_mouse = result.situation_.by_mouse = situation.by_mouse && situation.scope == Scope::match;
  for (ActionBinding& binding : result.list_) {
    const bool counts = binding.scope == situation.scope || binding.scope == Scope::always ||
                        binding.scope == Scope::tool || (binding.scope == Scope::mouse && by_mouse);
    if (!counts) binding.inputs.clear();
  }
  if (!situation.has_tools) result.put_tools_away();
  result.give_way_to_tools();
  result.lay_mouse_scheme_over();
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

}  // namespace forestep::platform
