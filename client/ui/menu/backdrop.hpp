#pragma once

#include "client/platform/window.hpp"
#include "client/render/renderer.hpp"
#include "client/ui/menu/state.hpp"

namespace forestep::menu {

/// The 3D behind the menu: heroes on their way down a lane of the arena, and the lobby's portrait.
class Backdrop {
 public:
  Backdrop();

  /// `scale` is the window's points for each of the page's.
  void draw(const platform::Window& window, const Page& page, float scale, double time_s);

  render::Renderer renderer;

 private:
  [[nodiscard]] scene::Scene marching_heroes(double time_s) const;

  scene::Landscape landscape_;
  std::vector<sim::UnitRules> heroes_;
  glm::vec2 lane_start_{-20, -20};
  glm::vec2 lane_end_{20, 20};
};

}  // namespace forestep::menu
