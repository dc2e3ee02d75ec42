#include "client/screen/match_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/render/capture/image.hpp"
#include "client/ui/hud/dialogs/controls_table.hpp"
#include "client/view/adapters.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::screen {

ui::MatchState live_state_of(const source::MatchSource& source) {
  const view::Picture& latest = source.history().latest();
  ui::MatchState state{latest.time, latest, source.rules(), source.status().roster.names};
  state.waits_for_rematch = source.status().waits_for_rematch;
  return state;
}

MatchScreen::MatchScreen(platform::Window& window, bool overlays_on)
    : gui(window, ui::imgui_style()),
      overlays(overlays_on ? debug::OverlayLevel::side_bar : debug::OverlayLevel::off),
      window_(window) {
  constexpr float marker_reading_distance_m = 15;
  if (overlays_on) distance_m_ = wanted_distance_m_ = marker_reading_distance_m;
}

void MatchScreen::draw(source::MatchSource& source, const platform::Controls& controls) {
  if (const std::optional<ui::Notice> notice = source.notice()) return draw(*notice);
  Live live{source, source.watch_status()};
  live.now = live.watched ? live.watched->now : source.history().latest().time;
  draw_match(live, controls);
}

void MatchScreen::draw(const ui::Notice& notice) {
  gui.begin_picture();
  ui::draw_notice(ui::Canvas(gui, {{0, 0}, window_.size_in_points()}), notice);
  gui.end_picture();
}

void MatchScreen::draw_match(const Live& live, const platform::Controls& controls) {
  source::MatchSource& source = live.source;
  const view::Picture& latest = source.history().latest();
  const debug::ShownMatch played{&latest, &source.history(), &source.rules(), source.status().roster.names};
  debug::PanelContext context{gui,
                              played,
                              played,
                              source.choices(),
                              source.last_intent(),
                              controls.actions,
                              {bindings, controls.uses_pad}};
  context.has_other_players = source.has_other_players();
  context.link_as_text = [&source] { return source.link_as_text(); };
  overlays.update(context);
  const debug::ShownMatch& shown = context.shown;
  scene::Scene scene = overlays.scene(context);
  const std::optional<ui::WatchStatus>& watched = live.watched;
  shows_live_picture_ = shown.picture == &latest;
  hero_position_ = scene.focus;
  // While a practice is paused, the same picture is drawn again, and nothing in it happens twice.
  const bool is_repeated = !watched && followed_ == latest.time;
  follow(live, shown, scene);
  play_sounds(is_repeated ? nullptr : &scene, watched && watched->replay && watched->replay->is_silent);

  if (!camera_ && (latest.match || watched)) {
    // Far enough to see a skill's whole range.
    constexpr float match_distance_m = 26;
    if (latest.match) distance_m_ = wanted_distance_m_ = match_distance_m;
    // Until devices bring the player's own:
    bindings = platform::Bindings().in_effect(situation(source));
  }
  const bool pad_zooms = watched && std::abs(controls.pad_aim.y) > std::abs(controls.pad_aim.x);
  zoom(controls.actions, pad_zooms ? controls.pad_aim.y : 0, live.now);
  gui.begin_picture();
  {
    const ui::Canvas canvas(gui, overlays.view_area(window_.size_in_points(), gui.scale()));
    draw_world(scene, *shown.rules, canvas.area);
    const float below_status = draw_hud(canvas, live, context, scene);
    if (hud.shows_help) hud.shows_help = ui::draw_controls_table(gui, bindings, watched && watched->replay);
    context.camera = &*camera_;
    overlays.draw(context, canvas, below_status);
    if (draw_on_top) draw_on_top(canvas);
  }
  const Time built = os::now();
  gui.end_picture();
  gui_drawing_time = os::now() - built;

  holds_hero = context.holds_hero;
  if (!context.toast.empty()) hud.toast.show(context.toast, live.now);
  if (context.requests.reset_meters) source.reset_meters();
  if (context.requests.inject_desync) source.inject_desync();
}

/// The HUD takes in the live picture, even while a panel shows another.
void MatchScreen::follow(const Live& live, const debug::ShownMatch& shown, scene::Scene& scene) {
  const ui::MatchState state = live_state_of(live.source);
  hud.toast.follow(live.source.choices(), live.source.is_on_autopilot(), live.now);
  if (live.watched) {
    watch_hud.follow(state, *live.watched, match_hud.requests.sounds);
    if (shown.rules == &state.rules) watch_hud.decorate(scene);
  } else if (state.picture.match) {
    const match::SessionStatus& status = live.source.status();
    const source::SourceOptions& options = live.source.options();
    if (!followed_) match_hud.set_up({options.is_practice, options.is_lesson, options.is_host});
    if (std::exchange(followed_, state.now) != state.now) match_hud.follow(state);
    match_hud.chat.follow(status.chat, status.chat_lines_ever, state.now);
    if (shown.picture == &state.picture) match_hud.decorate(state, scene);
  }
}

