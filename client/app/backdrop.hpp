#pragma once

#include "client/menu/page.hpp"
#include "client/platform/window.hpp"
#include "client/render/renderer.hpp"

namespace forestep::app {

/// The 3D behind the menu: heroes on their way down a lane of the arena, and the lobby's portrait.
class Backdrop {
 public:
  Backdrop();

  /// `scale` is the window's points for each of the page's.
  void draw(const platform::Window& window, const menu::Page& page, float scale, double time_s);

  render::Renderer renderer;

 private:
  [[nodiscard]] scene::Scene procession(double time_s) const;

  scene::Landscape landscape_;
  glm::vec2 lane_start_{-20, -20};
  glm::vec2 lane_end_{20, 20};
};

}  // namespace forestep::app
