
#include <fmt/format.h>

#include "client/app/application.hpp"
#include "client/app/loops.hpp"
#include "client/storage/log.hpp"
#include "client/ui/menu/saved_bindings.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

platform::WindowOptions window_options(const Flags& flags, const storage::Settings& values) {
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

}  // namespace

int run_in_window(const Options& options) {
  constexpr int unwatched_menu_rate = 10;
  storage::SettingsFile settings(os::user_config_directory() / "settings.toml", menu::fault_in_binding);
  if (settings.complaint()) storage::warn(*settings.complaint());
  platform::Window window(window_options(options.flags, settings.values));
  storage::log_info("drawing with " + platform::Window::graphics_name());
  if (!options.flags.window && settings.values.window_mode == storage::WindowMode::fullscreen)
    window.set_fullscreen(true);

  Application application(window, options, settings);
  for (Pacer pacer; !application.is_over();) {
    const bool is_unwatched = application.shows_menu() && options.flags.no_focus && !window.has_focus();
    os::sleep_for(pacer.wait(os::now(),
                             is_unwatched ? unwatched_menu_rate : picture_rate_limit(window, options.flags)));
    if (os::stop_requested()) application.quit();
    application.draw_picture(os::now());
  }
  return application.failure() ? 1 : 0;
}

}  // namespace forestep::app
