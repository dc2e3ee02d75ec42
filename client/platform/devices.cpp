#include "client/platform/devices.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace forestep::platform {
namespace {

/// Tells inputs apart for a KeyStick.
int number_of(Button input) {
  return static_cast<int>(input.device) * SDL_NUM_SCANCODES + input.code;
}

glm::vec2 first_tilted(glm::vec2 first, glm::vec2 second) {
  return first != input::centred ? first : second;
}

}  // namespace

std::optional<MenuKey> menu_key_of(Button input) {
  using Device = Button::Device;
  struct Way {
    MenuKey step;
    SDL_Scancode key;
    SDL_Scancode other_key;
    SDL_GameControllerButton button;
  };
  static constexpr auto ways = std::to_array<Way>({
      {MenuKey::up, SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP},
      {MenuKey::left, SDL_SCANCODE_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
      {MenuKey::down, SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
      {MenuKey::right, SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
      {MenuKey::accept, SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_CONTROLLER_BUTTON_A},
      {MenuKey::back, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_B},
  });
  for (const Way& way : ways) {
    if (input == Button{Device::key, way.key} || input == Button{Device::key, way.other_key} ||
        input == Button{Device::pad_button, way.button})
      return way.step;
  }
  return std::nullopt;
}

MenuKey menu_key_toward(glm::vec2 tilt) {
  if (std::abs(tilt.x) > std::abs(tilt.y)) return tilt.x > 0 ? MenuKey::right : MenuKey::left;
  return tilt.y > 0 ? MenuKey::up : MenuKey::down;
}

void Devices::handle(const SDL_Event& event, Capture capture) {
  switch (event.type) {
    case SDL_QUIT: closed_ = true; break;
    case SDL_WINDOWEVENT: on_window(event.window); break;
    case SDL_KEYDOWN:
      if (!capture.keys) on_key_down(event.key);
      break;
    case SDL_KEYUP: release({Button::Device::key, event.key.keysym.scancode}); break;
    case SDL_MOUSEBUTTONUP: release({Button::Device::mouse, event.button.button}); break;
    case SDL_CONTROLLERBUTTONUP:
      if (pads_.owned(event.cbutton.which, focused_) != nullptr)
        release({Button::Device::pad_button, event.cbutton.button});
      break;
    case SDL_MOUSEMOTION:
      pointer_ = glm::vec2{event.motion.x, event.motion.y};
      pointer_is_on_panel_ = capture.mouse;
      pointer_has_left_ = false;
      break;
    case SDL_MOUSEBUTTONDOWN: {
      // A match's panels use only the left button, and the others mean something on its minimap.
      const bool passes_panels = situation_.scope == Scope::match && event.button.button != SDL_BUTTON_LEFT;
      pointer_is_on_panel_ = capture.mouse;
      if ((!capture.mouse || passes_panels) && focused_) on_click(event.button);
      break;
    }
    case SDL_MOUSEWHEEL:
      if (!capture.mouse) on_wheel(event.wheel);
      break;
    case SDL_CONTROLLERDEVICEADDED: pads_.rescan(); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.rescan();
      if (uses_pad_) release_all();
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      if (Gamepad* const pad = pads_.owned(event.cbutton.which, focused_))
        press({Button::Device::pad_button, event.cbutton.button}, pad);
      break;
    case SDL_CONTROLLERAXISMOTION: on_pad_axis(event.caxis); break;
    default: break;
  }
}

void Devices::set_bindings(Bindings bindings) {
  bindings_ = std::move(bindings);
  in_effect_ = bindings_.in_effect(situation_);
}

void Devices::set_dead_zone(float radius) {
  dead_zone_ = std::clamp(radius, 0.02F, 0.9F);
}

void Devices::set_situation(Situation situation) {
  SDL_GameController* const pad = last_pad_ ? SDL_GameControllerFromInstanceID(*last_pad_) : nullptr;
  situation.pad = pad != nullptr ? pad_kind_of(SDL_GameControllerGetType(pad)) : first_pad_kind();
  if (std::exchange(situation_, situation) != situation) in_effect_ = bindings_.in_effect(situation);
}

Controls Devices::poll(glm::vec2 mouse_aim) {
  Controls controls{.actions = std::exchange(actions_, {})};
  glm::vec2 pad_stick = input::centred;
  for (Gamepad* pad : pads_.owned(focused_)) {
    const glm::vec2 left = pad->left_stick(dead_zone_);
    if (left != input::centred) last_pad_ = pad->id();
    pad_stick = first_tilted(pad_stick, left);
    const float reach = std::max(0.05F, (pad->right_tilt() - dead_zone_) / (1 - dead_zone_));
    controls.pad_aim = first_tilted(controls.pad_aim, pad->right_stick(dead_zone_) * reach);
    if (controls.pad_name.empty()) controls.pad_name = pad->name();
  }
  if (pad_stick != input::centred || controls.pad_aim != input::centred) uses_pad_ = true;
  controls.uses_pad = uses_pad_ && !controls.pad_name.empty();
  step_by_stick(pad_stick);
  controls.edges = std::exchange(edges_, {});
  controls.menu_keys = std::exchange(menu_keys_, {});
  controls.pointer = pointer_;
  controls.pointer_is_on_panel = pointer_is_on_panel_;
  controls.pointer_has_left = pointer_has_left_ || !focused_;
  controls.by_mouse = in_effect_.situation().by_mouse && !controls.uses_pad;
  glm::vec2 keys = keys_.poll();
  if (in_effect_.situation().by_mouse) std::swap(keys, controls.pan);

  input::Intent& intent = controls.intent;
  intent.stick = first_tilted(first_tilted(keys, virtual_zone_.filter(virtual_tilt_)), pad_stick);
  for (const PressedSkill& skill : std::exchange(skills_, {})) {
    intent.casts.push_back({skill.slot, skill.aim.value_or(mouse_aim)});
  }
  intent.quit = closed_;
  return controls;
}

void Devices::on_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_CLOSE) closed_ = true;
  if (event.event == SDL_WINDOWEVENT_LEAVE) pointer_has_left_ = true;
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    // The releases will go to another window.
    focused_ = false;
    release_all();
    virtual_tilt_ = input::centred;
  }
}

