#include "client/ui/menu/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "client/view/adapters.hpp"
#include "shared/content/bundle.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/os/files.hpp"

namespace forestep::menu {
namespace {

scene::Figure figure_of(const sim::UnitRules& hero, glm::vec3 colour, glm::vec2 place, float facing) {
  scene::Figure figure{static_cast<scene::Model>(hero.model), colour, {place, 0}, facing};
  std::copy_n(hero.colours.begin(), std::min(hero.colours.size(), figure.own_colours.size()),
              figure.own_colours.begin());
  return figure;
}

/// Stands facing the camera, turns a little, and now and then strikes.
scene::Scene portrait_scene(const Widget& portrait, glm::vec2 place, double time_s) {
  const ui::Colour colour = portrait.colour.value_or(palette::muted);
  const auto age_s = static_cast<float>(std::fmod(time_s, 4.0));
  scene::Figure figure = figure_of(*portrait.hero, {colour.x, colour.y, colour.z}, place,
                                   static_cast<float>(-std::numbers::pi / 2 + 0.7 * std::sin(time_s * 0.6)));
  figure.gait_age_s = static_cast<float>(time_s);
  figure.gesture = age_s < 0.7F ? scene::Gesture::attack : scene::Gesture::none;
  figure.gesture_age_s = age_s;
  return {.time_s = time_s, .focus = {place, 1.1F}, .figures = {figure}};
}

}  // namespace

Backdrop::Backdrop() {
  try {
    sim::Rules arena = content::load_map("arena", os::asset_directory(), os::read_file).rules;
    landscape_ = view::landscape_of(arena);
    heroes_ = std::move(arena.heroes);
  } catch (const BadInput&) {
    // Joining needs no files of our own, and whoever hosts this map is told what is wrong with it.
    landscape_ = {.half_size = {40, 40}};
  }
  renderer.set_landscape(landscape_);
  if (landscape_.bases.size() < 2) return;
  lane_start_ = glm::mix(landscape_.bases[0].core, landscape_.bases[1].core, 0.15F);
  lane_end_ = glm::mix(landscape_.bases[0].core, landscape_.bases[1].core, 0.85F);
}

/// They run in pairs up one side of the middle lane and down the other, so that the picture never cuts.
scene::Scene Backdrop::marching_heroes(double time_s) const {
  using scene::Model;
  constexpr std::size_t max_marching = 10;
  constexpr float speed = 3.2F;
  constexpr float turn_radius_m = 2;
  constexpr float spacing_m = 1.25F;
  const glm::vec2 along = glm::normalize(lane_end_ - lane_start_);
  const glm::vec2 across{-along.y, along.x};
  const float length = glm::distance(lane_start_, lane_end_);
  const float half_lap = length + std::numbers::pi_v<float> * turn_radius_m;
  const auto place_at = [&](double run_m) {
    const auto lap_m = static_cast<float>(std::fmod(run_m + 2.3 * half_lap, 2.0 * half_lap));
    const float way = lap_m < half_lap ? 1 : -1;
    const float leg_m = std::fmod(lap_m, half_lap);
    const float turn = std::max(0.0F, leg_m - length) / turn_radius_m;
    return (way > 0 ? lane_start_ : lane_end_) +
           way * (along * (std::min(leg_m, length) + turn_radius_m * std::sin(turn)) -
                  across * turn_radius_m * std::cos(turn));
  };

  scene::Scene scene{.time_s = time_s};
  double run_m = time_s * speed;
  const std::size_t count = std::min(heroes_.size(), max_marching);
  for (std::size_t index = 0; index < count; ++index) {
    const glm::vec2 place = place_at(run_m);
    const glm::vec2 heading = glm::normalize(place_at(run_m + 0.1) - place);
    const glm::vec2 aside = glm::vec2(-heading.y, heading.x) * (index % 2 == 0 ? 1.0F : -1.0F);
    scene::Figure& figure = scene.figures.emplace_back(
        figure_of(heroes_[index], scene::team_colours[0], place + aside, std::atan2(heading.y, heading.x)));
    figure.gait = scene::Gait::run;
    figure.gait_age_s = static_cast<float>(run_m / speed) + 10;
    scene.focus += glm::vec3(place, 0) / static_cast<float>(count);
    run_m -= spacing_m;
  }
  for (const scene::Base& base : landscape_.bases)
    scene.figures.push_back({Model::core, base.colour, {base.core, 0}});
  return scene;
}

void Backdrop::draw(const platform::Window& window, const Page& page, float scale, double time_s) {
  const glm::ivec2 pixels = window.size_in_pixels();
  const scene::Scene scene = marching_heroes(time_s);
  const glm::vec3 aside{page.area.size.x >= ui::sizes::wide_layout ? -4.5F : 0, 0,
                        0};  // of the title's buttons
  renderer.set_resolution(window.world_share());
  renderer.draw(scene, {scene.focus + aside, 21, pixels}, {0, 0, pixels.x, pixels.y}, pixels.y);
  for (const Widget& widget : page.widgets) {
    if (widget.kind != WidgetKind::portrait) continue;
    const glm::ivec2 corner = glm::round(widget.box.corner * scale * window.pixels_per_point());
    const glm::ivec2 size = glm::round(widget.box.size * scale * window.pixels_per_point());
    const scene::Scene portrait = portrait_scene(widget, lane_start_, time_s);
    renderer.draw(portrait, {portrait.focus, 4.2F, size}, {corner.x, corner.y, size.x, size.y}, pixels.y);
  }
}

}  // namespace forestep::menu
