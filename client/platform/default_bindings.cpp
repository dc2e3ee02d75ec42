#include "client/platform/bindings.hpp"

namespace forestep::platform {

Bindings::Bindings() {
  using enum Action;
  using enum Scope;
  using Device = Button::Device;
  const auto key = [](SDL_Scancode code) { return Button{Device::key, code}; };
  constexpr Button left_click{Device::mouse, SDL_BUTTON_LEFT};
  constexpr Button middle_click{Device::mouse, SDL_BUTTON_MIDDLE};
  constexpr Button right_click{Device::mouse, SDL_BUTTON_RIGHT};
  constexpr Button lt{Device::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT};
  constexpr Button rt{Device::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT};
  constexpr Button pad_a{Device::pad_button, SDL_CONTROLLER_BUTTON_A};
  constexpr Button pad_b{Device::pad_button, SDL_CONTROLLER_BUTTON_B};
  constexpr Button pad_x{Device::pad_button, SDL_CONTROLLER_BUTTON_X};
  constexpr Button pad_y{Device::pad_button, SDL_CONTROLLER_BUTTON_Y};
  constexpr Button lb{Device::pad_button, SDL_CONTROLLER_BUTTON_LEFTSHOULDER};
  constexpr Button rb{Device::pad_button, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
  constexpr Button back{Device::pad_button, SDL_CONTROLLER_BUTTON_BACK};
  constexpr Button start{Device::pad_button, SDL_CONTROLLER_BUTTON_START};
  constexpr Button l3{Device::pad_button, SDL_CONTROLLER_BUTTON_LEFTSTICK};
  constexpr Button r3{Device::pad_button, SDL_CONTROLLER_BUTTON_RIGHTSTICK};
  constexpr Button d_up{Device::pad_button, SDL_CONTROLLER_BUTTON_DPAD_UP};
  constexpr Button d_down{Device::pad_button, SDL_CONTROLLER_BUTTON_DPAD_DOWN};
  constexpr Button d_left{Device::pad_button, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
  constexpr Button d_right{Device::pad_button, SDL_CONTROLLER_BUTTON_DPAD_RIGHT};

  // What is aimed is on the shoulders and triggers, which leave the right thumb free for its stick.
  list_ = {
      {move_up, "move_up", "Move up", always, {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP)}},
      {move_left, "move_left", "Move left", always, {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT)}},
      {move_down, "move_down", "Move down", always, {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN)}},
      {move_right, "move_right", "Move right", always, {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT)}},
      {attack, "attack", "Attack, heroes first", match, {key(SDL_SCANCODE_SPACE), left_click, rt}},
      {farm, "farm", "Attack minions and towers", match, {key(SDL_SCANCODE_C), pad_a}},
      {skill_1, "skill_1", "First skill", match, {key(SDL_SCANCODE_Q), key(SDL_SCANCODE_1), lb}},
      {skill_2, "skill_2", "Second skill", match, {key(SDL_SCANCODE_E), key(SDL_SCANCODE_2), rb}},
      {skill_3, "skill_3", "Ultimate", match, {key(SDL_SCANCODE_R), key(SDL_SCANCODE_3), lt}},
      {spell, "spell", "Spell", match, {key(SDL_SCANCODE_F), key(SDL_SCANCODE_4), pad_x}},
      {item, "item", "Use the item", match, {key(SDL_SCANCODE_G), key(SDL_SCANCODE_5), r3}},
      {cancel, "cancel", "Cancel the aim", match, {key(SDL_SCANCODE_X), right_click, pad_b}},
      {learn,
       "learn",
       "Learn (hold, with a skill)",
       match,
       {key(SDL_SCANCODE_LSHIFT), key(SDL_SCANCODE_LCTRL), pad_y}},
      {recall, "recall", "Recall", match, {key(SDL_SCANCODE_B), d_down}},
      {quick_buy, "quick_buy", "Buy the suggested item", match, {key(SDL_SCANCODE_Z), d_up}},
      {shop, "shop", "Shop", match, {key(SDL_SCANCODE_T), d_right}},
      {scoreboard, "scoreboard", "Scoreboard (hold)", match, {key(SDL_SCANCODE_TAB), back}},
      {ping, "ping", "Ping (hold for more)", match, {key(SDL_SCANCODE_V), middle_click, l3}},
      {chat, "chat", "Chat", match, {key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_KP_ENTER), d_left}},
      {pause, "pause", "Menu", match, {key(SDL_SCANCODE_ESCAPE), start}},
      {hold_practice,
       "hold_practice",
       "Pause a practice",
       match,
       {key(SDL_SCANCODE_P), key(SDL_SCANCODE_PAUSE)}},

      {go, "go", "Move, or attack an enemy", mouse, {right_click}},
      {attack_move, "attack_move", "Attack-move", mouse, {key(SDL_SCANCODE_A), left_click}},
      {stop, "stop", "Stop", mouse, {key(SDL_SCANCODE_S)}},
      {centre_camera, "centre_camera", "Look at the hero", mouse, {key(SDL_SCANCODE_SPACE)}},
      {mouse_skill_1, "mouse_skill_1", "First skill", mouse, {key(SDL_SCANCODE_Q)}},
      {mouse_skill_2, "mouse_skill_2", "Second skill", mouse, {key(SDL_SCANCODE_W)}},
      {mouse_skill_3, "mouse_skill_3", "Ultimate", mouse, {key(SDL_SCANCODE_E)}},
      {mouse_spell, "mouse_spell", "Spell", mouse, {key(SDL_SCANCODE_D)}},
      {mouse_item, "mouse_item", "Use the item", mouse, {key(SDL_SCANCODE_F)}},
      {cast_1, "cast_1", "Skill 1", study, {key(SDL_SCANCODE_1), key(SDL_SCANCODE_Q), pad_a, lb}},
      {cast_2,
       "cast_2",
       "Skill 2",
       study,
       {key(SDL_SCANCODE_2), key(SDL_SCANCODE_SPACE), right_click, pad_b, rb}},
      {cast_3, "cast_3", "Skill 3", study, {key(SDL_SCANCODE_3), key(SDL_SCANCODE_E), left_click, pad_x, rt}},
      {quit, "quit", "Quit", study, {key(SDL_SCANCODE_ESCAPE)}},
      {play_or_pause,
       "play_or_pause",
       "Play or pause",
       watch,
       {key(SDL_SCANCODE_SPACE), key(SDL_SCANCODE_K), key(SDL_SCANCODE_P), pad_a}},
      {seek_back, "seek_back", "Ten seconds back", watch, {key(SDL_SCANCODE_J), lt}, true},
      {seek_forward, "seek_forward", "Ten seconds on", watch, {key(SDL_SCANCODE_L), rt}, true},
      {frame_back, "frame_back", "One frame back", watch, {key(SDL_SCANCODE_COMMA), d_left}, true},
      {frame_forward, "frame_forward", "One frame on", watch, {key(SDL_SCANCODE_PERIOD), d_right}, true},
      {slower, "slower", "Slower", watch, {key(SDL_SCANCODE_Z), d_down}},
      {faster, "faster", "Faster", watch, {key(SDL_SCANCODE_X), d_up}},
      {previous_hero, "previous_hero", "Previous hero", watch, {key(SDL_SCANCODE_Q), lb}},
      {next_hero, "next_hero", "Next hero", watch, {key(SDL_SCANCODE_E), rb}},
      {free_camera, "free_camera", "Follow or free camera", watch, {key(SDL_SCANCODE_C), pad_x}},
      {cycle_fog, "cycle_fog", "Whose fog", watch, {key(SDL_SCANCODE_V), pad_y}},
      {show_scores, "show_scores", "Scoreboard", watch, {key(SDL_SCANCODE_TAB), back}},
      {players_view, "players_view", "As the player saw it", watch, {key(SDL_SCANCODE_R), l3}},
      {take_over, "take_over", "Take over the hero", watch, {key(SDL_SCANCODE_T), pad_b}},
      {watch_menu, "watch_menu", "Menu", watch, {key(SDL_SCANCODE_ESCAPE), start}},
      {help, "help", "Help", tool, {key(SDL_SCANCODE_H), start}},
      {cycle_overlays,
       "cycle_overlays",
       "Overlays",
       tool,
       {key(SDL_SCANCODE_F1), key(SDL_SCANCODE_TAB), back}},
      {next_prediction, "next_prediction", "Next prediction mode", tool, {key(SDL_SCANCODE_M), d_right}},
      {previous_prediction,
       "previous_prediction",
       "Previous prediction mode",
       tool,
       {key(SDL_SCANCODE_N), d_left}},
      {cycle_link, "cycle_link", "Link profile", tool, {key(SDL_SCANCODE_L), pad_y}},
      {cycle_remote,
       "cycle_remote",
       "Strategy for other units",
       tool,
       {key(SDL_SCANCODE_R), key(SDL_SCANCODE_O)}},
      {next_panel,
       "next_panel",
       "Next panel",
       tool,
       {key(SDL_SCANCODE_B), key(SDL_SCANCODE_RIGHTBRACKET), r3}},
      {previous_panel,
       "previous_panel",
       "Previous panel",
       tool,
       {key(SDL_SCANCODE_V), key(SDL_SCANCODE_LEFTBRACKET)}},
      {zoom_in,
       "zoom_in",
       "Zoom in",
       tool,
       {key(SDL_SCANCODE_EQUALS), key(SDL_SCANCODE_KP_PLUS), d_up},
       true},
      {zoom_out,
       "zoom_out",
       "Zoom out",
       tool,
       {key(SDL_SCANCODE_MINUS), key(SDL_SCANCODE_KP_MINUS), d_down},
       true},
      {ghosts, "ghosts", "Ghosts", tool, {key(SDL_SCANCODE_G)}},
      {freeze, "freeze", "Freeze the picture", tool, {key(SDL_SCANCODE_F)}},
      {step_back, "step_back", "Step back", tool, {key(SDL_SCANCODE_COMMA)}, true},
      {step_forward, "step_forward", "Step forward", tool, {key(SDL_SCANCODE_PERIOD)}, true},
      {next_unit, "next_unit", "Pick the next unit", tool, {key(SDL_SCANCODE_U)}},
      {autopilot, "autopilot", "Autopilot", tool, {key(SDL_SCANCODE_P), l3}},
      {reload_content, "reload_content", "Practice: reload the map and heroes", tool, {key(SDL_SCANCODE_F5)}},
  };
}

}  // namespace forestep::platform