void Devices::on_key_down(const SDL_KeyboardEvent& event) {
  const Button key{Button::Device::key, event.keysym.scancode};
  const ActionBinding* const binding = in_effect_.find(key);
  uses_pad_ = false;
  const bool moves = binding != nullptr && binding->scope == Scope::always;
  const bool may_have_control = binding != nullptr && binding->is_held();
  const int desktops = KMOD_ALT | KMOD_GUI | (may_have_control ? 0 : KMOD_CTRL);  // such as Alt+Tab
  // While a desktop shows its switcher it has the keys, and the focus is not lost until the choice is made.
  constexpr std::array switchers{SDL_SCANCODE_LALT, SDL_SCANCODE_RALT, SDL_SCANCODE_LGUI, SDL_SCANCODE_RGUI};
  if (binding == nullptr && std::ranges::count(switchers, key.code) > 0) call_off();
  if (!moves && (event.keysym.mod & desktops) != 0) return;
  if (const std::optional<MenuKey> taken = step_of(key);
      situation_.browses && event.repeat != 0 && taken && *taken <= MenuKey::right)
    step(*taken);
  if (event.repeat == 0 || (binding != nullptr && binding->repeats)) press(key);
}

void Devices::on_click(const SDL_MouseButtonEvent& event) {
  pointer_ = glm::vec2{event.x, event.y};
  uses_pad_ = false;
  press({Button::Device::mouse, event.button});
}

void Devices::on_wheel(const SDL_MouseWheelEvent& event) {
  const int notches = std::min(std::abs(event.y), int{max_actions_per_picture});
  for (int notch = 0; notch < notches; ++notch) issue(event.y > 0 ? Action::zoom_in : Action::zoom_out);
}

void Devices::on_pad_axis(const SDL_ControllerAxisEvent& event) {
  const std::optional<bool> is_pull = pads_.pulls_trigger(event);
  Gamepad* const pad = pads_.owned(event.which, focused_);
  if (pad == nullptr || !is_pull) return;
  const Button trigger{Button::Device::pad_trigger, event.axis};
  *is_pull ? press(trigger, pad) : release(trigger);
}

