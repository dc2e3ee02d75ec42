#include "client/app/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/render/image.hpp"
#include "client/ui/controls_help.hpp"
#include "client/view/adapters.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

std::string how_to_leave() {
  return "Press Esc to leave";
}

ui::Notice waiting_notice(const Options& options, const protocol::Roster& roster) {
  ui::Notice notice{
      "Waiting for players",
      {fmt::format("{} of {} in room {}", roster.names.size(), roster.seats, options.flags.identity.room)},
      how_to_leave()};
  for (std::size_t seat = 0; seat < roster.names.size(); ++seat) {
    notice.lines.push_back(roster.names[seat] + (seat == index_of(roster.your_seat) ? " (you)" : ""));
  }
  return notice;
}

}  // namespace

ui::Notice connecting_notice(const Options& options) {
  return {"Connecting",
          {fmt::format("{}:{}", printable(options.server.host), options.server.port)},
          how_to_leave()};
}

ui::Notice failure_notice(const std::string& cause) {
  return {"Cannot play", {cause}, "Press any key to close", true};
}

Screen::Screen(platform::Window& window, bool overlays_on)
    : gui(window),
      overlays(overlays_on ? debug::OverlayLevel::side_bar : debug::OverlayLevel::off),
      window_(window) {
  constexpr float marker_reading_distance_m = 15;
  if (overlays_on) distance_m_ = wanted_distance_m_ = marker_reading_distance_m;
}

void Screen::draw(Client& client, const platform::Controls& controls) {
  if (!client.history().empty()) {
    const LiveMatch live{client.history(), client.game.rules(),  client.status(),
                         client.choices,   client.last_intent(), client.input.on_autopilot};
    if (draw(live, controls)) client.game.reset_meters();
  } else if (client.status().phase == session::Phase::connecting) {
    draw(connecting_notice(client.options()));
  } else {
    draw(waiting_notice(client.options(), client.status().roster));
  }
}

void Screen::draw(const ui::Notice& notice) {
  gui.begin_picture();
  ui::draw_notice(ui::Canvas(gui, {{0, 0}, window_.size_in_points()}), notice);
  gui.end_picture();
}

bool Screen::draw(const LiveMatch& live_match, const platform::Controls& controls) {
  const view::Picture& latest = live_match.history.latest();
  const debug::Stage live{&latest, &live_match.history, &live_match.rules, live_match.status.roster.names};
  debug::Context context{gui,
                         live,
                         live,
                         live_match.choices,
                         live_match.intent,
                         controls.commands,
                         {bindings, controls.uses_pad}};
  overlays.update(context);
  const debug::Stage& shown = context.shown;
  view::Scene scene = overlays.scene(context);
  std::optional<ui::MatchState> match;
  if (shown.picture->match)
    match.emplace(ui::MatchState{latest.time, *shown.picture, *shown.rules, shown.names});
  if (latest.match) {
    match_hud.follow({latest.time, latest, *live.rules, live.names});
    match_hud.chat.follow(live_match.status.chat, live_match.status.chat_lines_ever, latest.time);
  }
  if (match && shown.picture == &latest) match_hud.decorate(*match, scene);
  hud.toast.follow(live_match.choices, live_match.on_autopilot, latest.time);
  play_sounds(scene);

  // Far enough to see a skill's whole range.
  constexpr float match_distance_m = 26;
  if (latest.match && !camera_) {
    distance_m_ = wanted_distance_m_ = match_distance_m;
    bindings = platform::Bindings().in_effect(true);  // until devices bring the player's own
  }
  zoom(controls.commands, latest.time);
  gui.begin_picture();
  {
    const ui::Canvas canvas(gui, overlays.view_area(window_.size_in_points(), gui.scale()));
    draw_world(scene, *shown.rules, canvas.area);
    const ui::HudState state{latest.time,
                             *shown.picture,
                             live_match.choices,
                             shown.link != nullptr ? *shown.link : live_match.choices.tuning.link,
                             shown.rules->heroes[shown.picture->own.vitals.type],
                             shown.names,
                             scene.labels,
                             shown.caption,
                             live_match.on_autopilot,
                             context.glyphs};
    const float below_status = match ? match_hud.draw(canvas, *camera_, *match, state, hud.toast)
                                     : hud.draw(canvas, *camera_, state);
    if (hud.shows_help) hud.shows_help = ui::draw_controls_table(gui, bindings);
    context.camera = &*camera_;
    overlays.draw(context, canvas, below_status);
  }
  const Time built = os::now();
  gui.end_picture();
  gui_drawing_time = os::now() - built;

  holds_hero = context.holds_hero;
  if (!context.toast.empty()) hud.toast.show(context.toast, latest.time);
  return context.reset_meters;
}

std::optional<ui::MatchState> Screen::match_state(const Client& client) {
  if (client.history().empty() || !client.history().latest().match) return std::nullopt;
  const view::Picture& latest = client.history().latest();
  return ui::MatchState{latest.time, latest, client.game.rules(), client.status().roster.names};
}

void Screen::play_sounds(const view::Scene& scene) {
  const std::vector<audio::Sound> of_the_hud = std::exchange(match_hud.outbox.sounds, {});
  if (!speaker) return;
  for (const audio::Cue& cue : cues_.hear(scene)) speaker->play(cue);
  for (const audio::Sound sound : of_the_hud) speaker->play(sound);
}

void Screen::zoom(std::span<const platform::Command> commands, Time now) {
  constexpr float step = 1.25F;
  constexpr std::chrono::milliseconds time_constant{80};
  for (const platform::Command command : commands) {
    if (command == platform::Command::zoom_in) wanted_distance_m_ /= step;
    if (command == platform::Command::zoom_out) wanted_distance_m_ *= step;
  }
  wanted_distance_m_ =
      std::clamp(wanted_distance_m_, render::Camera::nearest_distance_m, render::Camera::farthest_distance_m);
  distance_m_ += (wanted_distance_m_ - distance_m_) *
                 presentation::blend_share(now - std::exchange(zoomed_at_, now), time_constant);
}

void Screen::draw_world(const view::Scene& scene, const sim::Rules& rules, ui::Rect area) {
  // A panel may show a match on another map, whose rules are those of another object.
  const std::string name = fmt::format("{} {}", rules.map_name, static_cast<const void*>(&rules));
  if (std::exchange(landscape_name_, name) != name) renderer_.set_landscape(view::landscape_of(rules));

  const glm::ivec2 pixels = window_.size_in_pixels();
  const glm::ivec2 size =
      glm::ceil(area.size * glm::vec2(pixels) / glm::max(glm::vec2(window_.size_in_points()), 1.0F));
  camera_.emplace(scene.focus, distance_m_, area.size);
  renderer_.draw(scene, *camera_, {0, 0, size.x, size.y}, pixels.y, window_.pixels_per_point() * gui.scale());
}

void Screen::save_png(const std::string& path) const {
  const glm::ivec2 size = window_.size_in_pixels();
  const std::vector<std::uint8_t> png = render::encode_png(render::read_pixels(size.x, size.y));
  os::write_file(path, std::string(png.begin(), png.end()));
}

glm::vec2 Screen::aim_at(glm::vec2 pointer) const {
  if (!camera_) return {0, 0};
  return camera_->ground_point(pointer, camera_->focus().z) - glm::vec2(camera_->focus());
}

}  // namespace forestep::app
