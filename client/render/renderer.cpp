#include "client/render/renderer.hpp"

#include <epoxy/gl.h>

namespace forestep::render {

struct Renderer::State {};

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

void Renderer::set_landscape(const view::Landscape& /*landscape*/) {}

void Renderer::draw(const view::Scene& /*scene*/, const Camera& /*camera*/, Viewport viewport,
                    int framebuffer_height, float /*pixel_scale*/) {
  glEnable(GL_SCISSOR_TEST);
  glScissor(viewport.x, framebuffer_height - viewport.y - viewport.height, viewport.width, viewport.height);
  glClearColor(0.3F, 0.45F, 0.28F, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace forestep::render
