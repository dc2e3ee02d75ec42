// The figures of the practice grounds.

#include <glm/common.hpp>

#include "client/render/models/biped.hpp"
#include "client/render/models/builders.hpp"

namespace forestep::render {

void build_trainee(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_limbs(rig, {livery.team, skin, skin, {0.86F, 0.80F, 0.68F}, livery.cloth}, 0.07F);
  const MeshBuilder trunk = body.torso.scaled({0.8F, 1, 1});
  trunk.lathe({{0, -0.12F}, {0.27F, -0.14F}, {0.19F, 0.1F}, {0.24F, 0.4F}, {0.1F, 0.5F}}, 8, livery.team);
  trunk.lathe({{0.215F, 0.05F}, {0.21F, 0.13F}, {0.15F, 0.13F}}, 8, livery.cloth);
  body.torso.box({0.165F, 0, 0.09F}, {0.03F, 0.09F, 0.09F}, livery.trim);
  body.torso.lathe({{0.12F, 0.4F}, {0.2F, 0.46F}, {0.13F, 0.55F}}, 6, livery.trim);
  add_cape(rig, livery.team * 0.72F, livery.trim);

  const glm::vec3 hair{0.55F, 0.27F, 0.13F};
  body.head.ball({0.01F, 0, 0}, {0.2F, 0.2F, 0.2F}, skin, 8);
  body.head.ball({-0.06F, 0, 0.01F}, {0.19F, 0.215F, 0.2F}, hair, 8);
  body.head.rod({0.19F, 0, -0.03F}, {0.26F, 0, -0.04F}, 0.035F, 0, skin * 0.94F);
  for (const float left : {1.0F, -1.0F})
    body.head.box({0.19F, 0.075F * left, 0.02F}, {0.04F, 0.04F, 0.075F}, charcoal);
  // The hat sits back to show the face; its bright peak and swept tip point the way, even from above.
  const MeshBuilder hat = body.head.moved({-0.03F, 0, 0.11F}).turned(-0.3F, y_axis);
  hat.lathe({{0, 0}, {0.24F, 0}, {0.2F, 0.06F}, {0.13F, 0.2F}, {0, 0.24F}}, 8, livery.team * 1.08F);
  hat.lathe({{0.25F, -0.01F}, {0.225F, 0.06F}, {0.18F, 0.07F}}, 8, livery.cloth);
  hat.sheet({0.18F, -0.15F, 0.02F}, {0.37F, 0, 0.03F}, {0.18F, 0.15F, 0.02F}, {0.16F, 0, 0.06F}, livery.trim);
  const glm::vec3 tip{-0.3F, 0, 0.28F};
  hat.rod({-0.01F, 0, 0.14F}, tip, 0.115F, 0.015F, livery.team * 1.08F);
  hat.rod({0.06F, -0.2F, 0.04F}, {-0.2F, -0.3F, 0.3F}, 0.05F, 0.01F, linen);

  body.staff.rod(z_axis * -0.72F, z_axis * 0.66F, 0.024F, 0.032F, timber);
  body.staff.lathe({{0.03F, 0.6F}, {0.075F, 0.7F}, {0, 0.7F}}, 5, livery.trim);
  body.staff.lathe({{0, 0.66F}, {0.095F, 0.81F}, {0, 0.98F}}, 4,
                   glm::mix(livery.team, glm::vec3(1.3F), 0.55F));
}

void build_sentinel(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  const glm::vec3 mail = livery.cloth * 0.55F;
  add_limbs(rig, {mail, livery.cloth, mail, mail, livery.cloth * 0.85F}, 0.085F);
  const MeshBuilder trunk = body.torso.scaled({0.82F, 1, 1});
  trunk.lathe({{0, -0.15F}, {0.3F, -0.18F}, {0.22F, 0.1F}}, 8, livery.team);
  trunk.lathe({{0.22F, 0.08F}, {0.3F, 0.36F}, {0.12F, 0.53F}}, 8, livery.cloth);
  trunk.lathe({{0.25F, 0.04F}, {0.25F, 0.12F}, {0.2F, 0.12F}}, 8, leather);
  for (const float left : {1.0F, -1.0F})
    body.torso.ball({0, 0.3F * left, 0.45F}, {0.15F, 0.15F, 0.11F}, livery.cloth);

  body.head.lathe({{0.2F, -0.17F}, {0.2F, 0.1F}, {0.12F, 0.2F}, {0, 0.24F}}, 8, livery.cloth * 1.08F);
  body.head.box({0.16F, 0, 0.03F}, {0.08F, 0.23F, 0.05F}, charcoal);
  body.head.box({0.17F, 0, -0.05F}, {0.06F, 0.05F, 0.16F}, charcoal);
  body.head.ball({-0.08F, 0, 0.26F}, {0.25F, 0.055F, 0.14F}, livery.team);

  const MeshBuilder shield = body.blade.moved({0.06F, -0.07F, 0.06F}).aimed({0.7F, -1, 0.25F});
  shield.lathe({{0, 0}, {0.32F, 0}, {0.32F, 0.03F}, {0.26F, 0.05F}}, 8, livery.cloth);
  shield.lathe({{0.26F, 0.05F}, {0.08F, 0.08F}}, 8, livery.team);
  shield.lathe({{0.08F, 0.08F}, {0, 0.14F}}, 8, livery.trim);
  body.staff.rod(z_axis * -0.78F, z_axis * 1.0F, 0.026F, 0.026F, timber);
  body.staff.lathe({{0, 0.94F}, {0.08F, 1.05F}, {0, 1.36F}}, 4, livery.cloth * 1.25F);
}

}  // namespace forestep::render
