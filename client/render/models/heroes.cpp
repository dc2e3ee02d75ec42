// From above, a hero is mostly hat, shoulders and weapon. So those differ most, and wear the team's colour.

#include "client/render/models/animation.hpp"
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

void build_knight(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  const glm::vec3 mail = livery.cloth * 0.5F;
  add_limbs(rig, {mail, livery.cloth, mail, mail, livery.cloth}, 0.095F);
  add_cape(rig, livery.team * 0.8F, livery.trim, 1.25F);
  const MeshBuilder trunk = body.torso.scaled({0.85F, 1.05F, 1});
  trunk.lathe({{0, -0.18F}, {0.32F, -0.22F}, {0.23F, 0.1F}}, 8, livery.team);
  trunk.lathe({{0.23F, 0.08F}, {0.33F, 0.36F}, {0.12F, 0.54F}}, 8, livery.cloth * 1.1F);
  trunk.lathe({{0.27F, 0.03F}, {0.25F, 0.12F}}, 8, livery.trim);
  for (const float left : {1.0F, -1.0F}) {
    const MeshBuilder pauldron = body.torso.moved({0, 0.33F * left, 0.42F}).turned(-0.5F * left, x_axis);
    pauldron.lathe({{0, -0.04F}, {0.22F, -0.05F}, {0.2F, 0.01F}}, 6, livery.trim);
    pauldron.lathe({{0.2F, 0.01F}, {0.14F, 0.13F}, {0, 0.17F}}, 6, livery.team);
  }
  body.head.lathe({{0.19F, -0.17F}, {0.2F, 0.1F}, {0.12F, 0.2F}, {0, 0.23F}}, 8, livery.cloth * 1.2F);
  body.head.box({0.16F, 0, 0.04F}, {0.08F, 0.24F, 0.05F}, charcoal);
  body.head.box({0.17F, 0, -0.05F}, {0.06F, 0.05F, 0.16F}, charcoal);
  body.head.ball({-0.09F, 0, 0.27F}, {0.27F, 0.06F, 0.15F}, livery.team);

  const MeshBuilder shield =
      body.staff.moved({0.12F, 0.04F, 0}).turned(0.55F, z_axis).turned(1.3F, y_axis).scaled({1.45F, 1, 1});
  shield.lathe({{0, -0.02F}, {0.4F, 0}, {0.39F, 0.04F}, {0.32F, 0.06F}}, 6, livery.cloth * 1.25F);
  shield.lathe({{0.32F, 0.06F}, {0, 0.1F}}, 6, livery.team);
  shield.box({0, 0, 0.09F}, {0.46F, 0.08F, 0.04F}, livery.trim);
  shield.box({-0.06F, 0, 0.09F}, {0.06F, 0.42F, 0.04F}, livery.trim);
  add_blade(body.blade, 0.98F, 0.09F, livery.trim);
}

void build_ranger(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_limbs(rig, {livery.cloth, livery.trim * 1.3F, skin, {0.72F, 0.62F, 0.42F}, livery.trim}, 0.066F);
  add_cape(rig, livery.team * 0.8F, livery.cloth);
  const MeshBuilder trunk = body.torso.scaled({0.8F, 1, 1});
  trunk.lathe({{0, -0.12F}, {0.25F, -0.16F}, {0.17F, 0.1F}, {0.22F, 0.4F}}, 7, livery.cloth);
  trunk.lathe({{0.21F, 0.04F}, {0.19F, 0.13F}}, 7, livery.trim);
  trunk.lathe({{0.34F, 0.3F}, {0.24F, 0.47F}, {0.1F, 0.54F}}, 7, livery.team);
  const MeshBuilder quiver = body.torso.moved({-0.27F, 0, 0.3F}).aimed({-0.25F, -0.55F, 1});
  quiver.rod(z_axis * -0.25F, z_axis * 0.25F, 0.07F, 0.095F, livery.trim * 1.3F);
  for (int arrow = 0; arrow < 3; ++arrow)
    quiver.gem(heading(step_angle(arrow, 3)) * 0.06F + z_axis * 0.39F, {0.05F, 0.05F, 0.16F}, linen, 3);

  add_face(body.head);
  body.head.ball({-0.07F, 0, 0.04F}, {0.22F, 0.24F, 0.24F}, livery.team, 7);
  body.head.rod({-0.14F, 0, 0.1F}, {-0.5F, 0, 0.06F}, 0.16F, 0, livery.team);
  body.head.gem({0.1F, 0, 0.17F}, {0.17F, 0.18F, 0.06F}, livery.team * 0.8F);
  body.head.rod({0, 0.19F, 0.1F}, {-0.24F, 0.32F, 0.42F}, 0.055F, 0.01F, linen, 3);
  add_bow(body.staff.turned(0.5F, z_axis), 0.74F, {0.95F, 0.76F, 0.4F});
}

