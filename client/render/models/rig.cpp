#include "client/render/models/rig.hpp"

#include <glm/geometric.hpp>

namespace forestep::render {

std::vector<RigVertex> Rig::vertices() const {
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

}  // namespace forestep::render
