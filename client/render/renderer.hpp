#pragma once

#include <memory>

#include "client/render/camera.hpp"
#include "client/scene/scene.hpp"

namespace forestep::render {

/// A part of the framebuffer, in pixels from its top-left corner.
struct Viewport {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// Low leaves out an arena's small plants, figures' shadows and ripples, and draws its fog in facets.
enum class Detail { low, high };

/// Draws scenes, all but their labels. The OpenGL 3.3 core context that is current when it is made must be
/// current whenever it is used or destroyed. The framebuffer needs a depth buffer, but no multisampling.
class Renderer {
 public:
  /// Throws std::runtime_error if the driver refuses a shader.
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  void set_landscape(const scene::Landscape& landscape);
  void set_quality(Detail quality);

  /// Below 1, it draws with that share of the pixels each way, and stretches the result.
  void set_resolution(float share);

  /// After OpenGL's objects have been lost.
  void renew_graphics();

  /// Clears and fills the viewport, and touches no pixel outside it. `pixel_scale` is the display's pixels
  /// for each pixel of a stroke's width. Leaves depth test, scissor test, culling and blending off.
  void draw(const scene::Scene& scene, const Camera& camera, Viewport viewport, int framebuffer_height,
            float pixel_scale = 1);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace forestep::render