void build_mage(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_limbs(rig, {livery.cloth, livery.team, skin, livery.cloth, leather}, 0.075F);
  add_robe(body.torso, livery.team * 0.85F, livery.trim);
  body.torso.lathe({{0.33F, 0.33F}, {0.12F, 0.53F}}, 6, livery.cloth);

  add_face(body.head);
  body.head.rod({0.13F, 0, -0.06F}, {0.27F, 0, -0.46F}, 0.13F, 0, linen);
  const MeshBuilder hat = body.head.moved({-0.04F, 0, 0.12F}).turned(-0.32F, y_axis);
  hat.lathe({{0, 0}, {0.43F, -0.02F}, {0.2F, 0.06F}}, 9, livery.team);
  hat.lathe({{0.215F, 0.05F}, {0.185F, 0.14F}}, 9, livery.trim);
  hat.lathe({{0.19F, 0.13F}, {0.09F, 0.44F}}, 6, livery.cloth * 1.25F);
  hat.rod({0, 0, 0.41F}, {-0.17F, 0, 0.72F}, 0.1F, 0, livery.cloth * 1.25F);

  const MeshBuilder staff = body.staff.moved(y_axis * 0.04F).turned(-0.12F, x_axis);
  staff.rod(z_axis * -0.76F, z_axis * 0.7F, 0.028F, 0.04F, leather);
  staff.lathe({{0.04F, 0.62F}, {0.13F, 0.76F}, {0, 0.74F}}, 5, livery.trim);
  staff.glowing().lathe({{0, 0.72F}, {0.15F, 0.86F}, {0.09F, 1}}, 5, {1, 0.36F, 0.08F});
  staff.glowing().lathe({{0.11F, 0.95F}, {0, 1.24F}}, 5, {1, 0.88F, 0.3F});
}

void build_rogue(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_limbs(rig, {skin, livery.team, livery.cloth, livery.cloth, livery.cloth * 0.7F}, 0.056F);
  const MeshBuilder trunk = body.torso.scaled({0.72F, 1, 1});
  trunk.lathe({{0, -0.1F}, {0.19F, -0.06F}, {0.14F, 0.12F}, {0.22F, 0.4F}, {0.1F, 0.5F}}, 6, livery.cloth);
  trunk.lathe({{0.25F, -0.12F}, {0.16F, 0.14F}}, 6, livery.team);
  body.torso.lathe({{0.12F, 0.36F}, {0.27F, 0.45F}, {0.13F, 0.57F}}, 6, livery.team);
  for (const float left : {1.0F, -1.0F}) {  // the two tails of a scarf
    const glm::vec3 width = y_axis * 0.16F * left;
    const glm::vec3 bend{0, 0.07F * left, -0.36F};
    rig.on(biped_bone::cape).sheet({0, 0, 0}, width, bend + width, bend, livery.team);
    const glm::vec3 knot = y_axis * bend.y;
    const glm::vec3 tip{-0.14F, 0.3F * left, -0.55F};
    rig.on(biped_bone::cape_hem).sheet(knot, knot + width, tip, tip, livery.team);
  }

  add_face(body.head);
  body.head.moved(x_axis * 0.015F).lathe({{0.1F, -0.2F}, {0.205F, -0.12F}, {0.21F, -0.02F}}, 7, livery.team);
  body.head.ball({-0.05F, 0, 0.06F}, {0.19F, 0.2F, 0.17F}, livery.cloth);
  for (int spike = -2; spike <= 2; ++spike) {
    const auto spread = static_cast<float>(spike);
    body.head.rod({0.03F, 0.055F * spread, 0.12F}, {-0.26F, 0.13F * spread, 0.38F - 0.04F * spread * spread},
                  0.09F, 0, livery.cloth * 1.25F, 3);
  }
  for (const MeshBuilder& hand : {body.staff, body.blade}) add_blade(hand, 0.6F, 0.07F, livery.trim);
}

