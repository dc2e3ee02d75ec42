#include "client/render/renderer.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>
#include <utility>
#include <vector>

#include "client/render/effects.hpp"
#include "client/render/gpu.hpp"
#include "client/render/ground.hpp"
#include "client/render/models.hpp"
#include "client/render/overlay.hpp"
#include "client/render/terrain.hpp"

namespace forestep::render {
namespace {

constexpr std::size_t most_kept_chunks = 2048;
constexpr float figure_reach_m = 2.5F;
constexpr float hidden_overlay_opacity = 0.42F;

}  // namespace

struct Renderer::State {
  struct GpuChunk {
    GpuMesh solid;
    GpuMesh water;
    glm::vec3 low{0};
    glm::vec3 high{0};

    void fill(const Chunk& chunk) {
      solid.upload(chunk.solid, GpuMesh::Changes::never);
      water.upload(chunk.water, GpuMesh::Changes::never);
      if (!chunk.solid.empty()) low = high = chunk.solid.front().position;
      for (const Vertex& vertex : chunk.solid) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
      }
      high.z = std::max(high.z, water_level_m);
    }
  };

  Program flat{Shading::flat};
  Program smooth{Shading::smooth};
  Program water{Shading::water};
  GpuMesh bodies, ghosts, shadows, glows, overlay;
  Mesh scratch;

  view::Landscape landscape;
  float skyline = 0;
  Quality quality = Quality::high;
  std::map<std::pair<int, int>, GpuChunk> chunks;

  /// Builds those that are seen for the first time.
  std::vector<const GpuChunk*> chunks_seen_by(const Camera& camera) {
    if (chunks.size() > most_kept_chunks) chunks.clear();
    const glm::ivec2 middle(glm::floor(glm::vec2(camera.focus()) / float{chunk_size_m}));
    // Far enough for the top corners of a very wide window.
    const int reach = 2 + static_cast<int>(2 * glm::distance(camera.eye(), camera.focus())) / chunk_size_m;
    std::vector<const GpuChunk*> seen;
    for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
      for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
        const Bounds bounds = chunk_bounds({x, y});
        if (!camera.sees({bounds.low - chunk_overhang_m, -1}, {bounds.high + chunk_overhang_m, skyline}))
          continue;
        const auto [entry, is_new] = chunks.try_emplace({x, y});
        GpuChunk& chunk = entry->second;
        if (is_new) chunk.fill(build_chunk(landscape, {x, y}));
        if (camera.sees(chunk.low, chunk.high)) seen.push_back(&chunk);
      }
    }
    return seen;
  }

  /// Moves what has been built in `scratch` to the driver.
  void flush_to(GpuMesh& target) {
    target.upload(scratch);
    scratch.clear();
  }

  void build_figures_and_effects(const view::Scene& scene, const Camera& camera) {
    std::vector<const view::Figure*> solid;
    for (const view::Figure& figure : scene.figures) {
      if (!camera.sees(figure.position - figure_reach_m, figure.position + figure_reach_m)) continue;
      if (figure.opacity >= 1) {
        solid.push_back(&figure);
      } else if (figure.opacity > 0) {
        add_figure(scratch, figure);
      }
    }
    flush_to(ghosts);
    for (const view::Figure* figure : solid) add_figure(scratch, *figure);
    flush_to(bodies);
    for (const view::Figure* figure : solid) add_shadow(scratch, *figure, landscape);
    flush_to(shadows);
    for (const view::Figure* figure : solid) add_aura(scratch, *figure, scene.time_s);
    for (const view::Bolt& bolt : scene.bolts) add_bolt(scratch, bolt);
    for (const view::Effect& effect : scene.effects) add_effect(scratch, effect);
    flush_to(glows);
  }

  void build_overlay(const view::Scene& scene, const Camera& camera, glm::vec2 size_px, float pixel_scale) {
    OverlayBuilder builder(scratch, camera, size_px, pixel_scale);
    for (const view::Stroke& stroke : scene.strokes) builder.add(stroke);
    for (const view::Mark& mark : scene.marks) builder.add(mark);
    flush_to(overlay);
  }

  void draw_world(const Camera& camera, double time_s) {
    const std::vector<const GpuChunk*> seen = chunks_seen_by(camera);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    flat.use(camera.view_projection());
    bodies.draw();
    for (const GpuChunk* chunk : seen) chunk->solid.draw();

    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    smooth.use(camera.view_projection());
    shadows.draw();

    glDepthMask(GL_TRUE);
    water.use(camera.view_projection(), 1, time_s);
    for (const GpuChunk* chunk : seen) chunk->water.draw();

    glDepthMask(GL_FALSE);
    smooth.use(camera.view_projection());
    glows.draw();
  }

  /// Faintly where something is in front of it, and in full elsewhere.
  void draw_overlay() const {
    glDepthFunc(GL_GREATER);
    smooth.use(glm::mat4(1), hidden_overlay_opacity);
    overlay.draw();
    glDepthFunc(GL_LEQUAL);
    smooth.use(glm::mat4(1));
    overlay.draw();
  }

  /// Depth goes first, so that a ghost shows only its outer skin and not its insides.
  void draw_ghosts(const Camera& camera) const {
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    flat.use(camera.view_projection());
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    ghosts.draw();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    ghosts.draw();
  }
};

Renderer::Renderer() : state_(std::make_unique<State>()) {}
Renderer::~Renderer() = default;

void Renderer::set_landscape(const view::Landscape& landscape) {
  state_->landscape = enclosed(landscape);
  state_->skyline = skyline_m(state_->landscape);
  state_->chunks.clear();
}

void Renderer::set_quality(Quality quality) {
  state_->quality = quality;
}

void Renderer::draw(const view::Scene& scene, const Camera& camera, Viewport viewport, int framebuffer_height,
                    float pixel_scale) {
  if (viewport.width <= 0 || viewport.height <= 0) return;
  state_->build_figures_and_effects(scene, camera);
  state_->build_overlay(scene, camera, {viewport.width, viewport.height}, pixel_scale);

  const int bottom = framebuffer_height - viewport.y - viewport.height;
  glViewport(viewport.x, bottom, viewport.width, viewport.height);
  glScissor(viewport.x, bottom, viewport.width, viewport.height);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  // The colour of grass hides any pinhole between pieces of ground.
  glClearColor(grass_colour.r, grass_colour.g, grass_colour.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  state_->draw_world(camera, scene.time_s);
  state_->draw_overlay();
  state_->draw_ghosts(camera);

  for (const GLenum feature : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE, GL_BLEND}) glDisable(feature);
  glBindVertexArray(0);
  glUseProgram(0);
}

}  // namespace forestep::render
