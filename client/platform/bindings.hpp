#pragma once

// Every control, in one list that Devices, the on-screen hints and the settings all read.
// Keys are scancodes: places on the keyboard, whatever is printed on them.

#include <SDL.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace forestep::platform {

/// Whatever a key or a button can be bound to.
enum class Action {
  move_up,
  move_left,
  move_down,
  move_right,

  attack,
  farm,
  skill_1,
  skill_2,
  skill_3,
  spell,
  item,
  cancel,
  learn,
  recall,
  quick_buy,
  shop,
  scoreboard,
  ping,
  chat,
  pause,
  hold_practice,

  go,
  attack_move,
  stop,
  centre_camera,
  // These are added to the keys from `skill_1` to `item`.
  mouse_skill_1,
  mouse_skill_2,
  mouse_skill_3,
  mouse_spell,
  mouse_item,

  cast_1,
  cast_2,
  cast_3,
  quit,

  play_or_pause,
  seek_back,
  seek_forward,
  frame_back,
  frame_forward,
  slower,
  faster,
  previous_hero,
  next_hero,
  free_camera,
  cycle_fog,
  show_scores,
  players_view,
  take_over,
  watch_menu,

  help,
  cycle_overlays,
  next_prediction,
  previous_prediction,
  cycle_link,
  cycle_remote,
  next_panel,
  previous_panel,
  zoom_in,
  zoom_out,
  ghosts,
  freeze,
  step_back,
  step_forward,
  next_unit,
  autopilot,
  reload_content,
};

/// Where a binding counts.
enum class Scope {
  always,
  match,  ///< on maps with teams
  mouse,  ///< likewise, in the mouse scheme, where it wins over the keys for moving and casting
  study,  ///< on maps without
  watch,  ///< for a spectator and in a replay
  tool,   ///< everywhere, but only by the inputs that no other binding has there
};

/// Pads have the same buttons under different names.
enum class PadKind { xbox, playstation, nintendo };
PadKind pad_kind_of(SDL_GameControllerType type);
/// Of the first pad that is plugged in.
PadKind first_pad_kind();

/// All that decides what a key means, and what a button is called.
struct Situation {
  Scope scope = Scope::study;  ///< match, study or watch
  bool by_mouse = false;       ///< the mouse scheme, which only a match has
  bool has_tools = true;       ///< otherwise no key changes how the match is shown, sent or played
  bool on_autopilot = false;   ///< then its key ends it, even without the tools
  bool browses = false;        ///< a panel takes steps while the hero walks on
  PadKind pad = PadKind::xbox;
  bool operator==(const Situation&) const = default;
};

/// One key or button.
struct Button {
  enum class Device { key, mouse, pad_button, pad_trigger };

  Device device = Device::key;
  int code = 0;  ///< SDL's scancode, mouse button, controller button or controller axis

  [[nodiscard]] bool is_on_pad() const { return device >= Device::pad_button; }
  bool operator==(const Button&) const = default;
};

struct ActionBinding {
  Action action;
  std::string_view name;  ///< in the settings file
  std::string_view description;
  Scope scope;
  std::vector<Button> inputs;
  bool repeats = false;  ///< while its key is held

  /// Its release counts too.
  [[nodiscard]] bool is_held() const { return scope == Scope::match || scope == Scope::mouse; }
};

class Bindings {
 public:
  static constexpr std::size_t max_inputs = 8;  ///< of one action

  /// The defaults.
  Bindings();

  /// In the order of Action.
  [[nodiscard]] std::span<const ActionBinding> all() const { return list_; }
  [[nodiscard]] const ActionBinding& of(Action action) const {
    return list_[static_cast<std::size_t>(action)];
  }

  /// Gives the action these inputs and no others, and takes them from any action that would clash.
  void assign(Action action, std::span<const Button> inputs);

  /// Likewise, but replaces only the action's inputs on the pad, or only those off it.
  void rebind(Action action, Button input);

  /// The action that `assign` would take this input from.
  [[nodiscard]] std::optional<Action> rival_of(Action action, Button input) const;
  /// As `rebind`, but the rival gets what the action gives up.
  void swap(Action action, Button input);

  /// With only the inputs that count in a match, the study or watching, so that each has one meaning.
  [[nodiscard]] Bindings in_effect(const Situation& situation) const;
  [[nodiscard]] Bindings in_effect(Scope scope) const { return in_effect(Situation{scope}); }
  /// That these are in effect for.
  [[nodiscard]] const Situation& situation() const { return situation_; }

  [[nodiscard]] const ActionBinding* find(Button input) const;

 private:
  std::vector<Button>& inputs_of(Action action) { return list_[static_cast<std::size_t>(action)].inputs; }
  void put_tools_away();
  void give_way_to_tools();
  void lay_mouse_scheme_over();

  std::vector<ActionBinding> list_;
  Situation situation_;
};

/// The key or button that this event presses, if any.
std::optional<Button> pressed_input(const SDL_Event& event);

/// For the settings file, alike in every layout: "key:Left Shift", "mouse:left", "pad:lefttrigger".
std::string name_of(Button input);
std::optional<Button> input_named(std::string_view name);

/// What is printed on it in the player's layout: "Z" for SDL_SCANCODE_W on AZERTY. It needs an open Window.
std::string label_of(Button input, PadKind pad = first_pad_kind());
/// The same for a key that types `symbol`. Keyboards for other scripts have Latin letters too, so those
/// count.
std::string key_label(SDL_Scancode key, SDL_Keycode symbol);

/// Every way to do it, such as "F1 / Tab". Empty if the device has none.
std::string keyboard_label(const ActionBinding& binding);
std::string pad_label(const ActionBinding& binding, PadKind pad = first_pad_kind());

/// The first way on the device in use, else on the other.
std::string glyph_of(const ActionBinding& binding, bool uses_pad, PadKind pad = PadKind::xbox);

/// "WASD", or whatever those four keys are called.
std::string move_keys_label(const Bindings& bindings);

}  // namespace forestep::platform