void build_cleric(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_limbs(rig, {livery.cloth, livery.cloth, skin, livery.cloth, leather}, 0.078F);
  add_robe(body.torso, livery.cloth, livery.team);
  add_cape(rig, livery.team, livery.cloth, 0.9F);
  body.torso.lathe({{0.36F, 0.28F}, {0.27F, 0.45F}, {0.1F, 0.54F}}, 8, livery.team);
  body.torso.sheet({0.25F, -0.09F, 0.32F}, {0.37F, -0.11F, -0.44F}, {0.37F, 0.11F, -0.44F},
                   {0.25F, 0.09F, 0.32F}, livery.team);

  add_face(body.head);
  body.head.ball({-0.07F, 0, 0}, {0.2F, 0.22F, 0.22F}, livery.cloth, 7);
  body.head.moved({-0.04F, 0, 0.38F})
      .turned(-0.15F, y_axis)
      .glowing()
      .lathe({{0.22F, 0}, {0.31F, 0}, {0.265F, 0.045F}, {0.22F, 0}}, 10, {1, 0.92F, 0.35F});

  body.blade.rod(z_axis * -0.12F, z_axis * 0.55F, 0.03F, 0.03F, timber, 4);
  body.blade.ball(z_axis * 0.62F, glm::vec3(0.14F), livery.trim, 5);
  body.blade.gem(z_axis * 0.64F, {0.22F, 0.22F, 0.08F}, livery.cloth);
  const MeshBuilder lantern = body.staff.moved({0.06F, 0.08F, -0.24F});
  lantern.lathe({{0.14F, 0.08F}, {0, 0.22F}}, 4, livery.trim * 0.8F);
  lantern.glowing().lathe({{0, -0.16F}, {0.1F, -0.14F}, {0.13F, 0.08F}}, 4, {1, 0.97F, 0.6F});
}

/// All shoulders, with a small head and a maul.
void build_brute(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  const glm::vec3 hide = livery.cloth;
  add_limbs(rig, {hide, hide, hide * 0.9F, leather, hide * 0.75F}, 0.125F);
  body.torso.ball({0.05F, 0, 0.1F}, {0.32F, 0.33F, 0.3F}, hide * 1.1F, 7);
  body.torso.ball({-0.05F, 0, 0.38F}, {0.3F, 0.44F, 0.26F}, hide, 7);
  body.torso.lathe({{0.38F, -0.3F}, {0.33F, 0}}, 7, livery.team);
  body.torso.lathe({{0.35F, -0.03F}, {0.35F, 0.05F}}, 7, leather);
  body.torso.ball({-0.17F, 0, 0.46F}, {0.22F, 0.34F, 0.2F}, livery.team * 0.85F);
  for (const float left : {1.0F, -1.0F}) {
    const MeshBuilder shoulder = body.torso.moved({0, 0.42F * left, 0.46F}).turned(-0.55F * left, x_axis);
    shoulder.lathe({{0, -0.06F}, {0.23F, -0.05F}, {0.17F, 0.11F}, {0, 0.15F}}, 6, livery.team);
    shoulder.rod(z_axis * 0.1F, z_axis * 0.36F, 0.07F, 0, linen, 4);
    body.head.rod({0.3F, 0.08F * left, -0.14F}, {0.37F, 0.13F * left, 0.06F}, 0.035F, 0, linen, 3);
    body.head.gem({0.29F, 0.06F * left, 0.01F}, glm::vec3(0.03F), charcoal);
  }
  body.head.ball({0.16F, 0, -0.03F}, glm::vec3(0.15F), hide * 1.2F);
  body.head.box({0.23F, 0, -0.13F}, {0.18F, 0.22F, 0.09F}, hide * 0.85F);
  body.blade.rod(z_axis * -0.2F, z_axis * 0.75F, 0.04F, 0.05F, timber, 4);
  body.blade.box(z_axis * 0.82F, {0.56F, 0.32F, 0.32F}, livery.trim);
  body.blade.box(z_axis * 0.82F, {0.14F, 0.35F, 0.35F}, livery.team);
}

/// A hat as wide as a shield, and a rifle longer than he is tall.
void build_gunner(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  const glm::vec3 coat = livery.cloth;
  add_limbs(rig, {coat, coat, skin, coat * 0.6F, leather}, 0.068F);
  add_cape(rig, livery.team * 0.85F, linen, 1.1F);
  body.torso.scaled({0.8F, 1, 1}).lathe({{0.28F, -0.3F}, {0.18F, 0.1F}, {0.22F, 0.4F}}, 6, coat);
  body.torso.lathe({{0.42F, 0.16F}, {0.26F, 0.44F}, {0.1F, 0.54F}}, 4, livery.team);
  add_face(body.head);
  const MeshBuilder hat = body.head.moved({-0.05F, 0, 0.11F}).turned(-0.16F, y_axis);
  hat.lathe({{0, 0}, {0.56F, 0.05F}, {0.46F, 0.05F}}, 10, livery.team);
  hat.lathe({{0.46F, 0.05F}, {0.19F, 0.04F}}, 10, coat * 1.35F);
  hat.lathe({{0.2F, 0.04F}, {0.19F, 0.1F}}, 7, livery.trim);
  hat.lathe({{0.19F, 0.1F}, {0.16F, 0.22F}, {0, 0.19F}}, 7, coat);
  body.blade.rod(z_axis * -0.34F, z_axis * 0.5F, 0.085F, 0.05F, timber, 4);
  body.blade.rod(z_axis * 0.3F, z_axis * 1.5F, 0.045F, 0.04F, steel * 1.3F, 4);
  body.blade.lathe({{0.04F, 1.42F}, {0.085F, 1.58F}, {0, 1.55F}}, 5, livery.trim);
  body.blade.rod({-0.1F, 0, 0.15F}, {-0.1F, 0, 0.5F}, 0.04F, 0.05F, livery.trim, 4);
}

