#pragma once

// A model is rigid parts that are built once, each on a bone. A picture then costs only a matrix a bone.

#include <array>
#include <glm/ext/vector_int4_sized.hpp>
#include <vector>

#include "client/render/geometry/mesh.hpp"
#include "client/render/geometry/transform.hpp"

namespace forestep::render {

inline constexpr int most_bones = 16;

/// Where each bone is in the world.
using Skeleton = std::array<Transform, most_bones>;

struct RigVertex {
  Vertex vertex;
  glm::i8vec4 normal_and_bone;
};

class Rig {
 public:
  MeshBuilder on(int bone) { return MeshBuilder(parts_[bone], MeshBuilder::Lit::later); }

  /// Three a triangle.
  std::vector<RigVertex> vertices() const;

 private:
  std::array<Mesh, most_bones> parts_;
};

}  // namespace forestep::render
