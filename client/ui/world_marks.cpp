#include "client/ui/world_marks.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "client/view/adapters.hpp"

namespace forestep::ui {
namespace {

void draw_hero_bar(const Pen& pen, const render::Camera& camera, const scene::Figure& figure,
                   const view::Vitals& vitals, std::string_view name, bool is_own, ImVec4 colour) {
  const std::optional<glm::vec2> at = pen.project(camera, figure.position + glm::vec3(0, 0, 3));
  if (!at || vitals.dead) return;

  const Rect badge{*at + glm::vec2(-44, -14), {19, 16}};
  draw_health(pen, {*at + glm::vec2(-24, -10), {68, 8}}, vitals, colour);
  pen.box(badge, ink::dark, 3);
  pen.frame(badge, colour, 3);
  pen.text(badge.centre(), std::to_string(vitals.level), palette::text, Font::small, Align::centre);
  const bool is_stunned = figure.gesture == scene::Gesture::stunned;
  const ImVec4 name_colour = is_own ? palette::text : ink::text_of(vitals.team);
  pen.tag(*at + glm::vec2(0, -24), is_stunned ? "Stunned" : name, is_stunned ? ink::gold : name_colour);
}

void draw_creature_bar(const Pen& pen, const render::Camera& camera, const MatchState& state,
                       const view::UnitPicture& unit) {
  const view::Vitals& vitals = *unit.vitals;
  const bool is_structure = sim::is_structure(vitals.kind);
  const float height_m = is_structure ? 5 : 1 + 2 * vitals.radius;
  const std::optional<glm::vec2> at =
      pen.project(camera, unit.active.figure.position + glm::vec3(0, 0, height_m));
  if (!at || vitals.dead) return;
  const glm::vec2 size = is_structure
                             ? glm::vec2(90, 8)
                             : (vitals.kind == sim::Kind::monster ? glm::vec2(56, 6) : glm::vec2(32, 4));
  const Rect rect{*at - size / 2.0F, size};
  const int armor = state.rules.creatures[vitals.type].stats[sim::Stat::armor];
  const bool is_last_hit = !state.is_watched() && vitals.kind == sim::Kind::minion &&
                           vitals.team != state.team() &&
                           vitals.health * (100 + armor) <= state.hero().stats[sim::Stat::attack] * 100;
  const ImVec4 colour = ink::mixed(ink::of(vitals.team), palette::muted, vitals.guarded ? 0.5F : 0);
  pen.bar(rect, static_cast<float>(vitals.health) / static_cast<float>(std::max(1, vitals.max_health)),
          colour);
  if (is_last_hit) pen.frame({rect.corner - 2.0F, rect.size + 4.0F}, palette::text);
  if (!vitals.guarded) return;
  pen.disc(*at, 11, ink::dark);
  draw_icon(pen, Icon::lock, *at, 7, palette::text);
}

}  // namespace

void draw_health(const Pen& pen, Rect rect, const view::Vitals& vitals, ImVec4 colour) {
  constexpr int least_notch = 250;
  constexpr int max_notches = 20;
  const int whole = std::max({1, vitals.max_health, vitals.health + vitals.shield});
  const auto share = [&](int points) { return static_cast<float>(points) / static_cast<float>(whole); };
  pen.bar(rect, share(vitals.health + vitals.shield), palette::text);
  pen.box({rect.corner, rect.size * glm::vec2(share(vitals.health), 1)}, colour);
  const int notch = std::max(least_notch, whole / max_notches);
  for (int points = notch; points < vitals.health; points += notch) {
    pen.box({rect.corner + glm::vec2(std::round(rect.size.x * share(points)), 0), {1, 4}},
            ink::faded(ink::dark, 0.7F));
  }
}

void draw_unit_bars(const Pen& pen, const render::Camera& camera, const MatchState& state) {
  for (const view::UnitPicture& unit : state.picture.units) {
    if (unit.vitals && !unit.seat) draw_creature_bar(pen, camera, state, unit);
  }
  for (const view::UnitPicture& unit : state.picture.units) {
    if (unit.vitals && unit.seat)
      draw_hero_bar(pen, camera, unit.active.figure, *unit.vitals, state.name_of(index_of(*unit.seat)), false,
                    ink::of(unit.vitals->team));
  }
  const view::OwnHeroPicture& own = state.picture.own;
  draw_hero_bar(pen, camera, state.figure(), own.vitals, state.name_of(index_of(own.seat)), true,
                state.is_watched() ? ink::of(state.team()) : ink::own);
}

void draw_world_news(const Pen& pen, const render::Camera& camera, const MatchState& state,
                     const News& news) {
  for (const News::Ping& ping : news.pings) {
    const std::optional<glm::vec2> at = pen.project(camera, {ping.position, 0});
    if (!at) continue;
    const PingKind& kind = ping_kinds[ping.kind];
    const float pulse = std::fmod(age_s(state, ping.since), 1.0F);
    pen.ring(*at, 16 + 26 * pulse, ink::faded(kind.colour, 1 - pulse), 3);
    pen.disc(*at, 16, palette::panel);
    draw_icon(pen, kind.icon, *at, 10, kind.colour);
    pen.tag(*at + glm::vec2(0, 28), state.name_of(ping.seat) + ": " + std::string(kind.words), kind.colour);
  }
  for (const News::Number& number : news.numbers) {
    const std::optional<glm::vec2> at = pen.project(camera, number.position + scene::chest_offset);
    const float life = std::clamp(age_s(state, number.since) / News::number_s, 0.0F, 1.0F);
    if (!at) continue;
    const glm::vec2 place = *at + glm::vec2(number.drift * (14 + 26 * life), -34 * std::sqrt(life));
    const float opacity = std::min(1.0F, 3 * (1 - life));
    const Font font = number.is_large ? Font::title : Font::large;
    pen.text(place - 1.0F, number.text, ink::faded(ink::dark, opacity), font, Align::centre);  // an outline
    pen.text(place, number.text, ink::faded(number.colour, opacity), font, Align::centre);
  }
}

void add_tower_ranges(const MatchState& state, scene::Scene& scene) {
  constexpr float warning_m = 4;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || !sim::is_structure(unit.vitals->kind) || unit.vitals->dead ||
        unit.vitals->team == state.team())
      continue;
    const Fixed range = state.rules.creatures[unit.vitals->type].skills[protocol::attack_slot].range;
    const float reach_m = view::to_float(range) + state.picture.own.vitals.radius;
    const float outside_m = glm::distance(state.position(), glm::vec2(unit.active.figure.position)) - reach_m;
    if (range == Fixed{} || outside_m > warning_m || state.picture.own.vitals.dead) continue;
    const glm::vec4 colour =
        outside_m > 0 ? glm::vec4(1, 0.75F, 0.25F, 1 - outside_m / warning_m) : glm::vec4(1, 0.2F, 0.15F, 1);
    scene.aims.push_back({scene::AimShape::ring, unit.active.figure.position, colour, reach_m});
  }
}

}  // namespace forestep::ui