/// The legs' bones carry a broom instead, and she floats on it.
Skeleton pose_rider(const Transform& root, const scene::Figure& figure) {
  scene::Figure seated = figure;
  seated.gait = seated.previous_gait = scene::Gait::idle;
  const bool flies = figure.gait == scene::Gait::run || figure.gesture == scene::Gesture::dash;
  const Transform seat = root.moved(z_axis * (0.12F + 0.05F * std::sin(figure.gait_age_s * 3)))
                             .turned(flies ? 0.16F : 0, y_axis);
  Skeleton bones = pose_biped(seat, seated);
  bones[biped_bone::thigh] = seat.moved(z_axis * (pose_of(seated).hip.z - 0.1F));
  return bones;
}

void build_witch(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  const MeshBuilder broom = rig.on(biped_bone::thigh);
  broom.rod({-0.7F, 0, -0.04F}, {1.05F, 0, 0.14F}, 0.045F, 0.04F, timber, 4);
  broom.rod({-0.55F, 0, -0.03F}, {-1.25F, 0, -0.06F}, 0.08F, 0.3F, {0.95F, 0.8F, 0.42F}, 6);
  broom.rod({-0.58F, 0, -0.03F}, {-0.72F, 0, -0.04F}, 0.11F, 0.14F, livery.team, 6);
  const MeshBuilder cauldron = broom.moved({0.8F, 0, -0.2F});
  cauldron.lathe({{0, -0.16F}, {0.2F, -0.08F}, {0.17F, 0.1F}}, 6, charcoal);
  cauldron.glowing().lathe({{0.17F, 0.1F}, {0, 0.15F}}, 6, livery.trim);
  for (const int side : {0, 1}) {
    const float left = side == 0 ? 1.0F : -1.0F;
    broom.rod({0.1F, 0.16F * left, 0}, {0.2F, 0.18F * left, -0.45F}, 0.08F, 0.05F, livery.cloth, 4);
    rig.on(biped_bone::arm + side).lathe({{0.07F, 0}, {0.08F, arm_bone_m}}, 4, livery.team);
    rig.on(biped_bone::forearm + side).lathe({{0.08F, 0}, {0.11F, 0.16F}, {0, 0.3F}}, 4, livery.team);
    body.head.rod({-0.06F, 0.14F * left, 0.06F}, {-0.3F, 0.3F * left, -0.45F}, 0.13F, 0, livery.trim, 4);
  }
  body.torso.lathe({{0.34F, -0.24F}, {0.15F, 0.12F}, {0.21F, 0.4F}, {0.1F, 0.5F}}, 7, livery.team);
  add_cape(rig, livery.team * 0.7F, livery.cloth, 0.8F);
  add_face(body.head);
  const MeshBuilder hat = body.head.moved({-0.03F, 0, 0.12F}).turned(-0.2F, y_axis);
  hat.lathe({{0, 0}, {0.36F, 0}, {0.18F, 0.05F}}, 7, livery.cloth);
  hat.lathe({{0.2F, 0.04F}, {0.165F, 0.17F}}, 6, livery.team);
  hat.lathe({{0.165F, 0.17F}, {0.07F, 0.56F}}, 6, livery.cloth);
  hat.rod(z_axis * 0.52F, {-0.1F, 0.3F, 0.7F}, 0.08F, 0, livery.cloth, 4);
  body.staff.glowing().gem(z_axis * 0.14F, glm::vec3(0.11F), livery.trim, 5);
}

