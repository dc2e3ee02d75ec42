
#include <fmt/format.h>

#include <stdexcept>

#include "client/app/loops.hpp"
#include "client/match_source/open_session.hpp"
#include "client/match_source/replay_session.hpp"
#include "client/screen/match_screen.hpp"
#include "client/storage/log.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

std::unique_ptr<source::MatchSource> open_source(const Options& options) {
  if (options.flags.map)
    return source::open_session(options.source,
                                menu::Practise{*options.flags.map, options.source.identity.bot_level});
  if (!options.replay) return source::open_session(options.source);
  // With no progress bar to draw, the reading need not keep to the pace of the pictures.
  while (!os::stop_requested() && !options.replay->index(source::ReplaySession::frames_indexed_per_step)) {
  }
  return std::make_unique<source::ReplaySession>(options.source, options.replay);
}

void save_off_screen(source::MatchSource& source, bool overlays_on, const std::string& path) {
  platform::Window window({.off_screen = true});
  storage::log_info("drawing with " + platform::Window::graphics_name());
  screen::MatchScreen screen(window, overlays_on);
  // ImGui sizes tables and scroll bars by the pictures before.
  for (int pass = 0; pass < 3; ++pass) screen.draw(source, {});
  screen.save_png(path);
}

}  // namespace

int run_headless(const Options& options) {
  const Flags& flags = options.flags;
  const std::unique_ptr<source::MatchSource> source = open_source(options);
  for (Pacer pacer; !source->is_over() && !source->is_at_end() && !os::stop_requested();) {
    os::sleep_for(pacer.wait(os::now(), flags.fps.value_or(default_pictures_per_second)));
    source->step(os::now(), {});
  }
  source->finish();
  while (source->is_leaving()) os::sleep_for(std::chrono::milliseconds{1});
  if (flags.screenshot && source->deserves_screenshot())
    save_off_screen(*source, flags.overlay, *flags.screenshot);
  if (const std::optional<std::string> failure = source->failure()) throw std::runtime_error(*failure);
  fmt::print("{}\n", source->summary());
  return 0;
}

}  // namespace forestep::app
