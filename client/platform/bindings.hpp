#pragma once

// Every control, in tables that both Devices and the on-screen help read.
// Keys are scancodes: places on the keyboard, whatever is printed on them.

#include <SDL.h>

#include <array>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>

namespace forestep::platform {

/// What the player asks of the application, as opposed to the hero.
enum class Command {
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
  quit,
};

/// Unused places hold SDL_SCANCODE_UNKNOWN, which is zero.
using Keys = std::array<SDL_Scancode, 2>;

inline constexpr SDL_GameControllerButton no_button = SDL_CONTROLLER_BUTTON_INVALID;

struct MoveBinding {
  glm::ivec2 direction;
  Keys keys;
};

inline constexpr auto move_bindings = std::to_array<MoveBinding>({
    {{0, 1}, {SDL_SCANCODE_W, SDL_SCANCODE_UP}},
    {{-1, 0}, {SDL_SCANCODE_A, SDL_SCANCODE_LEFT}},
    {{0, -1}, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN}},
    {{1, 0}, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}},
});

struct SkillBinding {
  int slot;
  Keys keys;
  int mouse_button;  ///< 0 for none
  SDL_GameControllerButton face_button;
  /// A shoulder button or a trigger leaves the right thumb free to aim.
  SDL_GameControllerButton shoulder_button;
  SDL_GameControllerAxis trigger = SDL_CONTROLLER_AXIS_INVALID;
};

inline constexpr auto skill_bindings = std::to_array<SkillBinding>({
    {1, {SDL_SCANCODE_1, SDL_SCANCODE_Q}, 0, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {2,
     {SDL_SCANCODE_2, SDL_SCANCODE_SPACE},
     SDL_BUTTON_RIGHT,
     SDL_CONTROLLER_BUTTON_B,
     SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {3,
     {SDL_SCANCODE_3, SDL_SCANCODE_E},
     SDL_BUTTON_LEFT,
     SDL_CONTROLLER_BUTTON_X,
     no_button,
     SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
});

struct CommandBinding {
  Command command;
  std::string_view description;
  Keys keys;
  SDL_GameControllerButton button = no_button;
  bool repeats = false;  ///< while its key is held
};

/// In the order of Command.
inline constexpr auto command_bindings = std::to_array<CommandBinding>({
    {Command::help, "Help", {SDL_SCANCODE_H}, SDL_CONTROLLER_BUTTON_START},
    {Command::cycle_overlays, "Overlays", {SDL_SCANCODE_F1, SDL_SCANCODE_TAB}, SDL_CONTROLLER_BUTTON_BACK},
    {Command::next_prediction, "Next prediction mode", {SDL_SCANCODE_M}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {Command::previous_prediction,
     "Previous prediction mode",
     {SDL_SCANCODE_N},
     SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {Command::cycle_link, "Link profile", {SDL_SCANCODE_L}, SDL_CONTROLLER_BUTTON_Y},
    {Command::cycle_remote, "Strategy for other units", {SDL_SCANCODE_R}},
    {Command::next_panel, "Next panel", {SDL_SCANCODE_B}, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {Command::previous_panel, "Previous panel", {SDL_SCANCODE_V}},
    {Command::zoom_in,
     "Zoom in",
     {SDL_SCANCODE_EQUALS, SDL_SCANCODE_KP_PLUS},
     SDL_CONTROLLER_BUTTON_DPAD_UP,
     true},
    {Command::zoom_out,
     "Zoom out",
     {SDL_SCANCODE_MINUS, SDL_SCANCODE_KP_MINUS},
     SDL_CONTROLLER_BUTTON_DPAD_DOWN,
     true},
    {Command::ghosts, "Ghosts", {SDL_SCANCODE_G}},
    {Command::freeze, "Freeze the picture", {SDL_SCANCODE_F}},
    {Command::step_back, "Step back", {SDL_SCANCODE_COMMA}, no_button, true},
    {Command::step_forward, "Step forward", {SDL_SCANCODE_PERIOD}, no_button, true},
    {Command::next_unit, "Pick the next unit", {SDL_SCANCODE_U}},
    {Command::autopilot, "Autopilot", {SDL_SCANCODE_P}, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {Command::quit, "Quit", {SDL_SCANCODE_ESCAPE}},
});

constexpr const CommandBinding& binding_of(Command command) {
  return command_bindings[static_cast<std::size_t>(command)];
}

/// What is printed on the key in the player's layout: "Z" for SDL_SCANCODE_W on AZERTY. It needs an open
/// Window.
std::string key_label(SDL_Scancode key);

/// "WASD", or whatever those four keys are called.
std::string move_keys_label();

/// Every way to do it, such as "F1 / Tab". Empty if the device has none.
std::string keyboard_label(const CommandBinding& binding);
std::string keyboard_label(const SkillBinding& binding);
std::string pad_label(const CommandBinding& binding);
std::string pad_label(const SkillBinding& binding);

}  // namespace forestep::platform
