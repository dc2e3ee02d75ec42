#include "client/ui/hud/elements/minimap.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "client/view/adapters.hpp"
#include "shared/core/clock_text.hpp"

namespace forestep::ui {

Rect Minimap::draw(const Canvas& canvas, const MatchState& state, const EventFeed& feed) {
  constexpr float most_cells = 28;
  if (std::exchange(rules_, &state.rules) != &state.rules) {
    land_ = view::landscape_of(state.rules);
    cells_ = glm::ceil(land_.half_size * most_cells / std::max(land_.half_size.x, land_.half_size.y));
    fog_frame_.reset();
  }
  const glm::vec2 room = canvas.is_wide() ? glm::vec2(280, 190) : glm::vec2(190, 150);
  scale_ = std::min(room.x / land_.half_size.x, room.y / land_.half_size.y) / 2;
  rect_ = {{10, 10}, land_.half_size * 2.0F * scale_};
  const Rect border{rect_.corner - 3.0F, rect_.size + 6.0F};
  canvas.box(border, palette::panel, 4);
  canvas.take_mouse("minimap", border);
  points_ = {to_glm(canvas.point(rect_.corner)),
             canvas.ignores_mouse ? glm::vec2(0) : rect_.size * canvas.unit};
  hovered_.reset();
  if (canvas.is_hovered(rect_)) hovered_ = (canvas.mouse() - rect_.centre()) / glm::vec2(scale_, -scale_);

  if (std::exchange(fog_frame_, state.picture.frame) != state.picture.frame) update_fog(state);
  canvas.clip_to(rect_);
  draw_land(canvas);
  draw_fog(canvas);
  canvas.end_clip();
  draw_camp_timers(canvas, state);
  draw_units(canvas, state);
  for (const EventFeed::Ping& ping : feed.pings) {
    const PingKind& kind = ping_kinds[ping.kind];
    const float pulse = std::fmod(age_s(state, ping.since), 1.0F);
    canvas.ring(at(ping.position), 6 + 12 * pulse, faded(kind.colour, 1 - pulse), 2);
    draw_icon(canvas, kind.icon, at(ping.position), 6, kind.colour);
  }
  return border;
}

std::optional<glm::vec2> Minimap::place_under(glm::vec2 pointer) const {
  if (!points_.contains(pointer)) return std::nullopt;
  return (pointer - points_.centre()) / points_.size * land_.half_size * glm::vec2(2, -2);
}

void Minimap::mark_goal(const Canvas& canvas, glm::vec2 from, glm::vec2 goal) const {
  constexpr float off_the_screen_m = 12;
  if (glm::distance(from, goal) < off_the_screen_m) return;
  canvas.disc(at(goal), 4, palette::dark);
  canvas.disc(at(goal), 3, palette::own);
}

void Minimap::outline_view(const Canvas& canvas, const render::Camera& camera,
                           glm::vec2 viewport_size) const {
  std::array<glm::vec2, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  for (glm::vec2& corner : corners) corner = at(camera.ground_point(corner * viewport_size));
  canvas.clip_to(rect_);
  canvas.line(corners, faded(palette::text, 0.85F), 1.5F);
  canvas.end_clip();
}

void Minimap::draw_area(const Canvas& canvas, const scene::GroundShape& area, Colour colour) const {
  if (area.is_box) return canvas.box({at({area.a.x, area.b.y}), (area.b - area.a) * scale_}, colour);
  // One polygon with blunt ends: at this size nobody misses the curves.
  const glm::vec2 a = at(area.a);
  const glm::vec2 b = at(area.b);
  const glm::vec2 along = (a == b ? glm::vec2(1, 0) : glm::normalize(b - a)) * area.radius * scale_;
  const glm::vec2 side{along.y, -along.x};
  constexpr float cut = 0.41F;
  canvas.polygon(std::array{a - along + side * cut, a - along * cut + side, b + along * cut + side,
                            b + along + side * cut, b + along - side * cut, b + along * cut - side,
                            a - along * cut - side, a - along - side * cut},
                 colour);
}

void Minimap::draw_land(const Canvas& canvas) const {
  canvas.box(rect_, {0.27F, 0.42F, 0.26F, 1});
  for (std::vector<glm::vec2> lane : land_.lanes) {
    for (glm::vec2& point : lane) point = at(point);
    canvas.line(lane, {0.6F, 0.55F, 0.42F, 1}, 6 * scale_);
  }
  for (const scene::GroundShape& area : land_.river) draw_area(canvas, area, {0.3F, 0.53F, 0.66F, 1});
  for (const scene::GroundShape& area : land_.water) draw_area(canvas, area, {0.2F, 0.4F, 0.6F, 1});
  for (const scene::GroundShape& area : land_.brush) draw_area(canvas, area, {0.36F, 0.6F, 0.28F, 1});
  for (const scene::GroundShape& area : land_.walls) draw_area(canvas, area, {0.12F, 0.2F, 0.15F, 1});
  for (const scene::Base& base : land_.bases)
    canvas.disc(at(base.fountain), base.fountain_radius * scale_, to_imgui(glm::vec4(base.colour, 0.6F)));
  for (const glm::vec2 camp : land_.camps) canvas.ring(at(camp), 3, team_colour(sim::Team::neutral), 1);
}

void Minimap::update_fog(const MatchState& state) {
  const glm::vec2 cell_m = 2.0F * land_.half_size / glm::vec2(cells_);
  const int columns = cells_.x + 1;
  fog_.assign(static_cast<std::size_t>(columns) * (cells_.y + 1), state.picture.sight.empty() ? 0 : 1);
  for (const scene::VisionCircle& sight : state.picture.sight) {
    const glm::vec2 middle = (sight.position * glm::vec2(1, -1) + land_.half_size) / cell_m;
    const glm::ivec2 low = glm::max(glm::ivec2(middle - sight.radius / cell_m), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(middle + sight.radius / cell_m) + 1, cells_);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const float outside_m = glm::length((glm::vec2(x, y) - middle) * cell_m) - sight.radius;
        float& fog = fog_[y * columns + x];
        fog = std::clamp(0.5F + outside_m / cell_m.x, 0.0F, fog);
      }
    }
  }
}

