// From above, a hero is mostly hat, shoulders and weapon. So those differ most, and wear the team's colour.

#include "client/render/models/biped.hpp"
#include "client/render/models/builders.hpp"

namespace forestep::render {
namespace {

void add_face(const MeshBuilder& head) {
  head.ball({0.01F, 0, 0}, glm::vec3(0.19F), skin, 7);
  for (const float left : {1.0F, -1.0F})
    head.gem({0.18F, 0.075F * left, 0.03F}, {0.035F, 0.035F, 0.055F}, charcoal);
}

void add_blade(const MeshBuilder& hand, float length_m, float half_width_m, glm::vec3 guard) {
  hand.scaled({0.55F, 1, 1})
      .glowing()
      .lathe({{half_width_m * 0.8F, 0.1F}, {half_width_m, length_m * 0.78F}, {0, length_m}}, 4,
             {0.93F, 0.96F, 1});
  hand.box({0, 0, 0.09F}, {0.07F, half_width_m * 3.6F, 0.06F}, guard);
}

void add_robe(const MeshBuilder& torso, glm::vec3 cloth, glm::vec3 hem) {
  torso.lathe({{0.35F, -0.44F}, {0.2F, 0.1F}, {0.24F, 0.4F}, {0.1F, 0.5F}}, 8, cloth);
  torso.lathe({{0, -0.5F}, {0.39F, -0.54F}, {0.35F, -0.44F}}, 8, hem);
  torso.lathe({{0.235F, 0.04F}, {0.215F, 0.14F}}, 8, hem);
}

}  // namespace

void build_knight(Rig& rig, glm::vec3 colour) {
  const Biped body(rig);
  const glm::vec3 mail = steel * 0.5F;
  add_limbs(rig, {mail, steel, mail, mail, steel}, 0.095F);
  add_cape(rig, colour * 0.8F, brass, 1.25F);
  const MeshBuilder trunk = body.torso.scaled({0.85F, 1.05F, 1});
  trunk.lathe({{0, -0.18F}, {0.32F, -0.22F}, {0.23F, 0.1F}}, 8, colour);
  trunk.lathe({{0.23F, 0.08F}, {0.33F, 0.36F}, {0.12F, 0.54F}}, 8, steel * 1.1F);
  trunk.lathe({{0.27F, 0.03F}, {0.25F, 0.12F}}, 8, brass);
  for (const float left : {1.0F, -1.0F}) {
    const MeshBuilder pauldron = body.torso.moved({0, 0.33F * left, 0.42F}).turned(-0.5F * left, x_axis);
    pauldron.lathe({{0, -0.04F}, {0.22F, -0.05F}, {0.2F, 0.01F}}, 6, brass);
    pauldron.lathe({{0.2F, 0.01F}, {0.14F, 0.13F}, {0, 0.17F}}, 6, colour);
  }
  body.head.lathe({{0.19F, -0.17F}, {0.2F, 0.1F}, {0.12F, 0.2F}, {0, 0.23F}}, 8, steel * 1.2F);
  body.head.box({0.16F, 0, 0.04F}, {0.08F, 0.24F, 0.05F}, charcoal);
  body.head.box({0.17F, 0, -0.05F}, {0.06F, 0.05F, 0.16F}, charcoal);
  body.head.ball({-0.09F, 0, 0.27F}, {0.27F, 0.06F, 0.15F}, colour);

  const MeshBuilder shield =
      body.staff.moved({0.12F, 0.04F, 0}).turned(0.55F, z_axis).turned(1.3F, y_axis).scaled({1.45F, 1, 1});
  shield.lathe({{0, -0.02F}, {0.4F, 0}, {0.39F, 0.04F}, {0.32F, 0.06F}}, 6, steel * 1.25F);
  shield.lathe({{0.32F, 0.06F}, {0, 0.1F}}, 6, colour);
  shield.box({0, 0, 0.09F}, {0.46F, 0.08F, 0.04F}, brass);
  shield.box({-0.06F, 0, 0.09F}, {0.06F, 0.42F, 0.04F}, brass);
  add_blade(body.blade, 0.98F, 0.09F, brass);
}

void build_ranger(Rig& rig, glm::vec3 colour) {
  const Biped body(rig);
  const glm::vec3 forest{0.2F, 0.42F, 0.22F};
  add_limbs(rig, {forest, leather * 1.3F, skin, {0.72F, 0.62F, 0.42F}, leather}, 0.066F);
  add_cape(rig, colour * 0.8F, forest);
  const MeshBuilder trunk = body.torso.scaled({0.8F, 1, 1});
  trunk.lathe({{0, -0.12F}, {0.25F, -0.16F}, {0.17F, 0.1F}, {0.22F, 0.4F}}, 7, forest);
  trunk.lathe({{0.21F, 0.04F}, {0.19F, 0.13F}}, 7, leather);
  trunk.lathe({{0.34F, 0.3F}, {0.24F, 0.47F}, {0.1F, 0.54F}}, 7, colour);
  const MeshBuilder quiver = body.torso.moved({-0.27F, 0, 0.3F}).aimed({-0.25F, -0.55F, 1});
  quiver.rod(z_axis * -0.25F, z_axis * 0.25F, 0.07F, 0.095F, leather * 1.3F);
  for (int arrow = 0; arrow < 3; ++arrow)
    quiver.gem(heading(step_angle(arrow, 3)) * 0.06F + z_axis * 0.39F, {0.05F, 0.05F, 0.16F}, linen, 3);

  add_face(body.head);
  body.head.ball({-0.07F, 0, 0.04F}, {0.22F, 0.24F, 0.24F}, colour, 7);
  body.head.rod({-0.14F, 0, 0.1F}, {-0.5F, 0, 0.06F}, 0.16F, 0, colour);
  body.head.gem({0.1F, 0, 0.17F}, {0.17F, 0.18F, 0.06F}, colour * 0.8F);
  body.head.rod({0, 0.19F, 0.1F}, {-0.24F, 0.32F, 0.42F}, 0.055F, 0.01F, linen, 3);
  add_bow(body.staff.turned(0.5F, z_axis), 0.74F, {0.95F, 0.76F, 0.4F});
}

void build_mage(Rig& rig, glm::vec3 colour) {
  const Biped body(rig);
  const glm::vec3 plum{0.36F, 0.18F, 0.45F};
  add_limbs(rig, {plum, colour, skin, plum, leather}, 0.075F);
  add_robe(body.torso, colour * 0.85F, brass);
  body.torso.lathe({{0.33F, 0.33F}, {0.12F, 0.53F}}, 6, plum);

  add_face(body.head);
  body.head.rod({0.13F, 0, -0.06F}, {0.27F, 0, -0.46F}, 0.13F, 0, linen);
  const MeshBuilder hat = body.head.moved({-0.04F, 0, 0.12F}).turned(-0.32F, y_axis);
  hat.lathe({{0, 0}, {0.43F, -0.02F}, {0.2F, 0.06F}}, 9, colour);
  hat.lathe({{0.215F, 0.05F}, {0.185F, 0.14F}}, 9, brass);
  hat.lathe({{0.19F, 0.13F}, {0.09F, 0.44F}}, 6, plum * 1.25F);
  hat.rod({0, 0, 0.41F}, {-0.17F, 0, 0.72F}, 0.1F, 0, plum * 1.25F);

  const MeshBuilder staff = body.staff.moved(y_axis * 0.04F).turned(-0.12F, x_axis);
  staff.rod(z_axis * -0.76F, z_axis * 0.7F, 0.028F, 0.04F, leather);
  staff.lathe({{0.04F, 0.62F}, {0.13F, 0.76F}, {0, 0.74F}}, 5, brass);
  staff.glowing().lathe({{0, 0.72F}, {0.15F, 0.86F}, {0.09F, 1}}, 5, {1, 0.36F, 0.08F});
  staff.glowing().lathe({{0.11F, 0.95F}, {0, 1.24F}}, 5, {1, 0.88F, 0.3F});
}

void build_rogue(Rig& rig, glm::vec3 colour) {
  const Biped body(rig);
  const glm::vec3 night{0.2F, 0.19F, 0.27F};
  add_limbs(rig, {skin, colour, night, night, night * 0.7F}, 0.056F);
  const MeshBuilder trunk = body.torso.scaled({0.72F, 1, 1});
  trunk.lathe({{0, -0.1F}, {0.19F, -0.06F}, {0.14F, 0.12F}, {0.22F, 0.4F}, {0.1F, 0.5F}}, 6, night);
  trunk.lathe({{0.25F, -0.12F}, {0.16F, 0.14F}}, 6, colour);
  body.torso.lathe({{0.12F, 0.36F}, {0.27F, 0.45F}, {0.13F, 0.57F}}, 6, colour);
  for (const float left : {1.0F, -1.0F}) {  // the two tails of a scarf
    const glm::vec3 width = y_axis * 0.16F * left;
    const glm::vec3 bend{0, 0.07F * left, -0.36F};
    rig.on(biped_bone::cape).sheet({0, 0, 0}, width, bend + width, bend, colour);
    const glm::vec3 knot = y_axis * bend.y;
    const glm::vec3 tip{-0.14F, 0.3F * left, -0.55F};
    rig.on(biped_bone::cape_hem).sheet(knot, knot + width, tip, tip, colour);
  }

  add_face(body.head);
  body.head.moved(x_axis * 0.015F).lathe({{0.1F, -0.2F}, {0.205F, -0.12F}, {0.21F, -0.02F}}, 7, colour);
  body.head.ball({-0.05F, 0, 0.06F}, {0.19F, 0.2F, 0.17F}, night);
  for (int spike = -2; spike <= 2; ++spike) {
    const auto spread = static_cast<float>(spike);
    body.head.rod({0.03F, 0.055F * spread, 0.12F}, {-0.26F, 0.13F * spread, 0.38F - 0.04F * spread * spread},
                  0.09F, 0, night * 1.25F, 3);
  }
  for (const MeshBuilder& hand : {body.staff, body.blade}) add_blade(hand, 0.6F, 0.07F, colour);
}

void build_cleric(Rig& rig, glm::vec3 colour) {
  const Biped body(rig);
  add_limbs(rig, {linen, linen, skin, linen, leather}, 0.078F);
  add_robe(body.torso, linen, colour);
  add_cape(rig, colour, linen, 0.9F);
  body.torso.lathe({{0.36F, 0.28F}, {0.27F, 0.45F}, {0.1F, 0.54F}}, 8, colour);
  body.torso.sheet({0.25F, -0.09F, 0.32F}, {0.37F, -0.11F, -0.44F}, {0.37F, 0.11F, -0.44F},
                   {0.25F, 0.09F, 0.32F}, colour);

  add_face(body.head);
  body.head.ball({-0.07F, 0, 0}, {0.2F, 0.22F, 0.22F}, linen, 7);
  body.head.moved({-0.04F, 0, 0.38F})
      .turned(-0.15F, y_axis)
      .glowing()
      .lathe({{0.22F, 0}, {0.31F, 0}, {0.265F, 0.045F}, {0.22F, 0}}, 10, {1, 0.92F, 0.35F});

  body.blade.rod(z_axis * -0.12F, z_axis * 0.55F, 0.03F, 0.03F, timber, 4);
  body.blade.ball(z_axis * 0.62F, glm::vec3(0.14F), brass, 5);
  body.blade.gem(z_axis * 0.64F, {0.22F, 0.22F, 0.08F}, linen);
  const MeshBuilder lantern = body.staff.moved({0.06F, 0.08F, -0.24F});
  lantern.lathe({{0.14F, 0.08F}, {0, 0.22F}}, 4, brass * 0.8F);
  lantern.glowing().lathe({{0, -0.16F}, {0.1F, -0.14F}, {0.13F, 0.08F}}, 4, {1, 0.97F, 0.6F});
}

}  // namespace forestep::render
