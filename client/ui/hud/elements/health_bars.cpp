#include <algorithm>
#include <cmath>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

namespace {

void draw_hero_bar(const Canvas& canvas, const render::Camera& camera, const scene::Figure& figure,
                   const view::Vitals& vitals, std::string_view name, bool is_own, Colour colour) {
  const std::optional<glm::vec2> at = canvas.project(camera, figure.position + glm::vec3(0, 0, 3));
  if (!at || vitals.dead) return;

  const Rect badge{*at + glm::vec2(-44, -14), {19, 16}};
  draw_health(canvas, {*at + glm::vec2(-24, -10), {68, 8}}, vitals, colour);
  canvas.box(badge, palette::dark, 3);
  canvas.frame(badge, colour, 3);
  canvas.text(badge.centre(), std::to_string(vitals.level), palette::text, Font::small, Align::centre);
  const bool is_stunned = figure.gesture == scene::Gesture::stunned;
  const Colour name_colour = is_own ? palette::text : team_text_colour(vitals.team);
  canvas.tag(*at + glm::vec2(0, -24), is_stunned ? "Stunned" : name,
             is_stunned ? palette::gold : name_colour);
}

void draw_creature_bar(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                       const view::UnitPicture& unit) {
  const view::Vitals& vitals = *unit.vitals;
  const bool is_structure = sim::is_structure(vitals.kind);
  const float height_m = is_structure ? 5 : 1 + 2 * vitals.radius;
  const std::optional<glm::vec2> at =
      canvas.project(camera, unit.active.figure.position + glm::vec3(0, 0, height_m));
  if (!at || vitals.dead) return;
  const glm::vec2 size = is_structure
                             ? glm::vec2(90, 8)
                             : (vitals.kind == sim::Kind::monster ? glm::vec2(56, 6) : glm::vec2(32, 4));
  const Rect rect{*at - size / 2.0F, size};
  const int armor = state.rules.creatures[vitals.type].stats[sim::Stat::armor];
  const bool is_last_hit = !state.is_watched() && vitals.kind == sim::Kind::minion &&
                           vitals.team != state.team() &&
                           vitals.health * (100 + armor) <= state.hero().stats[sim::Stat::attack] * 100;
  const Colour colour = mixed(team_colour(vitals.team), palette::muted, vitals.guarded ? 0.5F : 0);
  canvas.bar(rect, health_share(vitals), colour);
  if (is_last_hit) canvas.frame({rect.corner - 2.0F, rect.size + 4.0F}, palette::text);
  if (!vitals.guarded) return;
  canvas.disc(*at, 11, palette::dark);
  draw_icon(canvas, Icon::lock, *at, 7, palette::text);
}

}  // namespace

void draw_health(const Canvas& canvas, Rect rect, const view::Vitals& vitals, Colour colour) {
  constexpr int least_notch = 250;
  constexpr int max_notches = 20;
  const int whole = std::max({1, vitals.max_health, vitals.health + vitals.shield});
  const auto share = [&](int points) { return static_cast<float>(points) / static_cast<float>(whole); };
  canvas.bar(rect, share(vitals.health + vitals.shield), palette::text);
  canvas.box({rect.corner, rect.size * glm::vec2(share(vitals.health), 1)}, colour);
  const int notch = std::max(least_notch, whole / max_notches);
  for (int points = notch; points < vitals.health; points += notch) {
    canvas.box({rect.corner + glm::vec2(std::round(rect.size.x * share(points)), 0), {1, 4}},
               faded(palette::dark, 0.7F));
  }
}

void draw_health_bars(const Canvas& canvas, const render::Camera& camera, const MatchState& state) {
  for (const view::UnitPicture& unit : state.picture.units) {
    if (unit.vitals && !unit.seat) draw_creature_bar(canvas, camera, state, unit);
  }
  for (const view::UnitPicture& unit : state.picture.units) {
    if (unit.vitals && unit.seat)
      draw_hero_bar(canvas, camera, unit.active.figure, *unit.vitals, state.name_of(index_of(*unit.seat)),
                    false, team_colour(unit.vitals->team));
  }
  const view::OwnHeroPicture& own = state.picture.own;
  draw_hero_bar(canvas, camera, state.figure(), own.vitals, state.name_of(index_of(own.seat)), true,
                state.is_watched() ? team_colour(state.team()) : palette::own);
}

}  // namespace forestep::ui
