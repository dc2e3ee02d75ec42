#include "client/render/models/animation.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "client/render/geometry/mesh.hpp"
#include "client/render/geometry/outline.hpp"
#include "client/render/models/model_specs.hpp"

namespace forestep::render {
namespace {

constexpr float gait_fade_s = 0.12F;
constexpr float gesture_fade_s = 0.06F;
constexpr std::array<float, 2> leftward{1, -1};

struct Stride {
  float speed_mps;
  float cycle_s;
};

Stride stride_of(scene::Model model) {
  const ModelSpec& spec = spec_of(model);
  return {spec.speed_mps / spec.stride_scale, spec.stride_s};
}

BodyPose blend(const BodyPose& from, const BodyPose& to, float share) {
  const auto mix = [share](auto a, auto b) { return glm::mix(a, b, share); };
  return {.hip = mix(from.hip, to.hip),
          .lean_rad = mix(from.lean_rad, to.lean_rad),
          .twist_rad = mix(from.twist_rad, to.twist_rad),
          .sway_rad = mix(from.sway_rad, to.sway_rad),
          .nod_rad = mix(from.nod_rad, to.nod_rad),
          .cape_rad = mix(from.cape_rad, to.cape_rad),
          .hands = {mix(from.hands[0], to.hands[0]), mix(from.hands[1], to.hands[1])},
          .feet = {mix(from.feet[0], to.feet[0]), mix(from.feet[1], to.feet[1])},
          .staff = mix(from.staff, to.staff),
          .blade = mix(from.blade, to.blade)};
}

BodyPose idle_pose(float age_s) {
  const float breath = std::sin(age_s * 2.4F);
  BodyPose pose;
  pose.hip.z += 0.014F * (breath - 1);
  pose.nod_rad = -0.1F - 0.04F * breath;
  pose.twist_rad = 0.07F * std::sin(age_s * 0.7F);
  pose.cape_rad += 0.05F * std::sin(age_s * 1.7F);
  pose.hands[1].z += 0.02F * breath;
  return pose;
}

/// A planted foot moves back at the speed of the run, so that it stays put on the ground.
glm::vec3 running_foot(float phase, Stride stride) {
  constexpr float reach_m = 0.4F;
  const float planted = 2 * reach_m / (stride.speed_mps * stride.cycle_s);
  if (phase < planted) return {reach_m * (1 - 2 * phase / planted), 0, 0};
  const float swing = (phase - planted) / (1 - planted) * turn_rad / 2;
  return {-reach_m * std::cos(swing) - 0.12F * std::sin(2 * swing), 0,
          0.08F * stride.speed_mps * std::sin(swing)};
}

/// Starts in full stride, so that the very first picture of a run shows a run.
BodyPose run_pose(float age_s, Stride stride) {
  const float cycles = age_s / stride.cycle_s;
  const float swing = std::cos(cycles * turn_rad);
  const float effort = std::min(stride.speed_mps / 4, 1.0F);
  BodyPose pose;
  pose.hip = {0.03F, 0, standing_hip_m - 0.05F - 0.04F * std::sin(2 * cycles * turn_rad)};
  pose.lean_rad = 0.32F * effort * effort;
  pose.nod_rad = -pose.lean_rad;
  pose.twist_rad = 0.25F * swing;
  pose.cape_rad = 0.85F * effort + 0.14F * std::sin(2 * cycles * turn_rad);
  for (const int side : {0, 1}) {
    const float phase = glm::fract(cycles + 0.5F * static_cast<float>(side));
    pose.feet[side] = running_foot(phase, stride) + y_axis * 0.12F * leftward[side];
  }
  pose.hands = {
      {{0.16F - 0.18F * swing, 0.36F, 0.82F}, {0.14F + 0.34F * swing, -0.31F, 0.86F + 0.1F * swing}}};
  pose.staff = {0.6F * effort * effort, 0.1F, 1};
  return pose;
}

BodyPose tread_pose(float age_s, float surface_m) {
  const float angle = age_s * 5;
  BodyPose pose;
  pose.hip.z = std::clamp(surface_m - 0.22F, 0.35F, standing_hip_m) + 0.035F * std::sin(angle);
  pose.nod_rad = -0.2F;
  pose.cape_rad = 1.1F;
  for (const int side : {0, 1}) {
    const float scull = 0.9F + 0.5F * std::sin(angle);
    pose.hands[side] = heading(scull * leftward[side]) * 0.55F + z_axis * (pose.hip.z + 0.26F);
    pose.feet[side] +=
        glm::vec3(0.16F * std::cos(angle), 0, 0.08F * std::sin(angle)) * leftward[side] + z_axis * 0.1F;
  }
  return pose;
}

BodyPose swim_pose(float age_s, float surface_m) {
  const float angle = age_s * 6.5F;
  BodyPose pose;
  pose.hip = {-0.22F, 0, std::max(surface_m - 0.14F, 0.25F)};
  pose.lean_rad = 1.25F;
  pose.nod_rad = -0.95F;
  pose.twist_rad = 0.35F * std::sin(angle);
  pose.cape_rad = 0.1F;
  for (const int side : {0, 1}) {
    const float way = leftward[side];
    pose.hands[side] = pose.hip + glm::vec3(0.45F + 0.42F * std::cos(angle) * way, 0.38F * way,
                                            0.14F - 0.24F * std::sin(angle) * way);
    pose.feet[side] = pose.hip + glm::vec3(-0.62F, 0.12F * way, -0.08F + 0.14F * std::sin(2 * angle) * way);
  }
  pose.staff = {1, 0, 0.1F};
  return pose;
}

BodyPose climb_pose(float age_s) {
  BodyPose pose;
  pose.hip = {0.02F, 0, standing_hip_m - 0.04F};
  pose.lean_rad = 0.12F;
  pose.nod_rad = -0.55F;
  pose.sway_rad = 0.1F * std::cos(age_s * 10);
  for (const int side : {0, 1}) {
    const float reach = std::cos(age_s * 10) * leftward[side];
    pose.hands[side] = {0.34F, 0.3F * leftward[side], 1.3F + 0.22F * reach};
    pose.feet[side] = {0.22F, 0.16F * leftward[side], 0.18F - 0.18F * reach};
  }
  pose.staff = {-0.2F, 0.2F, 1};
  return pose;
}

BodyPose fall_pose(float age_s) {
  BodyPose pose;
  pose.lean_rad = -0.12F;
  pose.nod_rad = 0.2F;
  pose.cape_rad = 1.9F + 0.2F * std::sin(age_s * 30);
  for (const int side : {0, 1}) {
    const float flail = std::cos(age_s * 16) * leftward[side];
    pose.hands[side] = {0.12F * flail, 0.56F * leftward[side], 1.36F};
    pose.feet[side] = {0.2F * flail, 0.22F * leftward[side], 0.16F + 0.08F * flail};
  }
  pose.staff = {0, 0.5F, 1};
  return pose;
}

BodyPose gait_pose(const scene::Figure& figure, scene::Gait gait, float age_s) {
  const float surface_m = water_level_m - figure.position.z;
  switch (gait) {
    case scene::Gait::run: return run_pose(age_s, stride_of(figure.model));
    case scene::Gait::tread_water: return tread_pose(age_s, surface_m);
    case scene::Gait::swim: return swim_pose(age_s, surface_m);
    case scene::Gait::climb: return climb_pose(age_s);
    case scene::Gait::fall: return fall_pose(age_s);
    case scene::Gait::idle: break;
  }
  return idle_pose(age_s);
}

/// Raises the staff, and strikes the ground with it as the cast ends.
BodyPose channel_pose(float age_s) {
  const float raised = glm::smoothstep(-0.1F, 0.2F, age_s) - glm::smoothstep(0.3F, cast_duration_s, age_s);
  BodyPose pose;
  pose.hip.z -= 0.1F * (1 - raised);
  pose.lean_rad = 0.15F - 0.33F * raised;
  pose.nod_rad = -0.3F * raised;
  pose.cape_rad = 0.3F + 0.7F * raised;
  pose.hands = {{{0.28F, 0.36F, 0.85F + 0.55F * raised}, {0.2F, -0.55F, 0.85F + 0.45F * raised}}};
  pose.feet = {{{0.1F, 0.24F, 0}, {-0.1F, -0.24F, 0}}};
  return pose;
}

BodyPose dash_pose(float age_s) {
  const float lunge = 1 - 0.6F * glm::smoothstep(0.3F, cast_duration_s, age_s);
  return blend({},
               {.hip = {0, 0, 0.52F},
                .lean_rad = 0.85F,
                .twist_rad = -0.3F,
                .nod_rad = -0.7F,
                .cape_rad = 0.7F + 0.12F * std::sin(age_s * 45),
                .hands = {{{0.62F, 0.3F, 0.7F}, {-0.1F, -0.42F, 0.85F}}},
                .feet = {{{0.34F, 0.14F, 0.05F}, {-0.6F, -0.12F, 0.2F}}},
                .staff = {1, -0.1F, 0.1F}},
               lunge);
}

BodyPose stunned_pose(float age_s) {
  BodyPose pose;
  pose.hip.z -= 0.09F;
  pose.lean_rad = 0.15F + 0.14F * std::cos(age_s * 7);
  pose.sway_rad = 0.2F * std::sin(age_s * 7);
  pose.nod_rad = 0.3F;
  pose.hands = {{{0.14F, 0.34F, 0.62F}, {0.14F, -0.3F, 0.56F}}};
  pose.feet = {{{0.05F, 0.2F, 0}, {-0.05F, -0.2F, 0}}};
  pose.staff = {0.6F, 0.5F, 0.8F};
  return pose;
}

/// Only the shoulders and the throwing arm move, so that any gait can go on beneath.
BodyPose with_throw(BodyPose pose, float age_s) {
  constexpr glm::vec3 drawn_back{-0.22F, -0.46F, 1.3F};
  const float release = glm::smoothstep(wind_up_s / 3, wind_up_s, age_s);
  pose.twist_rad = glm::mix(-0.6F, 0.45F, release);
  pose.hands[1] = glm::mix(drawn_back, scene::hand_offset, release);
  return pose;
}

/// A long channel holds the staff aloft, and sways.
BodyPose sustained_pose(float age_s) {
  BodyPose pose = channel_pose(0.25F);
  pose.twist_rad = 0.15F * std::sin(age_s * 5);
  pose.cape_rad += 0.15F * std::sin(age_s * 14);
  for (const int side : {0, 1}) pose.hands[side].z += 0.06F * std::sin(age_s * 5) * leftward[side];
  pose.blade = {0.1F, -0.2F, 1};
  return pose;
}

BodyPose kneeling_pose(float age_s) {
  return {.hip = {-0.05F, 0, 0.42F},
          .lean_rad = 0.2F,
          .nod_rad = 0.3F,
          .cape_rad = 0.7F + 0.15F * std::sin(age_s * 9),
          .hands = {{{0.36F, 0.3F, 0.8F}, {0.36F, -0.2F, 0.72F}}},
          .feet = {{{0.25F, 0.15F, 0}, {-0.42F, -0.15F, 0.04F}}},
          .blade = {0.25F, 0, -1}};
}

BodyPose sprawled_pose() {
  return {.nod_rad = -0.3F,
          .cape_rad = 0,
          .hands = {{{0, 0.6F, 1.1F}, {0, -0.6F, 1.2F}}},
          .feet = {{{0.05F, 0.25F, 0}, {0.1F, -0.2F, 0.1F}}},
          .staff = {0, 0.5F, 1},
          .blade = {0, -1, 0.4F}};
}

/// The upper body at one end of an attack.
struct Stance {
  float lean_rad, twist_rad;
  glm::vec3 left_hand, right_hand, staff, blade;
};

/// Drawn back, then struck.
std::array<Stance, 2> stances_of(AttackStyle attack_style) {
  switch (attack_style) {
    case AttackStyle::swing:
      return {{{-0.15F, -0.7F, {0.35F, 0.25F, 0.9F}, {-0.15F, -0.42F, 1.42F}, z_axis, {-0.7F, -0.3F, 0.7F}},
               {0.42F, 0.6F, {0, 0.42F, 0.8F}, {0.66F, -0.05F, 0.85F}, z_axis, {1, 0.35F, -0.1F}}}};
    case AttackStyle::stab:
      return {{{0.05F, -0.5F, {0.05F, 0.5F, 1.1F}, {-0.25F, -0.45F, 1.1F}, z_axis, {0.6F, -0.8F, 0.4F}},
               {0.55F, 0.2F, {0.66F, 0.16F, 0.9F}, {0.76F, -0.14F, 0.95F}, z_axis, {1, 0.25F, 0}}}};
    case AttackStyle::shoot:
      return {{{-0.05F, -0.9F, {0.52F, 0.06F, 1.12F}, {-0.08F, -0.12F, 1.16F}, {0, 0.5F, 1}, x_axis},
               {-0.14F, -0.7F, {0.56F, 0.06F, 1.14F}, {-0.3F, -0.36F, 1.2F}, {0.1F, 0.5F, 1}, x_axis}}};
    case AttackStyle::slam:
      return {{{-0.3F, 0, {0, 0.34F, 1.6F}, {0, -0.34F, 1.6F}, z_axis, z_axis},
               {0.7F, 0, {0.75F, 0.22F, 0.3F}, {0.75F, -0.22F, 0.3F}, z_axis, z_axis}}};
    case AttackStyle::fire:
      return {{{0.1F, -0.7F, {0.5F, -0.06F, 1.06F}, {0.14F, -0.12F, 1.1F}, z_axis, x_axis},
               {-0.3F, -0.7F, {0.3F, -0.06F, 1.2F}, {-0.06F, -0.14F, 1.12F}, z_axis, {1, 0, 0.3F}}}};
    case AttackStyle::punch:
      return {{{0.05F, -0.7F, {0.48F, 0.16F, 1.1F}, {-0.2F, -0.34F, 0.95F}, z_axis, z_axis},
               {0.45F, 0.8F, {-0.1F, 0.34F, 0.92F}, {0.85F, -0.04F, 1.05F}, z_axis, z_axis}}};
    case AttackStyle::point: break;
  }
  return {{{-0.15F, 0.55F, {-0.05F, 0.4F, 1.2F}, {0.3F, -0.3F, 1}, {-0.45F, 0.1F, 1}, z_axis},
           {0.3F, -0.5F, {0.55F, 0.14F, 0.98F}, {-0.15F, -0.4F, 0.85F}, {1, -0.1F, 0.45F}, z_axis}}};
}

BodyPose in_stance(BodyPose pose, const Stance& stance) {
  pose.lean_rad = stance.lean_rad;
  pose.nod_rad = -0.7F * stance.lean_rad;
  pose.twist_rad = stance.twist_rad;
  pose.hands = {stance.left_hand, stance.right_hand};
  pose.staff = stance.staff;
  pose.blade = stance.blade;
  return pose;
}

BodyPose with_attack(const BodyPose& pose, AttackStyle attack_style, AttackPhase attack) {
  const auto [drawn, struck] = stances_of(attack_style);
  const float begun = std::min(attack.drawn / std::max(1 - attack.struck, 1e-3F), 1.0F);
  return blend(blend(pose, in_stance(pose, drawn), begun), in_stance(pose, struck), attack.struck);
}

/// Part of a change shows at once: an answer to the controls must not wait for a fade.
float fade_in(float age_s, float duration_s, float at_once) {
  return glm::mix(at_once, 1.0F, std::clamp(age_s / duration_s, 0.0F, 1.0F));
}

BodyPose moving_pose(const scene::Figure& figure) {
  BodyPose pose = gait_pose(figure, figure.gait, figure.gait_age_s);
  if (figure.gait_age_s < gait_fade_s && figure.previous_gait != figure.gait) {
    // The old gait's phase is not known; a quarter of a stride, as the legs pass, is near to every other.
    const BodyPose before = gait_pose(figure, figure.previous_gait, stride_of(figure.model).cycle_s / 4);
    pose = blend(before, pose,
                 fade_in(figure.gait_age_s, gait_fade_s, figure.gait == scene::Gait::run ? 0.7F : 0.1F));
  }
  return pose;
}

BodyPose with_gesture(const BodyPose& pose, const scene::Figure& figure, AttackStyle attack_style) {
  const float age_s = figure.gesture_age_s;
  const float share = fade_in(age_s, gesture_fade_s, 0.5F);
  switch (figure.gesture) {
    case scene::Gesture::channel: {
      const float held = glm::smoothstep(cast_duration_s + 0.1F, cast_duration_s + 0.3F, age_s);
      return blend(pose, blend(channel_pose(age_s), sustained_pose(age_s), held), share);
    }
    case scene::Gesture::dash: return blend(pose, dash_pose(age_s), share);
    case scene::Gesture::throw_missile:
      return blend(pose,
                   attack_style == AttackStyle::shoot || attack_style == AttackStyle::fire
                       ? with_attack(pose, attack_style, {.drawn = 1})
                       : with_throw(pose, age_s),
                   share);
    case scene::Gesture::stunned:
      return blend(pose, figure.airborne ? fall_pose(age_s) : stunned_pose(age_s), share);
    case scene::Gesture::attack: return with_attack(pose, attack_style, attack_phase_of(figure));
    case scene::Gesture::recall: return blend(pose, kneeling_pose(age_s), fade_in(age_s, 0.25F, 0.2F));
    case scene::Gesture::dead: return blend({}, sprawled_pose(), fade_in(age_s, 0.3F, 0));
    case scene::Gesture::none: break;
  }
  return pose;
}

}  // namespace

AttackPhase attack_phase_of(const scene::Figure& figure) {
  if (figure.gesture != scene::Gesture::attack) return {};
  const float strike_s = std::max(figure.wind_up_s, 0.01F);
  const float release_s = std::max(strike_s * 0.6F, strike_s - 0.1F);
  const float age_s = figure.gesture_age_s;
  const float released = glm::smoothstep(release_s, strike_s, age_s);
  return {.drawn = fade_in(age_s, release_s * 0.8F, 0.3F) * (1 - released),
          .struck = released - glm::smoothstep(strike_s + 0.08F, strike_s + 0.35F, age_s)};
}

BodyPose pose_of(const scene::Figure& figure) {
  const AttackStyle attack_style = spec_of(figure.model).attack_style;
  BodyPose pose = with_gesture(moving_pose(figure), figure, attack_style);
  // A shield stays upright, and a second dagger mirrors the first.
  if (attack_style == AttackStyle::swing) pose.staff = z_axis;
  if (attack_style == AttackStyle::stab) pose.staff = pose.blade * glm::vec3(1, -1, 1);
  if (attack_style == AttackStyle::point) pose.blade = z_axis;
  return pose;
}

}  // namespace forestep::render
