#include "client/render/renderer.hpp"

#include <opengl.hpp>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "client/render/debug_lines.hpp"
#include "client/render/effects/effects.hpp"
#include "client/render/fog.hpp"
#include "client/render/gpu.hpp"
#include "client/render/models/model_specs.hpp"
#include "client/render/models/models.hpp"
#include "client/render/terrain/parts.hpp"
#include "client/render/terrain/terrain.hpp"

namespace forestep::render {
namespace {

constexpr std::size_t most_kept_chunks = 2048;
constexpr std::size_t most_kept_models = 128;
constexpr float wading_depth_m = 0.13F;
constexpr float hidden_overlay_opacity = 0.42F;

bool sees_around(const Camera& camera, glm::vec3 place, float reach_m, float height_m) {
  return camera.sees(place - glm::vec3(reach_m, reach_m, 1), place + glm::vec3(reach_m, reach_m, height_m));
}

/// From 0 on land to 1 a little way into the river.
float wetness(const scene::Landscape& landscape, glm::vec2 place) {
  float depth_m = 0;
  for (const scene::GroundShape& reach : landscape.river)
    depth_m = std::max(depth_m, depth_inside(reach, place));
  return glm::smoothstep(0.2F, 0.8F, depth_m);
}

}  // namespace

struct Renderer::State {
  struct GpuChunk {
    GpuMesh solid;
    GpuMesh water;
    GpuMesh details;
    glm::vec3 low{1e6F};
    glm::vec3 high{-1e6F};

    void fill(const TerrainChunk& chunk) {
      solid.upload(chunk.solid, GpuMesh::Changes::never);
      water.upload(chunk.water, GpuMesh::Changes::never);
      details.upload(chunk.details, GpuMesh::Changes::never);
      for (const Mesh* mesh : {&chunk.solid, &chunk.water}) {
        for (const Vertex& vertex : *mesh) {
          low = glm::min(low, vertex.position);
          high = glm::max(high, vertex.position);
        }
      }
      high.z = std::max(high.z, water_level_m);
    }
  };

  struct Body {
    const GpuMesh* model;
    Skeleton skeleton;
    Tint tint;
  };

  Program flat{Shading::flat};
  Program smooth{Shading::smooth};
  Program water{Shading::water};
  Program fine_land{Shading::land};
  Program fine_river{Shading::river};
  Program coarse_land{Shading::coarse_land};
  Program coarse_river{Shading::coarse_river};
  Program posed{Shading::figure};
  GpuMesh missiles, shadows, effects, trails, overlay;
  Mesh scratch, solid_scratch;
  std::vector<Body> bodies, heroes, ghosts;
  std::optional<Body> own_hero;
  std::map<std::tuple<scene::Model, float, float, float, scene::OwnColours>, GpuMesh> models;
  Fog fog;
  FogTexture fog_texture;
  SmallFramebuffer small_framebuffer;
  float resolution = 1;

  scene::Landscape landscape;
  float skyline = 0;
  Detail chosen_quality = Detail::high;
  std::map<std::pair<int, int>, GpuChunk> chunks;

  /// A device that needs so few pixels is short of time for vertices too, and could not show the details.
  [[nodiscard]] Detail quality() const { return resolution < 0.55F ? Detail::low : chosen_quality; }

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

  const GpuMesh& model_for(const scene::Figure& figure) {
    const auto [entry, is_new] = models.try_emplace(
        {figure.model, figure.colour.r, figure.colour.g, figure.colour.b, figure.own_colours});
    if (is_new) entry->second.upload(build_model(figure.model, figure.colour, figure.own_colours));
    return entry->second;
  }

