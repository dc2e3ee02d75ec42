#include "client/app/window_loop.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "client/app/pacer.hpp"
#include "client/app/shortcuts.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

platform::WindowOptions window_options(const Flags& flags) {
  using platform::Placement;
  return {.title = fmt::format("{} - Forestep", flags.identity.name),
          .placement = !flags.window ? Placement::whole
                                     : (flags.window == "left" ? Placement::left : Placement::right),
          .takes_focus = !flags.no_focus,
          .vsync = !flags.fps};
}

int picture_rate_limit(const platform::Window& window, const Flags& flags) {
  // The display sets the pace, but some stop doing so for a window that is hidden.
  const bool display_paces = window.has_vsync() && !window.is_minimised();
  return flags.fps.value_or(window.refresh_rate_hz() * (display_paces ? 2 : 1));
}

bool dismisses_message(const SDL_Event& event, bool has_been_seen) {
  if (event.type == SDL_QUIT) return true;
  return has_been_seen &&
         ((event.type == SDL_KEYDOWN && event.key.repeat == 0) || event.type == SDL_CONTROLLERBUTTONDOWN);
}

void show_failure(platform::Window& window, Screen& screen, const Options& options,
                  const std::string& cause) {
  // A key that was meant for the hero must not close the message unread.
  constexpr Duration least_time = std::chrono::milliseconds{700};
  constexpr Duration unattended_time = std::chrono::seconds{3};
  const Time since = os::now();
  while (!os::stop_requested() && !(options.is_unattended() && os::now() - since > unattended_time)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (dismisses_message(event, os::now() - since > least_time)) return;
    }
    screen.draw(failure_notice(cause));
    window.present();
    os::sleep_for(std::chrono::milliseconds{50});
  }
}

}  // namespace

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

int run_in_window(const Options& options) {
  platform::Window window(window_options(options.flags));
  Screen screen(window, options.flags.overlay);
  screen.draw(connecting_notice(options));
  window.present();

  std::optional<Client> client;
  std::optional<WindowLoop> loop;  // outlives a failure, so that a pad can dismiss the message
  std::optional<std::string> failure;
  try {
    loop.emplace(window, screen, client.emplace(options));
    for (Pacer pacer; !client->is_over() && !os::stop_requested();) {
      os::sleep_for(pacer.wait(os::now(), picture_rate_limit(window, options.flags)));
      loop->step();
    }
    client->finish();
    failure = client->failure();
  } catch (const std::runtime_error& fault) {
    failure = fault.what();
  }

  if (client && client->wants_screenshot()) {
    screen.draw(*client, {});
    screen.save_png(*options.flags.screenshot);
  }
  if (!failure) return 0;
  fmt::print(stderr, "forestep: {}\n", *failure);
  show_failure(window, screen, options, *failure);
  return 1;
}

}  // namespace forestep::app
