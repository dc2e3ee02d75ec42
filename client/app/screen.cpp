#include "client/app/screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/render/capture/image.hpp"
#include "client/ui/hud/dialogs/controls_table.hpp"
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
  const char* const awaited = roster.is_spectator ? "Waiting for a match to watch" : "Waiting for players";
  ui::Notice notice{
      roster.started ? "Joining the match" : awaited,
      {fmt::format("{} of {} in room {}", roster.names.size(), roster.seats, options.flags.identity.room)},
      how_to_leave()};
  for (std::size_t seat = 0; seat < roster.names.size(); ++seat) {
    notice.lines.push_back(roster.names[seat] +
                           (seat == index_of(roster.your_seat) && !roster.is_spectator ? " (you)" : ""));
  }
  return notice;
}

ui::Notice catching_up_notice(const protocol::Roster& roster, const sim::Rules& rules, float progress) {
  const bool has_stand_in = !roster.is_spectator && rules.team_size > 0;
  return {.heading = "Catching up with the match",
          .lines = {has_stand_in ? "A bot plays for you meanwhile" : ""},
          .footer = how_to_leave(),
          .progress = progress};
}

}  // namespace

std::optional<ui::WatchStatus> watch_status_of(const Client& client) {
  if (client.history().empty() || !client.history().latest().spectated_from) return std::nullopt;
  const view::Picture& latest = client.history().latest();
  const match::SessionStatus& status = client.status();
  const int delay_s = status.roster.delay_s;
  ui::WatchStatus watch_status{latest.time, delay_s > 0 ? fmt::format("{} s behind", delay_s) : "Live",
                               "Watching room " + client.options().flags.identity.room};
  if (latest.frame == 0 && delay_s > 0)
    watch_status.warnings = {fmt::format("The server shows the match {} s late: it begins soon", delay_s)};
  watch_status.is_over_for_good = status.phase == session::Phase::left;
  if (watch_status.is_over_for_good) watch_status.warnings = {"The match is over, and the players have left"};
  return watch_status;
}

ui::Notice connecting_notice(const Options& options) {
  return {"Connecting",
          {fmt::format("{}:{}", printable(options.server.host), options.server.port)},
          how_to_leave()};
}

std::string failure_heading(const Options& options) {
  return options.flags.identity.spectates ? "Cannot watch" : "Cannot play";
}

ui::Notice failure_notice(const Options& options, const std::string& cause) {
  return {failure_heading(options), {cause}, "Press any key to close", true};
}

Screen::Screen(platform::Window& window, bool overlays_on)
    : gui(window, ui::imgui_style()),
      overlays(overlays_on ? debug::OverlayLevel::side_bar : debug::OverlayLevel::off),
      window_(window) {
  constexpr float marker_reading_distance_m = 15;
  if (overlays_on) distance_m_ = wanted_distance_m_ = marker_reading_distance_m;
}

void Screen::draw(Client& client, const platform::Controls& controls) {
  if (const std::optional<float> progress = client.status().catching_up) {
    draw(catching_up_notice(client.status().roster, client.game.rules(), *progress));
  } else if (!client.history().empty()) {
    const bool has_other_players = !client.options().is_practice && client.status().roster.names.size() > 1;
    const LiveMatch live{client.history(),        client.game.rules(),  client.status(),
                         client.choices,          client.last_intent(), client.input.on_autopilot,
                         watch_status_of(client), has_other_players};
    const debug::PanelRequests requests = draw(live, controls);
    if (requests.reset_meters) client.game.reset_meters();
    if (requests.inject_desync) client.game.inject_desync();
  } else if (client.status().phase == session::Phase::connecting) {
    draw(connecting_notice(client.options()));
  } else {
    draw(waiting_notice(client.options(), client.status().roster));
  }
}

void Screen::draw(Screening& screening, const platform::Controls& controls) {
  if (screening.history().empty())
    return draw(
        {.heading = "Reading the replay", .footer = how_to_leave(), .progress = screening.progress()});
  draw({screening.history(),
        screening.rules(),
        screening.status(),
        screening.viewer().choices,
        {},
        false,
        screening.watch_status()},
       controls);
}

void Screen::draw(const ui::Notice& notice) {
  gui.begin_picture();
  ui::draw_notice(ui::Canvas(gui, {{0, 0}, window_.size_in_points()}), notice);
  gui.end_picture();
}

