#pragma once

// The OpenGL objects that the renderer owns.

#include <array>
#include <glm/mat4x4.hpp>
#include <vector>

#include "client/render/fog.hpp"
#include "client/render/geometry/mesh.hpp"
#include "client/render/models/models.hpp"

namespace forestep::render {

/// A mesh in the driver's memory.
class GpuMesh {
 public:
  enum class Changes { never, each_picture };

  GpuMesh() = default;
  ~GpuMesh();
  GpuMesh(const GpuMesh&) = delete;
  GpuMesh& operator=(const GpuMesh&) = delete;

  void upload(const Mesh& mesh, Changes changes = Changes::each_picture);
  void upload(const std::vector<RigVertex>& model);
  void draw() const;

 private:
  void fill(const void* vertices, std::size_t count, int stride, Changes changes);

  unsigned array_ = 0;
  unsigned buffer_ = 0;
  int vertex_count_ = 0;
};

/// For drawing with fewer pixels than the window has.
class SmallFramebuffer {
 public:
  SmallFramebuffer();
  ~SmallFramebuffer();
  SmallFramebuffer(const SmallFramebuffer&) = delete;
  SmallFramebuffer& operator=(const SmallFramebuffer&) = delete;

  /// What follows is drawn into its lower left corner, of this size.
  void bind(glm::ivec2 size);

  /// Stretches that over a part of the window's framebuffer, which it binds again.
  void show(glm::ivec2 size, glm::ivec2 corner, glm::ivec2 shown_size) const;

 private:
  unsigned framebuffer_ = 0;
  std::array<unsigned, 2> colour_and_depth_{};
  glm::ivec2 room_{0};
};

/// The fog of war in the driver's memory.
class FogTexture {
 public:
  FogTexture();
  ~FogTexture();
  FogTexture(const FogTexture&) = delete;
  FogTexture& operator=(const FogTexture&) = delete;

  /// Leaves it bound, for `Shading::land` and `Shading::river`.
  void upload(const Fog& fog) const;

 private:
  unsigned texture_ = 0;
};

enum class Shading {
  flat,         ///< one colour a triangle, which is the cheapest in software
  smooth,       ///< colours blend across a triangle
  water,        ///< flat, and glinting with time
  land,         ///< flat and opaque, dimmed by the fog and by a low alpha
  river,        ///< as land, and glinting
  coarse_land,  ///< dimmed a triangle at a time
  coarse_river,
  figure,  ///< flat, moved by bones, and lit
};

class Program {
 public:
  explicit Program(Shading shading);
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use(const glm::mat4& transform, float opacity = 1, double time_s = 0) const;

  // Of the program in use:
  void set_fog_reach(glm::vec2 half_size_m) const;
  void set_figure(const Skeleton& skeleton, const Tint& tint) const;

 private:
  unsigned program_;
  int transform_location_ = -1;
  int opacity_location_ = -1;
  int phase_location_ = -1;
  int fog_reach_location_ = -1;
  int bones_location_ = -1;
  int dye_location_ = -1;
};

}  // namespace forestep::render
