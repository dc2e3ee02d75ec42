#include "client/app/run_in_window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "client/app/application.hpp"
#include "client/app/pacer.hpp"
#include "client/ui/menu/saved_bindings.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

platform::WindowOptions window_options(const Flags& flags, const settings::Settings& values) {
  using platform::Placement;
  return {.title = flags.name ? fmt::format("{} - Forestep", *flags.name) : "Forestep",
          .placement = !flags.window ? Placement::whole
                                     : (flags.window == "left" ? Placement::left : Placement::right),
          .size = flags.window ? std::nullopt : window_size_of(values),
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
  const platform::Gamepads open_pads(std::nullopt);  // so that a pad can dismiss it
  const Time since = os::now();
  while (!os::stop_requested() && !(options.is_unattended() && os::now() - since > unattended_time)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (dismisses_message(event, os::now() - since > least_time)) return;
    }
    screen.draw(failure_notice(options, cause));
    window.present();
    os::sleep_for(std::chrono::milliseconds{50});
  }
}

}  // namespace

int run_in_window(const Options& options) {
  constexpr int unwatched_menu_rate = 10;
  settings::SettingsFile settings(os::user_config_directory() / "settings.toml", menu::fault_in_binding);
  if (settings.complaint()) fmt::print(stderr, "forestep: {}\n", *settings.complaint());
  platform::Window window(window_options(options.flags, settings.values));
  if (!options.flags.window && settings.values.window_mode == settings::WindowMode::fullscreen)
    window.set_fullscreen(true);

  Application application(window, options, settings);
  std::optional<std::string> failure;
  try {
    for (Pacer pacer; !application.is_over() && !os::stop_requested();) {
      const bool is_unwatched = application.shows_menu() && options.flags.no_focus && !window.has_focus();
      os::sleep_for(pacer.wait(
          os::now(), is_unwatched ? unwatched_menu_rate : picture_rate_limit(window, options.flags)));
      application.step();
    }
    application.finish();
    failure = application.failure();
  } catch (const std::runtime_error& fault) {
    failure = fault.what();
  }
  if (!failure) return 0;
  fmt::print(stderr, "forestep: {}\n", *failure);
  show_failure(window, application.screen(), options, *failure);
  return 1;
}

}  // namespace forestep::app