debug::PanelRequests Screen::draw(const LiveMatch& live_match, const platform::Controls& controls) {
  const view::Picture& latest = live_match.history.latest();
  const debug::ShownMatch live{&latest, &live_match.history, &live_match.rules,
                               live_match.status.roster.names};
  debug::PanelContext context{gui,
                              live,
                              live,
                              live_match.choices,
                              live_match.intent,
                              controls.actions,
                              {bindings, controls.uses_pad}};
  context.has_other_players = live_match.has_other_players;
  overlays.update(context);
  const debug::ShownMatch& shown = context.shown;
  scene::Scene scene = overlays.scene(context);
  const std::optional<ui::WatchStatus>& watch_status = live_match.watch_status;
  follow(live_match, shown, scene);
  play_sounds(scene, watch_status && watch_status->replay && watch_status->replay->is_silent);

  if (!camera_ && (latest.match || watch_status)) {
    // Far enough to see a skill's whole range.
    constexpr float match_distance_m = 26;
    if (latest.match) distance_m_ = wanted_distance_m_ = match_distance_m;
    // Until devices bring the player's own:
    bindings = platform::Bindings().in_effect(watch_status ? platform::Scope::watch : platform::Scope::match);
  }
  const bool pad_zooms = watch_status && std::abs(controls.pad_aim.y) > std::abs(controls.pad_aim.x);
  zoom(controls.actions, pad_zooms ? controls.pad_aim.y : 0, live_match.now());
  gui.begin_picture();
  {
    const ui::Canvas canvas(gui, overlays.view_area(window_.size_in_points(), gui.scale()));
    draw_world(scene, *shown.rules, canvas.area);
    const float below_status = draw_hud(canvas, live_match, context, scene);
    if (hud.shows_help)
      hud.shows_help = ui::draw_controls_table(gui, bindings, watch_status && watch_status->replay);
    context.camera = &*camera_;
    overlays.draw(context, canvas, below_status);
  }
  const Time built = os::now();
  gui.end_picture();
  gui_drawing_time = os::now() - built;

  holds_hero = context.holds_hero;
  if (!context.toast.empty()) hud.toast.show(context.toast, live_match.now());
  return context.requests;
}

/// The HUD takes in the live picture, even while a panel shows another.
void Screen::follow(const LiveMatch& live_match, const debug::ShownMatch& shown, scene::Scene& scene) {
  const view::Picture& latest = live_match.history.latest();
  const ui::MatchState live{latest.time, latest, live_match.rules, live_match.status.roster.names};
  hud.toast.follow(live_match.choices, live_match.on_autopilot, live_match.now());
  if (live_match.watch_status) {
    watch_hud.follow(live, *live_match.watch_status, match_hud.requests.sounds);
    if (shown.rules == &live.rules) watch_hud.decorate(scene);
  } else if (latest.match) {
    match_hud.follow(live);
    match_hud.chat.follow(live_match.status.chat, live_match.status.chat_lines_ever, latest.time);
    if (shown.picture == &latest) match_hud.decorate(live, scene);
  }
}

/// Returns the top of the room that it leaves at the left.
float Screen::draw_hud(const ui::Canvas& canvas, const LiveMatch& live_match,
                       const debug::PanelContext& context, const scene::Scene& scene) {
  const debug::ShownMatch& shown = context.shown;
  const ui::MatchState match{live_match.now(), *shown.picture, *shown.rules, shown.names};
  const ui::HudState state{live_match.now(),
                           *shown.picture,
                           live_match.choices,
                           shown.link != nullptr ? *shown.link : live_match.choices.tuning.link,
                           match.hero_rules(),
                           shown.names,
                           scene.labels,
                           shown.caption,
                           live_match.on_autopilot,
                           context.key_labels};
  if (live_match.watch_status && shown.rules == &live_match.rules)
    return watch_hud.draw(canvas, *camera_, match, *live_match.watch_status, state, hud.toast);
  return shown.picture->match ? match_hud.draw(canvas, *camera_, match, state, hud.toast)
                              : hud.draw(canvas, *camera_, state);
}

std::optional<ui::MenuChoice> Screen::take_choice() {
  return std::exchange(match_hud.requests.choice ? match_hud.requests.choice : watch_hud.requests.choice,
                       std::nullopt);
}

std::optional<ui::MatchState> Screen::match_state(const Client& client) {
  if (client.history().empty() || !client.history().latest().match) return std::nullopt;
  const view::Picture& latest = client.history().latest();
  return ui::MatchState{latest.time, latest, client.game.rules(), client.status().roster.names};
}

void Screen::play_sounds(const scene::Scene& scene, bool is_silent) {
  const std::vector<audio::Sound> of_the_hud = std::exchange(match_hud.requests.sounds, {});
  if (!speaker || is_silent) return;
  for (const audio::Cue& cue : cues_.hear(scene)) speaker->play(cue);
  for (const audio::Sound sound : of_the_hud) speaker->play(sound);
}

void Screen::zoom(std::span<const platform::Action> commands, float tilt, Time now) {
  constexpr float steps_per_second = 6;
  constexpr float step = 1.25F;
  constexpr std::chrono::milliseconds time_constant{80};
  const Duration dt = now - std::exchange(zoomed_at_, now);
  wanted_distance_m_ /=
      std::pow(step, tilt * steps_per_second * std::min(presentation::in_seconds(dt), 0.25F));
  for (const platform::Action command : commands) {
    if (command == platform::Action::zoom_in) wanted_distance_m_ /= step;
    if (command == platform::Action::zoom_out) wanted_distance_m_ *= step;
  }
  wanted_distance_m_ =
      std::clamp(wanted_distance_m_, render::Camera::nearest_distance_m, render::Camera::farthest_distance_m);
  distance_m_ += (wanted_distance_m_ - distance_m_) * presentation::blend_share(dt, time_constant);
}

void Screen::draw_world(const scene::Scene& scene, const sim::Rules& rules, ui::Rect area) {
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