  /// Poses them, builds their shadows, and returns those that are in view.
  std::vector<const scene::Figure*> build_figures(const scene::Scene& scene, const Camera& camera) {
    if (models.size() > most_kept_models) models.clear();
    bodies.clear();
    own_hero.reset();
    heroes.clear();
    ghosts.clear();
    std::vector<const scene::Figure*> seen;
    for (const scene::Figure& figure : scene.figures) {
      const ModelSpec& spec = spec_of(figure.model);
      if (figure.opacity <= 0 || is_gone(figure) ||
          !sees_around(camera, figure.position, 2 + spec.radius_m, spec.height_m + 1))
        continue;
      seen.push_back(&figure);
      const float wet = wetness(landscape, figure.position);
      scene::Figure wading = figure;
      wading.position.z -= wading_depth_m * wet;
      const Tint tint = tint_of(figure);
      const Body body{&model_for(figure), skeleton_of(wading), tint};
      if (tint.opacity < 1) {
        ghosts.push_back(body);
      } else if (figure.is_own && figure.gesture != scene::Gesture::dead) {
        own_hero = body;
      } else {
        (spec.model_class == ModelClass::hero ? heroes : bodies).push_back(body);
      }
      if (quality() == Detail::low && is_arena(landscape)) continue;
      add_shadow(scratch, figure, landscape);
      if (wet > 0.5F && figure.opacity >= 1 && spec.model_class != ModelClass::minion)
        add_ripples(scratch, figure.position, scene.time_s);
    }
    flush_to(shadows);
    return seen;
  }

  void build_figures_and_effects(const scene::Scene& scene, const Camera& camera) {
    const std::vector<const scene::Figure*> figures = build_figures(scene, camera);
    for (const scene::Effect& effect : scene.effects) {
      if (sees_around(camera, effect.position, effect.radius + 3, 5)) add_effect(scratch, effect);
    }
    for (const bool is_hostile : {false, true}) {  // nothing may hide a danger
      for (const scene::Zone& zone : scene.zones) {
        if (zone.is_hostile == is_hostile && sees_around(camera, zone.position, zone.radius + 2, 6))
          add_zone(scratch, zone, scene.time_s);
      }
    }
    for (const scene::AimGuide& aim : scene.aims) add_aim(scratch, aim);
    for (const scene::Figure* figure : figures) add_aura(scratch, *figure, scene.time_s);
    flush_to(effects);
    for (const scene::Bolt& bolt : scene.bolts) {
      if (bolt.look == scene::Look::hook || sees_around(camera, bolt.position, 3 + 6 * bolt.radius, 2))
        add_bolt(scratch, solid_scratch, bolt);
    }
    flush_to(trails);
    missiles.upload(solid_scratch);
    solid_scratch.clear();
  }

  void draw_bodies(const std::vector<Body>& these) const {
    for (const Body& body : these) {
      posed.set_figure(body.skeleton, body.tint);
      body.model->draw();
    }
  }

  /// In front of its neighbours, on an outline: the body in one colour, a little to each side of itself.
  void draw_own_hero(const Body& body, const Camera& camera) const {
    constexpr float outline_m = 0.065F;
    // Scaling about the eye brings it nearer, and changes nothing of where it is seen.
    const auto draw = [&](float distance_share, glm::vec3 offset, const Tint& tint) {
      posed.use(camera.view_projection() * Transform()
                                               .moved(camera.eye())
                                               .scaled(glm::vec3(distance_share))
                                               .moved(offset - camera.eye())
                                               .matrix);
      posed.set_figure(body.skeleton, tint);
      body.model->draw();
    };
    draw(0.89F, glm::vec3(0), body.tint);
    for (const glm::vec3 side : {x_axis, -x_axis, Camera::up(), -Camera::up()})
      draw(0.94F, side * outline_m, {.dye = {scene::own_colour * glm::vec3(1.6F, 2.5F, 1.2F), 1}});
  }

  void draw_heroes(const Camera& camera) const {
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    if (own_hero) draw_own_hero(*own_hero, camera);
    posed.use(camera.view_projection());
    draw_bodies(heroes);
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
  }

  void draw_arena(const std::vector<const GpuChunk*>& seen, const scene::Scene& scene, const Camera& camera) {
    const Program& land = quality() == Detail::high ? fine_land : coarse_land;
    const Program& river = quality() == Detail::high ? fine_river : coarse_river;
    fog.reveal(scene.sight);
    fog_texture.upload(fog);
    land.use(camera.view_projection());
    land.set_fog_reach(fog.reach_m());
    for (const GpuChunk* chunk : seen) {
      chunk->solid.draw();
      if (quality() == Detail::high) chunk->details.draw();
    }
    river.use(camera.view_projection(), 1, scene.time_s);
    river.set_fog_reach(fog.reach_m());
    for (const GpuChunk* chunk : seen) chunk->water.draw();
  }