void Minimap::draw_fog(const Canvas& canvas) const {
  const glm::vec2 cell = rect_.size / glm::vec2(cells_);
  const int columns = cells_.x + 1;
  const auto corners = [&](int x, int y) {
    const int first = y * columns + x;
    return glm::vec4(fog_[first], fog_[first + 1], fog_[first + columns + 1], fog_[first + columns]);
  };
  for (int y = 0; y < cells_.y; ++y) {
    for (int x = 0, run = 1; x < cells_.x; x += run) {
      const glm::vec4 fog = corners(x, y);
      for (run = 1; x + run < cells_.x && corners(x + run, y) == fog;) ++run;
      if (fog != glm::vec4(0))
        canvas.shaded_box({rect_.corner + glm::vec2(x, y) * cell, cell * glm::vec2(run, 1)}, palette::dark,
                          fog * 0.5F);
    }
  }
}

void Minimap::draw_camp_timers(const Canvas& canvas, const MatchState& state) const {
  for (const view::CampTimer& timer : state.match().camps) {
    const std::chrono::seconds left{std::lround(std::ceil(timer.left_s))};
    const std::string words = left.count() < 100 ? std::to_string(left.count()) : clock_text(left);
    const glm::vec2 place = at(view::to_glm(state.rules.battle.camps[timer.camp].position));
    const glm::vec2 half{canvas.measure(words, Font::small).x / 2 + 1, 6};
    canvas.box({place - half, half * 2.0F}, faded(palette::dark, 0.6F), 3);
    canvas.text(place, words, timer.is_large ? palette::gold : palette::text, Font::small, Align::centre);
  }
}

void Minimap::draw_units(const Canvas& canvas, const MatchState& state) const {
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || unit.vitals->dead || unit.seat) continue;
    const glm::vec2 place = at(unit.active.figure.position);
    const float radius =
        unit.vitals->kind == sim::Kind::core ? 5 : (unit.vitals->kind == sim::Kind::tower ? 3 : 1.5F);
    if (sim::is_structure(unit.vitals->kind)) canvas.box(square_around(place, radius + 1), palette::dark);
    canvas.box(square_around(place, radius), team_colour(unit.vitals->team));
  }
  const float radius = canvas.is_wide() ? 8 : 7;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || unit.vitals->dead || !unit.seat) continue;
    draw_portrait(canvas, state.rules.heroes[unit.vitals->type], at(unit.active.figure.position), radius,
                  opaque(unit.active.figure.colour));
  }
  if (!state.picture.own.vitals.dead)
    draw_portrait(
        canvas, state.hero_rules(), at(state.position()), radius + 1,
        state.is_watched() ? mixed(opaque(state.figure().colour), palette::text, 0.7F) : palette::own);
}

}  // namespace forestep::ui
