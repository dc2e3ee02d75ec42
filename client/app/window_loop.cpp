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
  const bool was_waiting = client_.history().empty();
  client_.step(controls.intent);
  if (was_waiting && !client_.history().empty() && !client_.options().flags.no_focus) window_.raise();
  if (window_.is_minimised()) return;
  screen_.draw(client_, controls);
  devices_.set_virtual_stick(screen_.hud.joystick_tilt());
  window_.present();
}

platform::Controls WindowLoop::read_devices() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices_.handle(event, screen_.gui.handle(event));
  const std::optional<glm::vec2> pointer = devices_.pointer();
  platform::Controls controls = devices_.poll(pointer ? screen_.aim_at(*pointer) : glm::vec2(0));
  if (const std::optional<int> slot = screen_.hud.take_clicked_skill())
    controls.intent.casts.push_back({*slot});
  return controls;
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