/// Returns the top of the room that it leaves at the left.
float MatchScreen::draw_hud(const ui::Canvas& canvas, const Live& live, const debug::PanelContext& context,
                            const scene::Scene& scene) {
  const debug::ShownMatch& shown = context.shown;
  ui::MatchState match{live.now, *shown.picture, *shown.rules, shown.names};
  match.waits_for_rematch = live.source.status().waits_for_rematch;
  const ui::HudState state{live.now,
                           *shown.picture,
                           live.source.choices(),
                           shown.link != nullptr ? *shown.link : live.source.choices().tuning.link,
                           match.hero_rules(),
                           shown.names,
                           scene.labels,
                           shown.caption,
                           live.source.is_on_autopilot(),
                           {bindings, context.key_labels.uses_pad, gui.uses_touch()}};
  if (live.watched && shown.rules == &live.source.rules())
    return watch_hud.draw(canvas, *camera_, match, *live.watched, state, hud.toast);
  return shown.picture->match ? match_hud.draw(canvas, *camera_, match, state, hud.toast)
                              : hud.draw(canvas, *camera_, state);
}

std::optional<ui::MenuChoice> MatchScreen::take_choice() {
  return std::exchange(match_hud.requests.choice ? match_hud.requests.choice : watch_hud.requests.choice,
                       std::nullopt);
}

void MatchScreen::renew_graphics() {
  gui.renew_graphics();
  renderer_.renew_graphics();
}

void MatchScreen::apply(const storage::Settings& settings) {
  if (!speaker_) {
    const os::QuietStderr quiet;  // where there is no sound card, ALSA prints a page about it
    speaker_.emplace();
  }
  by_mouse_ = settings.scheme == storage::ControlScheme::mouse;
  match_hud.looks_by_screen_edge = settings.looks_by_screen_edge;
  speaker_->set_volume(static_cast<float>(settings.volume_pct) / 100);
  speaker_->set_music_volume(static_cast<float>(settings.music_volume_pct) / 100);
}

void MatchScreen::play_sounds(const scene::Scene* fresh, bool is_silent) {
  const std::vector<audio::Sound> of_the_hud = std::exchange(match_hud.requests.sounds, {});
  if (!speaker_ || is_silent) return;
  if (fresh != nullptr) {
    for (const audio::Cue& cue : cues_.hear(*fresh)) speaker_->play(cue);
  }
  for (const audio::Sound sound : of_the_hud) speaker_->play(sound);
}

void MatchScreen::zoom(std::span<const platform::Action> commands, float tilt, Time now) {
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

void MatchScreen::draw_world(const scene::Scene& scene, const sim::Rules& rules, ui::Rect area) {
  // A panel may show a match on another map, whose rules are those of another object.
  const std::string name = fmt::format("{} {}", rules.map_name, static_cast<const void*>(&rules));
  if (std::exchange(landscape_name_, name) != name) renderer_.set_landscape(view::landscape_of(rules));

  const glm::ivec2 pixels = window_.size_in_pixels();
  const glm::ivec2 size =
      glm::ceil(area.size * glm::vec2(pixels) / glm::max(glm::vec2(window_.size_in_points()), 1.0F));
  camera_.emplace(scene.focus, distance_m_, area.size);
  renderer_.set_resolution(window_.world_share());
  renderer_.draw(scene, *camera_, {0, 0, size.x, size.y}, pixels.y, window_.pixels_per_point() * gui.scale());
}

void MatchScreen::save_png(const std::string& path) const {
  const glm::ivec2 size = window_.size_in_pixels();
  const std::vector<std::uint8_t> png = render::encode_png(render::read_pixels(size.x, size.y));
  os::write_file(path, std::string(png.begin(), png.end()));
}

glm::vec2 MatchScreen::aim_at(glm::vec2 pointer) const {
  return ground_at(pointer) - hero_position_;
}

glm::vec2 MatchScreen::ground_at(glm::vec2 pointer) const {
  return camera_ ? camera_->ground_point(pointer, camera_->focus().z) : hero_position_;
}

platform::Situation MatchScreen::situation(const source::MatchSource& source) const {
  using platform::Scope;
  const debug::History& history = source.history();
  const bool has_teams = !history.empty() && history.latest().match;
  const bool is_study = !history.empty() && !has_teams;
  Scope scope = source.watch_status() ? Scope::watch : (has_teams ? Scope::match : Scope::study);
  if (history.empty() || holds_hero) scope = Scope::study;
  // A picture that has been frozen can be let go after the overlays are closed.
  return {.scope = scope,
          .by_mouse = by_mouse_ && !gui.uses_touch(),
          .has_tools = is_study || overlays.level() != debug::OverlayLevel::off || !shows_live_picture_,
          .on_autopilot = source.is_on_autopilot(),
          .browses = scope == Scope::match && match_hud.browses()};
}

}  // namespace forestep::screen