  void build_overlay(const scene::Scene& scene, const Camera& camera, glm::vec2 size_px, float pixel_scale) {
    DebugLineBuilder builder(scratch, camera, size_px, pixel_scale);
    for (const scene::Stroke& stroke : scene.strokes) builder.add(stroke);
    for (const scene::Mark& mark : scene.marks) builder.add(mark);
    flush_to(overlay);
  }

  void draw_world(const scene::Scene& scene, const Camera& camera) {
    const std::vector<const GpuChunk*> seen = chunks_seen_by(camera);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    posed.use(camera.view_projection());
    draw_bodies(bodies);
    flat.use(camera.view_projection());
    missiles.draw();
    if (is_arena(landscape)) {
      draw_arena(seen, scene, camera);
    } else {
      for (const GpuChunk* chunk : seen) chunk->solid.draw();
    }

    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    smooth.use(camera.view_projection());
    shadows.draw();

    if (!is_arena(landscape)) {
      draw_heroes(camera);  // one may be under the water
      glDepthMask(GL_TRUE);
      water.use(camera.view_projection(), 1, scene.time_s);
      for (const GpuChunk* chunk : seen) chunk->water.draw();
      glDepthMask(GL_FALSE);
    }

    smooth.use(camera.view_projection());
    effects.draw();
    // Effects write no depth, so a hero that is drawn after them is never covered by one.
    if (is_arena(landscape)) draw_heroes(camera);
    smooth.use(camera.view_projection());
    trails.draw();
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
    posed.use(camera.view_projection());
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_bodies(ghosts);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    draw_bodies(ghosts);
  }
};

Renderer::Renderer() : state_(std::make_unique<State>()) {}
Renderer::~Renderer() = default;

void Renderer::set_landscape(const scene::Landscape& landscape) {
  state_->landscape = enclosed(landscape);
  state_->skyline = skyline_m(state_->landscape);
  state_->fog = Fog(landscape.half_size);
  state_->chunks.clear();
}

void Renderer::set_quality(Detail quality) {
  state_->chosen_quality = quality;
}

void Renderer::set_resolution(float share) {
  state_->resolution = share;
}

void Renderer::renew_graphics() {
  const std::unique_ptr<State> lost = std::exchange(state_, std::make_unique<State>());
  state_->landscape = lost->landscape;
  state_->skyline = lost->skyline;
  state_->fog = lost->fog;
  state_->chosen_quality = lost->chosen_quality;
}

void Renderer::draw(const scene::Scene& scene, const Camera& camera, Viewport viewport,
                    int framebuffer_height, float pixel_scale) {
  if (viewport.width <= 0 || viewport.height <= 0) return;
  state_->build_figures_and_effects(scene, camera);
  state_->build_overlay(scene, camera, {viewport.width, viewport.height}, pixel_scale);

  const bool is_stretched = state_->resolution < 1;
  const glm::ivec2 shown_corner{viewport.x, framebuffer_height - viewport.y - viewport.height};
  const glm::ivec2 shown_size{viewport.width, viewport.height};
  const glm::ivec2 corner = is_stretched ? glm::ivec2(0) : shown_corner;
  const glm::ivec2 size = glm::ceil(glm::vec2(shown_size) * state_->resolution);
  if (is_stretched) state_->small_framebuffer.bind(size);
  glViewport(corner.x, corner.y, size.x, size.y);
  glScissor(corner.x, corner.y, size.x, size.y);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  // The colour of grass hides any pinhole between pieces of ground.
  glClearColor(grass_colour.r, grass_colour.g, grass_colour.b, 1);
  // The stencil shares its memory with the depth, and to spare it would be the slower way.
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

  state_->draw_world(scene, camera);
  state_->draw_overlay();
  state_->draw_ghosts(camera);

  for (const GLenum feature : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE, GL_BLEND}) glDisable(feature);
  if (is_stretched) state_->small_framebuffer.show(size, shown_corner, shown_size);
  glBindVertexArray(0);
  glUseProgram(0);
}

}  // namespace forestep::render
