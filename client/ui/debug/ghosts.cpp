#include "client/ui/debug/ghosts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/debug/markers.hpp"

namespace forestep::debug {

void add_ghost(scene::Figure figure, glm::vec4 colour, std::string label, scene::Scene& scene) {
  constexpr glm::vec3 below_the_feet{0, -1.3F, 0};
  figure.colour = colour;
  figure.opacity = 0.5F;
  scene.figures.push_back(figure);
  scene.marks.push_back({scene::MarkShape::ring, figure.position, colour, 0.25F});
  scene.labels.push_back({std::move(label), figure.position + below_the_feet, colour});
}

void add_mode_ghosts(const view::Picture& picture, const std::array<bool, tuning::mode_names.size()>& wanted,
                     const presentation::OwnTuning& tuning, scene::Scene& scene) {
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    const std::optional<view::ModePicture>& mode = picture.own.modes[index];
    if (!wanted[index] || !mode || static_cast<tuning::Mode>(index) == picture.own.mode) continue;
    std::string label(tuning::mode_names[index]);
    if (ghost_caveat(static_cast<tuning::Mode>(index), picture.own.mode, tuning).empty()) {
      label += fmt::format(": drag {:.1f} %, slide {:.0f} cm", mode->drag_pct, mode->last_slide_cm);
    } else if (static_cast<tuning::Mode>(index) == tuning::Mode::exact) {
      continue;
    }
    add_ghost(mode->figure, ghost_colours[index], std::move(label), scene);
  }
}

std::string_view ghost_caveat(tuning::Mode mode, tuning::Mode active, const presentation::OwnTuning& tuning) {
  if (mode == active || !tuning.timed_commands) return {};
  if (active == tuning::Mode::exact) return "No figures: it gains from the stamps of exact.";
  if (mode == tuning::Mode::exact) return "No ghost and no figures: it needs its commands stamped.";
  return {};
}

const view::UnitPicture* watched_in(const view::Picture& picture) {
  const auto unit = std::ranges::find_if(
      picture.units, [](const view::UnitPicture& one) { return !one.by_strategy.empty(); });
  return unit == picture.units.end() ? nullptr : &*unit;
}

void add_strategy_ghosts(const view::Picture& picture, const History& history, scene::Scene& scene) {
  const view::UnitPicture* const unit = watched_in(picture);
  if (unit == nullptr) return;
  scene.marks.push_back({scene::MarkShape::diamond, unit->logic, logic_colour, 0.85F});
  scene.labels.push_back({"logic", unit->logic + glm::vec3(1.5F, 0, 0), logic_colour});

  for (std::size_t index = 0; index < unit->by_strategy.size(); ++index) {
    // Each narrower than the last, so that all show where they run together.
    scene::Stroke trail{{}, ghost_colours[index], 9 - 2.5F * static_cast<float>(index)};
    for (const view::Picture& earlier : history.before(picture.time, trail_length)) {
      const view::UnitPicture* const then = watched_in(earlier);
      if (then != nullptr && then->id == unit->id) {
        trail.points.push_back(then->by_strategy[index].figure.position);
      } else {
        trail.points.clear();
      }
    }
    scene.strokes.push_back(std::move(trail));
    const view::StrategyPicture& strategy = unit->by_strategy[index];
    add_ghost(strategy.figure, ghost_colours[index], std::string(tuning::strategy_names[index]), scene);
  }
}

std::optional<sim::UnitId> unit_after(std::optional<sim::UnitId> unit, const view::Picture& picture) {
  auto next = std::ranges::find(picture.units, unit, &view::UnitPicture::id);
  next = next == picture.units.end() ? picture.units.begin() : std::next(next);
  return next == picture.units.end() ? std::nullopt : std::optional(next->id);
}

}  // namespace forestep::debug