void Devices::press(Button input, Gamepad* pad) {
  static constexpr auto directions = std::to_array<glm::ivec2>({{0, 1}, {-1, 0}, {0, -1}, {1, 0}});
  if (pad != nullptr) {
    uses_pad_ = true;
    last_pad_ = pad->id();
  }
  if (const std::optional<MenuKey> taken = step_of(input)) {
    step(*taken);
    if (situation_.browses) return;
  }
  const ActionBinding* const binding = in_effect_.find(input);
  if (binding == nullptr) return;
  const Action action = binding->action;
  if (binding->scope == Scope::always) {
    keys_.press(number_of(input), directions[static_cast<std::size_t>(action)]);
  } else if (binding->is_held()) {
    if (edges_.size() >= max_actions_per_picture) return;
    if (!is_held(action)) edges_.push_back({action, true});
    if (std::ranges::count(held_, std::pair(input, action)) == 0) held_.emplace_back(input, action);
  } else if (action >= Action::cast_1 && action <= Action::cast_3) {
    cast(1 + static_cast<int>(action) - static_cast<int>(Action::cast_1), pad);
  } else {
    issue(action);
  }
}

void Devices::release(Button input) {
  keys_.release(number_of(input));
  const auto held = std::ranges::find(held_, input, &std::pair<Button, Action>::first);
  if (held == held_.end()) return;
  const Action action = held->second;
  held_.erase(held);
  if (!is_held(action)) edges_.push_back({action, false});
}

void Devices::release_all() {
  keys_.release_all();
  call_off();
  if (is_held(Action::go)) edges_.insert(edges_.end(), {{Action::stop, true}, {Action::stop, false}});
  while (!held_.empty()) release(held_.back().first);
}

/// Or a release would cast the skill that is being aimed. SDL makes up the releases first, and only then says
/// that the focus or the pad is gone, so those of this picture count too.
void Devices::call_off() {
  if ((held_.empty() && edges_.empty()) || edges_.size() >= 2 * max_actions_per_picture) return;
  edges_.insert(edges_.end(), {{Action::cancel, true}, {Action::cancel, false}});
}

/// While the hero walks on, it keeps its first key for each way, and the letters.
std::optional<MenuKey> Devices::step_of(Button input) const {
  if (!situation_.browses) return menu_key_of(input);
  if (input == Button{Button::Device::key, SDL_SCANCODE_BACKSPACE} ||
      input == Button{Button::Device::pad_button, SDL_CONTROLLER_BUTTON_Y})
    return MenuKey::erase;
  const ActionBinding* const binding = in_effect_.find(input);
  const bool is_letter = input.device == Button::Device::key && input.code <= SDL_SCANCODE_Z;
  const bool is_the_heros =
      binding != nullptr &&
      (binding->scope == Scope::always ? input == binding->inputs.front() && !in_effect_.situation().by_mouse
                                       : is_letter);
  return is_the_heros ? std::nullopt : menu_key_of(input);
}

bool Devices::is_held(Action action) const {
  return std::ranges::count(held_, action, &std::pair<Button, Action>::second) > 0;
}

void Devices::step(MenuKey taken) {
  if (menu_keys_.size() < max_actions_per_picture) menu_keys_.push_back(taken);
}

/// One step for each tilt.
void Devices::step_by_stick(glm::vec2 stick) {
  if (stick == input::centred) stick_step_.reset();
  if (stick == input::centred || stick_step_) return;
  stick_step_ = menu_key_toward(stick);
  if (!situation_.browses) step(*stick_step_);
}

void Devices::cast(int slot, Gamepad* pad) {
  if (skills_.size() == max_casts_per_picture) return;
  skills_.push_back({slot});
  if (pad != nullptr)
    skills_.back().aim = first_tilted(pad->right_stick(dead_zone_), pad->left_stick(dead_zone_));
}

void Devices::issue(Action action) {
  if (actions_.size() < max_actions_per_picture) actions_.push_back(action);
}

}  // namespace forestep::platform