/// Bald, with great fists, and a scarf that streams far behind.
void build_monk(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  const glm::vec3 tan = skin * glm::vec3(0.92F, 0.82F, 0.72F);
  add_limbs(rig, {tan, livery.cloth, tan, livery.team, livery.cloth}, 0.078F);
  const MeshBuilder trunk = body.torso.scaled({0.75F, 1, 1});
  trunk.lathe({{0.17F, 0.08F}, {0.28F, 0.4F}, {0.1F, 0.5F}}, 6, tan);
  trunk.lathe({{0.32F, -0.24F}, {0.19F, 0.08F}}, 6, livery.team);
  trunk.lathe({{0.22F, 0.02F}, {0.21F, 0.14F}}, 6, livery.trim);
  body.torso.lathe({{0.14F, 0.36F}, {0.29F, 0.45F}, {0.14F, 0.56F}}, 6, livery.team);
  for (const int side : {0, 1}) {
    const MeshBuilder fist = rig.on(biped_bone::forearm + side);
    fist.ball(z_axis * 0.27F, glm::vec3(0.16F), livery.trim, 5);
    fist.lathe({{0.1F, 0.06F}, {0.14F, 0.17F}}, 5, livery.cloth);
    // Each tail is a wave, which stands out from the back even at rest.
    const float left = side == 0 ? 1.0F : -1.0F;
    const glm::vec3 half = y_axis * 0.1F;
    glm::vec3 from{0.05F, 0.08F * left, 0.03F};
    for (const glm::vec3 to :
         {glm::vec3(-0.3F, 0.26F * left, -0.14F), glm::vec3(-0.44F, 0.24F * left, -0.52F),
          glm::vec3(-0.82F, 0.5F * left, -0.66F), glm::vec3(-0.95F, 0.48F * left, -1)}) {
      rig.on(biped_bone::cape)
          .sheet(from - half, from + half, to + half, to - half, to.x < -0.9F ? livery.cloth : livery.team);
      from = to;
    }
  }
  add_face(body.head);
  body.head.lathe({{0.2F, 0.05F}, {0.17F, 0.12F}}, 7, livery.trim);
  body.head.rod({-0.08F, 0, 0.15F}, {-0.2F, 0, 0.36F}, 0.07F, 0.02F, charcoal, 4);
}

/// Small, under a pack that is larger than he is.
void build_tinker(Rig& rig, const Livery& livery) {
  const Biped body(rig);
  add_limbs(rig, {linen, leather, leather, livery.team * 0.8F, leather}, 0.085F);
  body.torso.lathe({{0, -0.16F}, {0.27F, -0.12F}, {0.26F, 0.25F}, {0.12F, 0.5F}}, 6, livery.team);
  const MeshBuilder pack = body.torso.moved({-0.48F, 0, 0.45F});
  pack.box({0, 0, 0}, {0.56F, 0.8F, 0.85F}, livery.team);
  pack.box({0, 0, 0.44F}, {0.62F, 0.86F, 0.14F}, livery.cloth);
  pack.rod({0, 0.22F, 0.5F}, {0, 0.22F, 0.95F}, 0.06F, 0.03F, steel, 4);
  pack.glowing().ball({0, 0.22F, 1}, glm::vec3(0.13F), livery.trim, 5);
  const MeshBuilder gear = pack.moved({-0.12F, -0.2F, 0.6F}).aimed({-1, 0, 0.7F});
  gear.lathe({{0, -0.05F}, {0.22F, -0.05F}, {0.22F, 0.05F}, {0, 0.05F}}, 6, brass);
  for (int pair = 0; pair < 3; ++pair)
    gear.turned(step_angle(pair, 6), z_axis).box({0, 0, 0}, {0.62F, 0.11F, 0.08F}, brass * 0.9F);
  const MeshBuilder head = body.head.moved({0.05F, 0, 0.02F}).scaled(glm::vec3(1.3F));
  add_face(head);
  head.ball({-0.04F, 0, 0.07F}, {0.19F, 0.2F, 0.16F}, leather);
  for (const float left : {1.0F, -1.0F}) {
    const MeshBuilder goggle = head.moved({0.12F, 0.095F * left, 0.1F}).aimed({1, 0, 0.8F});
    goggle.lathe({{0.09F, 0}, {0.09F, 0.09F}}, 5, brass);
    goggle.glowing().lathe({{0.09F, 0.09F}, {0, 0.11F}}, 5, livery.trim);
    body.blade.box({0, 0.16F * left, 0.98F}, {0.1F, 0.11F, 0.28F}, steel * 1.3F);
  }
  body.blade.box(z_axis * 0.35F, {0.08F, 0.12F, 0.9F}, steel);
  body.blade.box(z_axis * 0.82F, {0.1F, 0.43F, 0.14F}, steel * 1.3F);
}

}  // namespace forestep::render
