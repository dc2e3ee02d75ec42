#pragma once

// A model is rigid parts that are built once, each on a bone. A picture then costs only a matrix a bone.

#include <array>
#include <glm/ext/vector_int4_sized.hpp>
#include <vector>

#include <glm/geometric.hpp>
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
  std::vector<RigVertex> vertices() const {
    std::vector<RigVertex> all;
    for (int bone = 0; bone < most_bones; ++bone) {
      const Mesh& part = parts_[bone];
      for (std::size_t i = 0; i < part.size(); i += 3) {
        const glm::vec3 normal = glm::normalize(
            glm::cross(part[i + 1].position - part[i].position, part[i + 2].position - part[i].position));
        for (std::size_t corner = i; corner < i + 3; ++corner)
          all.push_back({part[corner], glm::i8vec4(normal * 127.0F, bone)});
      }
    }
    return all;
  }

 private:
  std::array<Mesh, most_bones> parts_;
};

}  // namespace forestep::render
