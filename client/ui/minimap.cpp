#include "client/ui/minimap.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "client/view/adapters.hpp"

namespace forestep::ui {

Rect Minimap::draw(const Pen& pen, const MatchState& state, const News& news) {
  constexpr float most_cells = 28;
  if (std::exchange(rules_, &state.rules) != &state.rules) {
    land_ = view::landscape_of(state.rules);
    cells_ = glm::ceil(land_.half_size * most_cells / std::max(land_.half_size.x, land_.half_size.y));
    fog_frame_.reset();
  }
  const glm::vec2 room = pen.is_wide() ? glm::vec2(280, 190) : glm::vec2(190, 150);
  scale_ = std::min(room.x / land_.half_size.x, room.y / land_.half_size.y) / 2;
  rect_ = {{10, 10}, land_.half_size * 2.0F * scale_};
  const Rect border{rect_.corner - 3.0F, rect_.size + 6.0F};
  pen.box(border, palette::panel, 4);
  pen.take_mouse("minimap", border);
  hovered_.reset();
  if (pen.is_hovered(rect_)) hovered_ = (pen.mouse() - rect_.centre()) / glm::vec2(scale_, -scale_);

  if (std::exchange(fog_frame_, state.picture.frame) != state.picture.frame) update_fog(state);
  pen.clip_to(rect_);
  draw_land(pen);
  draw_fog(pen);
  pen.end_clip();
  draw_units(pen, state);
  for (const News::Ping& ping : news.pings) {
    const PingKind& kind = ping_kinds[ping.kind];
    const float pulse = std::fmod(age_s(state, ping.since), 1.0F);
    pen.ring(at(ping.position), 6 + 12 * pulse, ink::faded(kind.colour, 1 - pulse), 2);
    draw_icon(pen, kind.icon, at(ping.position), 6, kind.colour);
  }
  return border;
}

void Minimap::outline_view(const Pen& pen, const render::Camera& camera, glm::vec2 viewport_size) const {
  std::array<glm::vec2, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  for (glm::vec2& corner : corners) corner = at(camera.ground_point(corner * viewport_size));
  pen.clip_to(rect_);
  pen.line(corners, ink::faded(palette::text, 0.85F), 1.5F);
  pen.end_clip();
}

void Minimap::draw_area(const Pen& pen, const scene::GroundShape& area, ImVec4 colour) const {
  if (area.is_box) return pen.box({at({area.a.x, area.b.y}), (area.b - area.a) * scale_}, colour);
  // One polygon with blunt ends: at this size nobody misses the curves.
  const glm::vec2 a = at(area.a);
  const glm::vec2 b = at(area.b);
  const glm::vec2 along = (a == b ? glm::vec2(1, 0) : glm::normalize(b - a)) * area.radius * scale_;
  const glm::vec2 side{along.y, -along.x};
  constexpr float cut = 0.41F;
  pen.polygon(std::array{a - along + side * cut, a - along * cut + side, b + along * cut + side,
                         b + along + side * cut, b + along - side * cut, b + along * cut - side,
                         a - along * cut - side, a - along - side * cut},
              colour);
}

void Minimap::draw_land(const Pen& pen) const {
  pen.box(rect_, {0.27F, 0.42F, 0.26F, 1});
  for (std::vector<glm::vec2> lane : land_.lanes) {
    for (glm::vec2& point : lane) point = at(point);
    pen.line(lane, {0.6F, 0.55F, 0.42F, 1}, 6 * scale_);
  }
  for (const scene::GroundShape& area : land_.river) draw_area(pen, area, {0.3F, 0.53F, 0.66F, 1});
  for (const scene::GroundShape& area : land_.water) draw_area(pen, area, {0.2F, 0.4F, 0.6F, 1});
  for (const scene::GroundShape& area : land_.brush) draw_area(pen, area, {0.36F, 0.6F, 0.28F, 1});
  for (const scene::GroundShape& area : land_.walls) draw_area(pen, area, {0.12F, 0.2F, 0.15F, 1});
  for (const scene::Base& base : land_.bases)
    pen.disc(at(base.fountain), base.fountain_radius * scale_, to_imgui(glm::vec4(base.colour, 0.6F)));
  for (const glm::vec2 camp : land_.camps) pen.ring(at(camp), 3, ink::of(sim::Team::neutral), 1);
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

void Minimap::draw_fog(const Pen& pen) const {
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
        pen.shaded_box({rect_.corner + glm::vec2(x, y) * cell, cell * glm::vec2(run, 1)}, ink::dark,
                       fog * 0.5F);
    }
  }
}

void Minimap::draw_units(const Pen& pen, const MatchState& state) const {
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || unit.vitals->dead || unit.seat) continue;
    const glm::vec2 place = at(unit.active.figure.position);
    const float radius =
        unit.vitals->kind == sim::Kind::core ? 5 : (unit.vitals->kind == sim::Kind::tower ? 3 : 1.5F);
    if (sim::is_structure(unit.vitals->kind)) pen.box(square_around(place, radius + 1), ink::dark);
    pen.box(square_around(place, radius), ink::of(unit.vitals->team));
  }
  const float radius = pen.is_wide() ? 8 : 7;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || unit.vitals->dead || !unit.seat) continue;
    draw_portrait(pen, state.rules.heroes[unit.vitals->type], at(unit.active.figure.position), radius,
                  to_imgui(glm::vec4(unit.active.figure.colour, 1)));
  }
  if (!state.picture.own.vitals.dead)
    draw_portrait(pen, state.hero_rules(), at(state.position()), radius + 1,
                  state.is_watched()
                      ? ink::mixed(to_imgui(glm::vec4(state.figure().colour, 1)), palette::text, 0.7F)
                      : ink::own);
}

}  // namespace forestep::ui
