#pragma once

// The OpenGL objects that the renderer owns.

#include <glm/mat4x4.hpp>

#include "client/render/mesh.hpp"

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
  void draw() const;

 private:
  unsigned array_ = 0;
  unsigned buffer_ = 0;
  int vertex_count_ = 0;
};

enum class Shading {
  flat,    ///< one colour a triangle, which is the cheapest in software
  smooth,  ///< colours blend across a triangle
  water,   ///< flat, and glinting with time
};

class Program {
 public:
  explicit Program(Shading shading);
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use(const glm::mat4& transform, float opacity = 1, double time_s = 0) const;

 private:
  unsigned program_;
  int transform_location_ = -1;
  int opacity_location_ = -1;
  int phase_location_ = -1;
};

}  // namespace forestep::render
