#include "client/render/pose.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "client/render/mesh.hpp"
#include "client/render/outline.hpp"

namespace forestep::render {
namespace {

constexpr float gait_fade_s = 0.12F;
constexpr float gesture_fade_s = 0.06F;
constexpr std::array<float, 2> leftward{1, -1};

struct Stride {
  float speed_mps;
  float cycle_s;
};

Stride stride_of(view::Model model) {
  switch (model) {
    case view::Model::sentinel: return {2.25F, 0.7F};
    case view::Model::courier: return {3 / courier_scale, 0.36F};
    default: break;
  }
  return {4, 0.56F};
}

Pose blend(const Pose& from, const Pose& to, float share) {
  const auto mix = [share](auto a, auto b) { return glm::mix(a, b, share); };
  return {.hip = mix(from.hip, to.hip),
          .lean_rad = mix(from.lean_rad, to.lean_rad),
          .twist_rad = mix(from.twist_rad, to.twist_rad),
          .sway_rad = mix(from.sway_rad, to.sway_rad),
          .nod_rad = mix(from.nod_rad, to.nod_rad),
          .cape_rad = mix(from.cape_rad, to.cape_rad),
          .hands = {mix(from.hands[0], to.hands[0]), mix(from.hands[1], to.hands[1])},
          .feet = {mix(from.feet[0], to.feet[0]), mix(from.feet[1], to.feet[1])},
          .staff = mix(from.staff, to.staff)};
}

Pose idle_pose(float age_s) {
  const float breath = std::sin(age_s * 2.4F);
  Pose pose;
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
Pose run_pose(float age_s, Stride stride) {
  const float cycles = age_s / stride.cycle_s;
  const float swing = std::cos(cycles * turn_rad);
  const float effort = std::min(stride.speed_mps / 4, 1.0F);
  Pose pose;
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

Pose tread_pose(float age_s, float surface_m) {
  const float angle = age_s * 5;
  Pose pose;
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

Pose swim_pose(float age_s, float surface_m) {
  const float angle = age_s * 6.5F;
  Pose pose;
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

Pose climb_pose(float age_s) {
  Pose pose;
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

Pose fall_pose(float age_s) {
  Pose pose;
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

Pose gait_pose(const view::Figure& figure, view::Gait gait, float age_s) {
  const float surface_m = water_level_m - figure.position.z;
  switch (gait) {
    case view::Gait::run: return run_pose(age_s, stride_of(figure.model));
    case view::Gait::tread_water: return tread_pose(age_s, surface_m);
    case view::Gait::swim: return swim_pose(age_s, surface_m);
    case view::Gait::climb: return climb_pose(age_s);
    case view::Gait::fall: return fall_pose(age_s);
    case view::Gait::idle: break;
  }
  return idle_pose(age_s);
}

/// Raises the staff, and strikes the ground with it as the cast ends.
Pose channel_pose(float age_s) {
  const float raised = glm::smoothstep(-0.1F, 0.2F, age_s) - glm::smoothstep(0.3F, cast_duration_s, age_s);
  Pose pose;
  pose.hip.z -= 0.1F * (1 - raised);
  pose.lean_rad = 0.15F - 0.33F * raised;
  pose.nod_rad = -0.3F * raised;
  pose.cape_rad = 0.3F + 0.7F * raised;
  pose.hands = {{{0.28F, 0.36F, 0.85F + 0.55F * raised}, {0.2F, -0.55F, 0.85F + 0.45F * raised}}};
  pose.feet = {{{0.1F, 0.24F, 0}, {-0.1F, -0.24F, 0}}};
  return pose;
}

Pose dash_pose(float age_s) {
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

Pose stunned_pose(float age_s) {
  Pose pose;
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
Pose with_throw(Pose pose, float age_s) {
  constexpr glm::vec3 drawn_back{-0.22F, -0.46F, 1.3F};
  const float release = glm::smoothstep(wind_up_s / 3, wind_up_s, age_s);
  pose.twist_rad = glm::mix(-0.6F, 0.45F, release);
  pose.hands[1] = glm::mix(drawn_back, view::hand_offset, release);
  return pose;
}

/// Part of a change shows at once: an answer to the controls must not wait for a fade.
float fade_in(float age_s, float duration_s, float at_once) {
  return glm::mix(at_once, 1.0F, std::clamp(age_s / duration_s, 0.0F, 1.0F));
}

}  // namespace

Pose pose_of(const view::Figure& figure) {
  Pose pose = gait_pose(figure, figure.gait, figure.gait_age_s);
  if (figure.gait_age_s < gait_fade_s && figure.previous_gait != figure.gait) {
    // The old gait's phase is not known; a quarter of a stride, as the legs pass, is near to every other.
    const Pose before = gait_pose(figure, figure.previous_gait, stride_of(figure.model).cycle_s / 4);
    pose = blend(before, pose,
                 fade_in(figure.gait_age_s, gait_fade_s, figure.gait == view::Gait::run ? 0.7F : 0.1F));
  }
  const float age_s = figure.gesture_age_s;
  const float share = fade_in(age_s, gesture_fade_s, 0.5F);
  switch (figure.gesture) {
    case view::Gesture::channel: return blend(pose, channel_pose(age_s), share);
    case view::Gesture::dash: return blend(pose, dash_pose(age_s), share);
    case view::Gesture::throw_missile: return blend(pose, with_throw(pose, age_s), share);
    case view::Gesture::stunned: return blend(pose, stunned_pose(age_s), share);
    default: break;
  }
  return pose;
}

}  // namespace forestep::render
