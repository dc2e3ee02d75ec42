#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <vector>

#include "client/input/intent.hpp"
#include "client/input/stick.hpp"
#include "client/platform/bindings.hpp"
#include "client/platform/gamepads.hpp"

namespace forestep::platform {

/// What the user interface keeps for itself, and the game must not act on.
struct Capture {
  bool mouse = false;  ///< the pointer is over a panel, or drags a widget
  bool keys = false;   ///< a text field is being edited; no other widget takes keys
};

/// An action's first input has gone down, or its last has come up.
struct Edge {
  Action action;
  bool is_press = true;

  bool operator==(const Edge&) const = default;
};

/// What a key or a pad's button means in a menu. These cannot be rebound; a match has all but the last.
enum class MenuKey { up, left, down, right, accept, back, erase, finish };

/// Of those that a match has.
std::optional<MenuKey> menu_key_of(Button input);

/// The way in which a stick is mostly tilted.
MenuKey menu_key_toward(glm::vec2 tilt);

/// What the devices said since the last picture.
struct Controls {
  input::Intent intent;  ///< `quit` is set when the window is closed
  std::vector<Action> actions;
  std::string pad_name;  ///< of a pad that this window obeys; empty if there is none
  /// A pad was used more recently than keys or mouse, so hints should name its buttons.
  bool uses_pad = false;
  glm::vec2 pad_aim{0};  ///< the right stick: zero, or as long as it is tilted past its dead zone, up to 1

  std::vector<Edge> edges;  ///< of the actions of a match, in order
  std::vector<MenuKey> menu_keys;
  std::optional<glm::vec2> pointer;
  bool pointer_is_on_panel = false;
  bool pointer_has_left = false;  ///< the window, or the window has lost the focus

  bool by_mouse = false;  ///< the mouse scheme is in effect, and no pad is in use
  glm::vec2 pan{0};       ///< in that scheme, the keys for moving move the camera
  bool by_touch = false;  ///< then `pad_aim` is the drag from a skill's button
};

/// Keyboard, mouse, gamepads and the on-screen joystick. Give it every SDL event, then poll once a picture.
class Devices {
 public:
  static constexpr std::size_t max_casts_per_picture = 8;
  static constexpr std::size_t max_actions_per_picture = 32;

  /// `own_pad` is the pad that this window keeps when there are several.
  explicit Devices(bool focused, std::optional<std::size_t> own_pad = std::nullopt)
      : pads_(own_pad), focused_(focused) {}

  void handle(const SDL_Event& event, Capture capture = {});

  void set_bindings(Bindings bindings);

  /// How far a pad's stick must tilt to count, as a share of its full tilt.
  void set_dead_zone(float radius);

  /// Chooses between the controls of a match, of the study and of watching. Its `pad` is ignored, for that of
  /// the pad in use.
  void set_situation(Situation situation);

  /// The player has closed the window.
  [[nodiscard]] bool is_closed() const { return closed_; }

  /// Those that count now.
  [[nodiscard]] const Bindings& bindings() const { return in_effect_; }

  /// The on-screen joystick's tilt: y north, full length 1. It holds until set again or the focus is lost.
  void set_virtual_stick(glm::vec2 tilt) { virtual_tilt_ = tilt; }

  /// `mouse_aim` points from the hero to the ground under the pointer. Keys and clicks cast along it.
  Controls poll(glm::vec2 mouse_aim);

  /// In points from the window's top left; empty until the pointer has been over the window.
  [[nodiscard]] std::optional<glm::vec2> pointer() const { return pointer_; }

 private:
  /// A cast with no aim yet goes toward the pointer.
  struct PressedSkill {
    int slot = 1;
    std::optional<glm::vec2> aim;
  };

  void on_window(const SDL_WindowEvent& event);
  void on_key_down(const SDL_KeyboardEvent& event);
  void on_click(const SDL_MouseButtonEvent& event);
  void on_wheel(const SDL_MouseWheelEvent& event);
  void on_pad_axis(const SDL_ControllerAxisEvent& event);

  void press(Button input, Gamepad* pad = nullptr);
  void release(Button input);
  void release_all();
  void call_off();
  [[nodiscard]] std::optional<MenuKey> step_of(Button input) const;
  void step(MenuKey taken);
  void step_by_stick(glm::vec2 stick);
  [[nodiscard]] bool is_held(Action action) const;

  void cast(int slot, Gamepad* pad = nullptr);
  void issue(Action action);

  Bindings bindings_;
  Bindings in_effect_ = bindings_.in_effect(Scope::study);
  Situation situation_;
  std::optional<SDL_JoystickID> last_pad_;
  float dead_zone_ = input::DeadZone::leave_radius;
  std::vector<std::pair<Button, Action>> held_;
  std::vector<Edge> edges_;
  std::vector<MenuKey> menu_keys_;
  std::optional<MenuKey> stick_step_;
  Gamepads pads_;
  bool focused_;
  input::KeyStick keys_;
  glm::vec2 virtual_tilt_{0};
  input::DeadZone virtual_zone_;
  std::optional<glm::vec2> pointer_;
  std::vector<PressedSkill> skills_;
  std::vector<Action> actions_;
  bool pointer_is_on_panel_ = false;
  bool pointer_has_left_ = false;
  bool uses_pad_ = false;
  bool closed_ = false;
};

}  // namespace forestep::platform
