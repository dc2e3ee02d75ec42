#include "client/ui/debug/markers.hpp"

#include <fmt/format.h>

#include <array>

#include "client/ui/debug/widgets.hpp"

namespace forestep::debug {
namespace {

struct Marker {
  std::string_view name;
  scene::MarkShape shape;
  glm::vec4 colour;
  float radius_m;
  float trail_width_px;  ///< each narrower than the last, so that all show where they run together
  glm::vec3 (*position)(const view::OwnHeroPicture&);
};

constexpr std::array<Marker, 3> position_markers{{
    {"L  logic", scene::MarkShape::diamond, logic_colour, 0.85F, 6,
     [](const view::OwnHeroPicture& own) { return own.logic; }},
    {"Q  predicted", scene::MarkShape::box, predicted_colour, 0.52F, 3.5F,
     [](const view::OwnHeroPicture& own) { return own.active().shown.predicted; }},
    {"R  render", scene::MarkShape::ring, render_colour, 0.42F, 1.5F,
     [](const view::OwnHeroPicture& own) { return own.active().shown.render.position; }},
}};

glm::vec4 with_opacity(glm::vec4 colour, float opacity) {
  return {glm::vec3(colour), opacity};
}

/// Tip to tail from Q_start + D, so that they end at the corrected Q.
void add_lock_arrows(const presentation::SkillCorrection& lock, float opacity, scene::Scene& scene) {
  // At different heights, since a stick that is held still makes one arrow retrace the other.
  const glm::vec3 start = lock.start + lock.displacement;
  const glm::vec3 caption = start - glm::vec3(0, 1.5F, 0);  // clear of the markers
  const auto arrow = [&](std::string_view name, glm::vec3 from, glm::vec2 travel, glm::vec4 colour) {
    constexpr float least_m = 0.01F;
    const glm::vec3 to = from + glm::vec3(travel, 0);
    if (glm::length(travel) < least_m) return;
    scene.strokes.push_back({{from, to}, with_opacity(colour, opacity), 4, true});
    scene.labels.push_back(
        {fmt::format("{} {:.2f} m", name, glm::length(travel)), caption, with_opacity(colour, opacity)});
  };
  arrow("+ B_render", start + glm::vec3(0, 0, 0.55F), lock.blocked_render, render_colour);
  arrow("− B_logic", start + glm::vec3(lock.blocked_render, 0.2F), -lock.blocked_logic, logic_colour);
}

void add_latest_lock(const view::Picture& picture, const History& history, scene::Scene& scene) {
  const History::Span recent = history.before(picture.time, lock_arrows_linger);
  for (auto earlier = recent.end(); earlier != recent.begin();) {
    const auto& lock = (--earlier)->own.active().lock;
    if (!lock) continue;
    constexpr float fade_s = 0.4F;
    const float left_s = presentation::in_seconds(earlier->time + lock_arrows_linger - picture.time);
    add_lock_arrows(*lock, std::min(1.0F, left_s / fade_s), scene);
    return;
  }
}

}  // namespace

void add_markers(const view::Picture& picture, const History& history, scene::Scene& scene) {
  for (const Marker& marker : position_markers) {
    scene::Stroke trail{{}, with_opacity(marker.colour, 0.8F), marker.trail_width_px};
    for (const view::Picture& earlier : history.before(picture.time, trail_length)) {
      trail.points.push_back(marker.position(earlier.own));
    }
    scene.strokes.push_back(std::move(trail));
    scene.marks.push_back({marker.shape, marker.position(picture.own), marker.colour, marker.radius_m});
  }
  for (const glm::vec3 record : picture.own.active().rollback_records) {
    scene.marks.push_back({scene::MarkShape::cross, record, record_colour, 0.22F});
  }
  add_latest_lock(picture, history, scene);
}

std::vector<LegendRow> legend_of(tuning::Mode mode) {
  std::vector<LegendRow> rows;
  rows.reserve(position_markers.size() + 1);
  for (const Marker& marker : position_markers)
    rows.push_back({std::string(marker.name), marker.shape, marker.colour});
  if (mode == tuning::Mode::classic)
    rows.push_back({"rollback record", scene::MarkShape::cross, record_colour});
  return rows;
}

float draw_legend(const ui::Canvas& canvas, float top, std::span<const LegendRow> rows) {
  constexpr float row_height = 20;
  constexpr float margin = ui::sizes::margin;
  const auto inset_of = [](const LegendRow& row) { return row.shape ? 30 : margin; };
  float width = 0;
  for (const LegendRow& row : rows)
    width = std::max(width, inset_of(row) + canvas.measure(row.text, ui::Font::small).x);
  const ui::Rect plate{{margin, top / canvas.unit + margin / 2},
                       {width + margin, row_height * static_cast<float>(rows.size()) + margin}};
  canvas.plate(plate);

  glm::vec2 at = plate.corner + glm::vec2(0, row_height + margin) / 2.0F;
  for (const LegendRow& row : rows) {
    if (row.shape) {
      draw_glyph(canvas.shapes, *row.shape, ui::to_glm(canvas.point(at + glm::vec2(inset_of(row) / 2, 0))),
                 6 * canvas.unit, row.colour);
    }
    canvas.text(at + glm::vec2(inset_of(row), 0), row.text,
                row.shape ? ui::palette::text : ui::to_imgui(row.colour));
    at.y += row_height;
  }
  return plate.end().y * canvas.unit;
}

}  // namespace forestep::debug
