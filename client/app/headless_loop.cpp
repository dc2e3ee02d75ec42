#include "client/app/headless_loop.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "client/app/pacer.hpp"
#include "client/app/screen.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

void save_off_screen(auto& shown, const std::string& path) {
  platform::Window window({.off_screen = true});
  Screen screen(window, shown.options().flags.overlay);
  // ImGui sizes tables and scroll bars by the pictures before.
  for (int pass = 0; pass < 3; ++pass) screen.draw(shown, {});
  screen.save_png(path);
}

int screen_headless(const Options& options) {
  Screening screening(options, options.replay);
  while (screening.history().empty() && !os::stop_requested()) screening.step(os::now());
  for (Pacer pacer; !os::stop_requested() && !screening.is_out_of_time() && !screening.viewer().at_end();) {
    os::sleep_for(pacer.wait(os::now(), options.flags.fps.value_or(default_pictures_per_second)));
    screening.step(os::now());
  }
  screening.finish();
  if (options.flags.screenshot) save_off_screen(screening, *options.flags.screenshot);
  fmt::print("{}\n", screening.summary());
  return 0;
}

}  // namespace

int run_headless(const Options& options) {
  if (options.replay) return screen_headless(options);
  Client client(options);
  for (Pacer pacer; !client.is_over() && !client.status().saw_the_end && !os::stop_requested();) {
    os::sleep_for(pacer.wait(os::now(), options.flags.fps.value_or(default_pictures_per_second)));
    client.step({});
  }
  client.finish();
  if (client.wants_screenshot()) save_off_screen(client, *options.flags.screenshot);
  if (const std::optional<std::string> failure = client.failure()) throw std::runtime_error(*failure);
  fmt::print("{}\n", client.summary());
  return 0;
}

}  // namespace forestep::app
