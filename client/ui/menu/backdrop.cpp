#include "client/ui/menu/backdrop.hpp"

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

scene::Landscape backdrop_landscape() {
  try {
    return view::landscape_of(content::load_map("arena", os::asset_directory(), os::read_file).rules);
  } catch (const BadInput&) {
    // Joining needs no files of our own, and whoever hosts this map is told what is wrong with it.
    return {.half_size = {40, 40}};
  }
}

/// Stands facing the camera, turns a little, and now and then strikes.
scene::Scene portrait_scene(const Widget& portrait, glm::vec2 place, double time_s) {
  const ui::Colour colour = portrait.colour.value_or(palette::muted);
  const auto age_s = static_cast<float>(std::fmod(time_s, 4.0));
  return {.time_s = time_s,
          .focus = {place, 1},
          .figures = {{.model = portrait.model,
                       .colour = {colour.x, colour.y, colour.z},
                       .position = {place, 0},
                       .facing = static_cast<float>(-std::numbers::pi / 2 + 0.7 * std::sin(time_s * 0.6)),
                       .gait_age_s = static_cast<float>(time_s),
                       .gesture = age_s < 0.7F ? scene::Gesture::attack : scene::Gesture::none,
                       .gesture_age_s = age_s}}};
}

}  // namespace

Backdrop::Backdrop() : landscape_(backdrop_landscape()) {
  renderer.set_landscape(landscape_);
  if (landscape_.bases.size() < 2) return;
  lane_start_ = glm::mix(landscape_.bases[0].core, landscape_.bases[1].core, 0.15F);
  lane_end_ = glm::mix(landscape_.bases[0].core, landscape_.bases[1].core, 0.85F);
}

/// They run up one side of the middle lane and down the other, so that the picture never cuts.
scene::Scene Backdrop::marching_heroes(double time_s) const {
  using scene::Model;
  constexpr std::array models{Model::knight, Model::rogue, Model::ranger, Model::mage, Model::cleric};
  constexpr float speed = 3.2F;
  constexpr float turn_radius_m = 1.6F;
  constexpr float spacing_m = 1.9F;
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
  for (const Model model : models) {
    const glm::vec2 place = place_at(run_m);
    const glm::vec2 heading = place_at(run_m + 0.1) - place;
    scene.figures.push_back({model,
                             scene::team_colours[0],
                             {place, 0},
                             std::atan2(heading.y, heading.x),
                             scene::Gait::run,
                             static_cast<float>(run_m / speed) + 10});
    scene.focus += glm::vec3(place, 0) / static_cast<float>(models.size());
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
  renderer.draw(scene, {scene.focus + aside, 19, pixels}, {0, 0, pixels.x, pixels.y}, pixels.y);
  for (const Widget& widget : page.widgets) {
    if (widget.kind != WidgetKind::portrait) continue;
    const glm::ivec2 corner = glm::round(widget.box.corner * scale * window.pixels_per_point());
    const glm::ivec2 size = glm::round(widget.box.size * scale * window.pixels_per_point());
    const scene::Scene portrait = portrait_scene(widget, lane_start_, time_s);
    renderer.draw(portrait, {portrait.focus, 3.6F, size}, {corner.x, corner.y, size.x, size.y}, pixels.y);
  }
}

}  // namespace forestep::menu
