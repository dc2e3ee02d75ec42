#include "client/ui/hud/watch_hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/elements/hero_panel.hpp"

namespace forestep::ui {
namespace {

void draw_watched_hero(const Canvas& canvas, const MatchState& state, const view::Participant& hero,
                       glm::vec2 face) {
  const view::Vitals& vitals = hero.vitals;
  const Colour colour = to_imgui(glm::vec4(view::colour_of(sim::hero_id(hero.seat), vitals.team), 1));
  if (hero.seat == state.picture.own.seat) canvas.disc(face, 19, palette::text);
  draw_portrait(canvas, state.rules.heroes[vitals.type], face, 16, vitals.dead ? palette::muted : colour);
  if (hero.is_hidden && !vitals.dead) canvas.disc(face, 16, faded(palette::dark, 0.6F));
  if (hero.presence != sim::Presence::here)
    draw_icon(canvas, Icon::warning, face + glm::vec2(12, -12), 6, palette::warning);
  if (!state.picture.match) return;
  if (vitals.dead) {
    draw_respawn_timer(canvas, face, 16, state.match().standings[index_of(hero.seat)].respawns_in_s);
  } else if (!hero.is_hidden) {
    canvas.bar({face + glm::vec2(-16, 20), {32, 4}}, health_share(vitals), colour);
  }
}

}  // namespace

void WatchHud::update(const MatchState& state, const WatchStatus& watch_status, platform::Controls& controls,
                      float distance_m) {
  using platform::Action;
  constexpr Duration longest_step = std::chrono::milliseconds{250};
  dt_ = std::min(watch_status.now - std::exchange(updated_at_, watch_status.now).value_or(watch_status.now),
                 longest_step);
  const std::vector<Action> clicked = std::exchange(requests.actions, {});
  controls.actions.insert(controls.actions.end(), clicked.begin(), clicked.end());
  if (menu_.update(state, watch_status, controls, requests))
    controls = {.intent = {.quit = controls.intent.quit}, .uses_pad = controls.uses_pad};
  watch_controls.update(state, controls, dt_, distance_m);
  for (const Action action : controls.actions)
    shows_scores_ = shows_scores_ != (action == Action::show_scores);
}

void WatchHud::follow(const MatchState& state, const WatchStatus& watch_status,
                      std::vector<audio::Sound>& sounds) {
  const std::optional<ReplayProgress>& replay = watch_status.replay;
  if (replay && std::exchange(jumps_, replay->jumps) != replay->jumps) {
    feed_ = {};
    picture_time_.reset();
  }
  const std::optional<Time> before = std::exchange(picture_time_, state.picture.time);
  if (before == state.picture.time || !state.picture.match) return;
  const Duration passed = state.picture.time - before.value_or(state.picture.time);
  feed_time_ += replay && !replay->is_paused ? std::min(passed, dt_) : passed;
  feed_.follow({feed_time_, state.picture, state.rules, state.names}, sounds);
}

void WatchHud::decorate(scene::Scene& scene) const {
  if (const std::optional<glm::vec2> place = watch_controls.free_focus()) scene.focus = {*place, 0};
}

float WatchHud::draw(const Canvas& unfitted, const render::Camera& camera, const MatchState& shown,
                     const WatchStatus& watch_status, const HudState& extras, const Toast& toast) {
  const MatchState state{feed_time_, shown.picture, shown.rules, shown.names};
  const bool has_teams = state.picture.match.has_value();
  Canvas canvas(unfitted.gui, unfitted.area, least_hud_size);
  canvas.ignores_mouse = menu_.is_open();
  if (has_teams) {
    draw_fight(canvas, camera, state, feed_);
  } else {
    draw_names(canvas, camera, extras);
  }
  draw_labels(canvas, camera, extras.labels);

  const Rect map = minimap_.draw(canvas, state, feed_);
  minimap_.outline_view(canvas, camera, canvas.area.size);
  holds_minimap_ = canvas.is_clicked(map) || (holds_minimap_ && ImGui::IsMouseDown(ImGuiMouseButton_Left));
  if (const std::optional<glm::vec2> place = minimap_.hovered_place(); place && holds_minimap_)
    watch_controls.look_at(*place);
  const float free_from = draw_heroes(canvas, state, {map.corner.x, map.end().y});
  draw_title(canvas, watch_status, extras.key_labels);

  float bottom = bar_.draw(canvas, state, watch_status, watch_controls, extras.key_labels, requests.actions);
  if (has_teams) {
    draw_map_notes(canvas, state, feed_, map);
    const float scores_end = draw_team_scores(canvas, state);
    draw_kill_feed(canvas, state, feed_, 72);
    feed_.announcements.draw(canvas, state.now, scores_end);
    draw_watched_hero_panel(canvas, state, bottom);
  } else {
    draw_skill_buttons(canvas, {canvas.size().x - 14, bottom - 6}, 30, extras);
  }
  if (extras.key_labels.by_touch) canvas.touch_zone(canvas.bounds(), platform::TouchZone::Kind::stick);
  std::vector<HudMessage> warnings;
  warnings.reserve(watch_status.warnings.size());
  for (const std::string& warning : watch_status.warnings) warnings.push_back({warning, palette::warning});
  draw_message_stack(canvas, bottom - watched_hero_panel_height - 6, extras, toast, warnings);
  if (has_teams && shows_scores_ && !menu_.is_open()) draw_scoreboard(canvas, state);
  canvas.ignores_mouse = false;
  menu_.draw(canvas, state, watch_status, requests);
  return canvas.point({0, free_from}).y;
}

/// A row for each team. Returns the bottom of them.
float WatchHud::draw_heroes(const Canvas& canvas, const MatchState& state, glm::vec2 corner) {
  constexpr glm::vec2 cell{39, 49};
  constexpr float longest_row = 5 * cell.x;
  const std::vector<view::Participant> heroes = heroes_by_team(state.picture);
  std::vector<glm::vec2> offsets;
  glm::vec2 extent{0};
  glm::vec2 at{0};
  sim::Team team = heroes.front().vitals.team;
  for (const view::Participant& hero : heroes) {
    if (std::exchange(team, hero.vitals.team) != hero.vitals.team || at.x >= longest_row)
      at = {0, at.y + cell.y};
    extent = glm::max(extent, offsets.emplace_back(at) + cell);
    at.x += cell.x;
  }
  const Rect plate{corner + glm::vec2(0, 3), extent + glm::vec2(1, state.picture.match ? 2 : -5)};
  canvas.plate(plate, 0.9F);
  canvas.take_mouse("heroes", plate);

  std::optional<std::pair<glm::vec2, std::string>> tip;
  for (std::size_t index = 0; index < heroes.size(); ++index) {
    const Rect place{plate.corner + offsets[index], cell};
    draw_watched_hero(canvas, state, heroes[index], place.corner + glm::vec2(20, 22));
    if (canvas.is_hovered(place))
      tip.emplace(glm::vec2(place.corner.x, plate.end().y + 12), state.name_of(index_of(heroes[index].seat)));
    if (canvas.is_clicked(place)) watch_controls.follow(heroes[index]);
  }
  if (tip)
    canvas.tag(tip->first + glm::vec2(canvas.measure(tip->second, Font::small).x / 2 + 4, 0), tip->second,
               palette::text);
  return plate.end().y;
}

void WatchHud::draw_title(const Canvas& canvas, const WatchStatus& watch_status,
                          const KeyLabels& key_labels) {
  const float width = canvas.is_wide() ? 300 : 208;
  const Rect plate{{canvas.size().x - 7 - width, 7}, {width, 46}};
  canvas.plate(plate);
  canvas.take_mouse("title", plate);
  const float key_width = canvas.key_cap(plate.corner + glm::vec2(width - 6, 14),
                                         key_labels(platform::Action::watch_menu), Align::right);
  canvas.text(plate.corner + glm::vec2(width - 11 - key_width, 14), "Menu", palette::text, Font::small,
              Align::right);
  canvas.text(plate.corner + glm::vec2(9, 14),
              canvas.fitted(watch_status.title, Font::bold, width - key_width - 58), palette::accent,
              Font::bold);
  canvas.text(plate.corner + glm::vec2(9, 34), canvas.fitted(watch_status.remark, Font::small, width - 18),
              palette::text);
  if (canvas.is_clicked(plate)) requests.actions.push_back(platform::Action::watch_menu);
}

}  // namespace forestep::ui
