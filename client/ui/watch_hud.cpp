#include "client/ui/watch_hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/ui/dock.hpp"
#include "client/ui/scoreboard.hpp"
#include "client/ui/skill_buttons.hpp"
#include "client/ui/status.hpp"
#include "client/ui/world_marks.hpp"

namespace forestep::ui {
namespace {

void draw_watched_hero(const Pen& pen, const MatchState& state, const view::Participant& hero,
                       glm::vec2 face) {
  const view::Vitals& vitals = hero.vitals;
  const ImVec4 colour = to_imgui(glm::vec4(view::colour_of(sim::hero_id(hero.seat), vitals.team), 1));
  if (hero.seat == state.picture.own.seat) pen.disc(face, 19, palette::text);
  draw_portrait(pen, state.rules.heroes[vitals.type], face, 16, vitals.dead ? palette::muted : colour);
  if (vitals.dead || hero.is_hidden) pen.disc(face, 16, ink::faded(ink::dark, vitals.dead ? 0.8F : 0.6F));
  if (hero.presence != sim::Presence::here)
    draw_icon(pen, Icon::warning, face + glm::vec2(12, -12), 6, palette::warning);
  if (!state.picture.match) return;
  if (vitals.dead) {
    const float left_s = state.match().standings[index_of(hero.seat)].respawns_in_s;
    pen.text(face, fmt::format("{:.0f}", std::ceil(left_s)), palette::bad, Font::bold, Align::centre);
  } else if (!hero.is_hidden) {
    pen.bar({face + glm::vec2(-16, 20), {32, 4}},
            static_cast<float>(vitals.health) / static_cast<float>(std::max(1, vitals.max_health)), colour);
  }
}

void draw_watchers_notices(const Pen& pen, float bottom, const Programme& programme, const HudState& extras,
                           const Toast& toast) {
  const auto add = [&](std::string_view words, ImVec4 colour) {
    if (!words.empty() && colour.w > 0) bottom = draw_notice_line(pen, bottom, words, colour);
  };
  add(extras.caption, palette::accent);
  for (const std::string& warning : programme.warnings) add(warning, palette::warning);
  for (const std::string& warning : warnings_about(extras.picture, extras.names))
    add(warning, palette::warning);
  add(toast.text(), ink::faded(palette::text, toast.opacity(programme.now)));
  if (const std::optional<Outage> outage = outage_in(extras.picture)) draw_outage(pen, *outage);
}

}  // namespace

void WatchHud::update(const MatchState& state, const Programme& programme, platform::Controls& controls,
                      float distance_m) {
  using platform::Command;
  constexpr Duration longest_step = std::chrono::milliseconds{250};
  dt_ = std::min(programme.now - std::exchange(updated_at_, programme.now).value_or(programme.now),
                 longest_step);
  const std::vector<Command> clicked = std::exchange(requests.commands, {});
  controls.commands.insert(controls.commands.end(), clicked.begin(), clicked.end());
  if (menu_.update(state, programme, controls, requests))
    controls = {.intent = {.quit = controls.intent.quit}, .uses_pad = controls.uses_pad};
  sight.update(state, controls, dt_, distance_m);
  for (const Command command : controls.commands)
    shows_scores_ = shows_scores_ != (command == Command::show_scores);
}

void WatchHud::follow(const MatchState& state, const Programme& programme,
                      std::vector<audio::Sound>& sounds) {
  const std::optional<Reel>& reel = programme.reel;
  if (reel && std::exchange(jumps_, reel->jumps) != reel->jumps) {
    news_ = {};
    picture_time_.reset();
  }
  const std::optional<Time> before = std::exchange(picture_time_, state.picture.time);
  if (before == state.picture.time || !state.picture.match) return;
  const Duration passed = state.picture.time - before.value_or(state.picture.time);
  news_time_ += reel && !reel->is_paused ? std::min(passed, dt_) : passed;
  news_.follow({news_time_, state.picture, state.rules, state.names}, sounds);
}

void WatchHud::decorate(scene::Scene& scene) const {
  if (const std::optional<glm::vec2> place = sight.free_focus()) scene.focus = {*place, 0};
}

float WatchHud::draw(const Canvas& canvas, const render::Camera& camera, const MatchState& shown,
                     const Programme& programme, const HudState& extras, const Toast& toast) {
  const MatchState state{news_time_, shown.picture, shown.rules, shown.names};
  const bool has_teams = state.picture.match.has_value();
  Pen pen(canvas);
  pen.ignores_mouse = menu_.is_open();
  if (has_teams) {
    draw_unit_bars(pen, camera, state);
    draw_world_news(pen, camera, state, news_);
  } else {
    draw_names(canvas, camera, extras);
  }
  draw_labels(canvas, camera, extras.labels);

  const Rect map = minimap_.draw(pen, state, news_);
  minimap_.outline_view(pen, camera, canvas.area.size);
  holds_minimap_ = pen.is_clicked(map) || (holds_minimap_ && ImGui::IsMouseDown(ImGuiMouseButton_Left));
  if (const std::optional<glm::vec2> place = minimap_.hovered_place(); place && holds_minimap_)
    sight.look_at(*place);
  const float free_from = draw_heroes(pen, state, {map.corner.x, map.end().y});
  draw_title(pen, programme, extras.glyphs);

  float bottom = bar_.draw(pen, state, programme, sight, extras.glyphs, requests.commands);
  if (has_teams) {
    draw_score(pen, state);
    draw_kill_feed(pen, state, news_, 72);
    draw_headline(pen, state, news_);
    draw_watched_dock(pen, state, bottom);
  } else {
    const float radius = pen.point({30, 0}).x - pen.point({0, 0}).x;
    draw_skill_buttons(canvas, to_glm(pen.point({pen.size().x - 14, bottom - 6})), radius, extras.hero,
                       state.picture.own, extras.glyphs);
  }
  draw_watchers_notices(pen, bottom - watched_dock_height - 6, programme, extras, toast);
  if (has_teams && shows_scores_ && !menu_.is_open()) draw_scoreboard(pen, state);
  pen.ignores_mouse = false;
  menu_.draw(pen, state, programme, requests);
  return pen.point({0, free_from}).y;
}

/// A row for each team. Returns the bottom of them.
float WatchHud::draw_heroes(const Pen& pen, const MatchState& state, glm::vec2 corner) {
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
  pen.plate(plate, 0.9F);
  pen.take_mouse("heroes", plate);

  std::optional<std::pair<glm::vec2, std::string>> tip;
  for (std::size_t index = 0; index < heroes.size(); ++index) {
    const Rect place{plate.corner + offsets[index], cell};
    draw_watched_hero(pen, state, heroes[index], place.corner + glm::vec2(20, 22));
    if (pen.is_hovered(place))
      tip.emplace(glm::vec2(place.corner.x, plate.end().y + 12), state.name_of(index_of(heroes[index].seat)));
    if (pen.is_clicked(place)) sight.follow(heroes[index]);
  }
  if (tip)
    pen.tag(tip->first + glm::vec2(pen.measure(tip->second, Font::small).x / 2 + 4, 0), tip->second,
            palette::text);
  return plate.end().y;
}

void WatchHud::draw_title(const Pen& pen, const Programme& programme, const Glyphs& glyphs) {
  const float width = pen.is_wide() ? 300 : 208;
  const Rect plate{{pen.size().x - 7 - width, 7}, {width, 46}};
  pen.plate(plate);
  pen.take_mouse("title", plate);
  const float key_width = pen.key_cap(plate.corner + glm::vec2(width - 6, 14),
                                      glyphs(platform::Command::watch_menu), Align::right);
  pen.text(plate.corner + glm::vec2(width - 11 - key_width, 14), "Menu", palette::text, Font::small,
           Align::right);
  pen.text(plate.corner + glm::vec2(9, 14), pen.fitted(programme.title, Font::bold, width - key_width - 58),
           palette::accent, Font::bold);
  pen.text(plate.corner + glm::vec2(9, 34), pen.fitted(programme.remark, Font::small, width - 18),
           palette::text);
  if (pen.is_clicked(plate)) requests.commands.push_back(platform::Command::watch_menu);
}

}  // namespace forestep::ui
