#include "client/app/window_loop.hpp"

#include <utility>

#include "client/app/shortcuts.hpp"

namespace forestep::app {

WindowLoop::WindowLoop(platform::Window& window, Screen& screen, Client& client)
    : window_(window),
      screen_(screen),
      client_(client),
      devices_(window.has_focus(), client.options().flags.pad) {}

void WindowLoop::step() {
  platform::Controls controls = read_devices();
  obey(controls);
  if (has_teams_ == true) play_match(controls);
  const bool was_waiting = client_.history().empty();
  client_.step(controls.intent);
  if (was_waiting && !client_.history().empty() && !client_.options().flags.no_focus) window_.raise();
  if (window_.is_minimised()) return;
  screen_.draw(client_, controls);
  devices_.set_virtual_stick(has_teams_ == true ? screen_.match_hud.joystick_tilt()
                                                : screen_.hud.joystick_tilt());
  window_.present();
}

platform::Controls WindowLoop::read_devices() {
  ui::MatchHud& hud = screen_.match_hud;
  const bool has_teams = Screen::match_state(client_) && !screen_.holds_hero;
  if (std::exchange(has_teams_, has_teams) != has_teams) {
    devices_.set_has_teams(has_teams);
    screen_.bindings = devices_.bindings();
  }
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    platform::Capture capture = screen_.gui.handle(event);
    if (hud.chat.is_typing()) {
      capture.keys = true;
      if (std::optional<protocol::Remark> remark = hud.chat.type(event))
        hud.outbox.remarks.push_back(std::move(*remark));
    }
    devices_.handle(event, capture);
  }
  const std::optional<glm::vec2> pointer = devices_.pointer();
  platform::Controls controls = devices_.poll(pointer ? screen_.aim_at(*pointer) : glm::vec2(0));
  if (const std::optional<int> slot = screen_.hud.take_clicked_skill())
    controls.intent.casts.push_back({*slot});
  return controls;
}

void WindowLoop::play_match(platform::Controls& controls) {
  ui::MatchHud& hud = screen_.match_hud;
  const ui::MatchState state = *Screen::match_state(client_);
  if (screen_.hud.shows_help && std::erase(controls.edges, platform::Edge{platform::Command::pause}) > 0)
    screen_.hud.shows_help = false;
  std::optional<glm::vec2> cursor;
  if (controls.pointer) cursor = state.position() + screen_.aim_at(*controls.pointer);
  controls.intent = hud.update(state, controls, cursor);
  for (const protocol::Remark& remark : std::exchange(hud.outbox.remarks, {})) {
    if (!client_.game.say(remark.text, remark.team_only))
      screen_.hud.toast.show("Not sent: too much is waiting", state.now);
  }
  if (std::exchange(is_typing_, hud.chat.is_typing()) != hud.chat.is_typing())
    is_typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
}

void WindowLoop::obey(platform::Controls& controls) {
  using platform::Command;
  bool& shows_help = screen_.hud.shows_help;
  if (screen_.holds_hero) controls.intent = {.quit = controls.intent.quit};
  for (const Command command : controls.commands) {
    apply_shortcut(command, client_.choices);
    if (command == Command::help) shows_help = !shows_help;
    if (command == Command::autopilot) client_.input.on_autopilot = !client_.input.on_autopilot;
    if (command == Command::quit && !std::exchange(shows_help, false) && !screen_.holds_hero)
      controls.intent.quit = true;
  }
}

}  // namespace forestep::app
