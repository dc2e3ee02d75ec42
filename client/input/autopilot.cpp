#include "client/input/autopilot.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "client/input/stick.hpp"

namespace forestep::input {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<float>;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float leash_m = 5.5F;
constexpr float edge_margin_m = 1.5F;

constexpr Duration progress_interval = 400ms;
constexpr float least_progress_m = 0.5F;
constexpr int detours_before_changing_side = 4;

// The trainee's skills.
constexpr int root_slot = 1;
constexpr int dash_slot = 2;
constexpr int bolt_slot = 3;
constexpr float dash_length_m = 3;
constexpr Duration lock_with_latency = 700ms;

glm::vec2 along(float heading) {
  return {std::cos(heading), std::sin(heading)};
}

float heading_of(glm::vec2 vector) {
  return std::atan2(vector.y, vector.x);
}

std::optional<glm::vec2> nearest_hero(const Surroundings& around) {
  if (around.other_heroes.empty()) return std::nullopt;
  return std::ranges::min(around.other_heroes, {},
                          [&](glm::vec2 hero) { return glm::distance(hero, around.position); });
}

}  // namespace

Intent Autopilot::poll(Duration now, const Surroundings& around) {
  // After a gap somebody else has been playing, and the old plans mean nothing.
  if (!last_poll_ || now < *last_poll_ || now - *last_poll_ > 1s) start(now, around);
  last_poll_ = now;

  const glm::vec2 anchor = nearest_hero(around).value_or(home_);
  const glm::vec2 to_anchor = anchor - around.position;
  const bool is_far = glm::length(to_anchor) > leash_m;
  const bool is_free = leg_.manner != Manner::rejoin && leg_.manner != Manner::detour;
  if (is_stuck(now, around.position)) {
    leg_ = detour(now, stick(now));
  } else if (is_far && (is_free || now >= leg_.end)) {
    leg_ = {Manner::rejoin, now, now + seconds_between(0.5F, 0.9F),
            heading_of(to_anchor) + between(-0.3F, 0.3F)};
  } else if (now >= leg_.end) {
    leg_ = wander(now, around, anchor);
    recent_detours_ = 0;
  }

  Intent intent{.stick = stick(now)};
  if (const auto cast = choose_cast(now, around, anchor)) {
    intent.casts.push_back(*cast);
    checkpoint_ = {now + lock_with_latency, around.position};  // standing in a lock is not being stuck
  }
  return intent;
}

void Autopilot::start(Duration now, const Surroundings& around) {
  home_ = around.position;
  leg_ = {Manner::rest, now, now + seconds_between(0.2F, 0.6F)};
  checkpoint_ = {now, around.position};
  next_skill_ = now + seconds_between(2, 4);
  next_bolt_ = now + seconds_between(15, 30);
}

Autopilot::Leg Autopilot::wander(Duration now, const Surroundings& around, glm::vec2 anchor) {
  const float choice = between(0, 1);
  if (choice < 0.3F && leg_.manner != Manner::rest)
    return {Manner::rest, now, now + seconds_between(0.3F, 1.1F)};

  const glm::vec2 offset = along(between(-pi, pi));
  const glm::vec2 limit = glm::max(around.half_size - edge_margin_m, 0.0F);
  const glm::vec2 goal = glm::clamp(anchor + offset * between(2, 4.5F), -limit, limit);
  const float heading = heading_of(goal - around.position);
  if (choice < 0.75F) return {Manner::walk, now, now + seconds_between(0.35F, 1.2F), heading};

  const float side = random_.below(2) == 0 ? 1 : -1;
  return {Manner::sweep, now, now + seconds_between(1, 2.2F), heading, side * between(1.5F, 3.5F)};
}

/// Keeps to one side and goes further each time, which gets round a long wall; then tries the other side.
Autopilot::Leg Autopilot::detour(Duration now, glm::vec2 blocked_direction) {
  if (++recent_detours_ > detours_before_changing_side) {
    recent_detours_ = 1;
    detour_side_ = -detour_side_;
  }
  const Duration length = seconds_between(0.5F, 0.8F) * recent_detours_;
  return {Manner::detour, now, now + length, heading_of(blocked_direction) + detour_side_ * between(1.5F, 2)};
}

bool Autopilot::is_stuck(Duration now, glm::vec2 position) {
  if (leg_.manner == Manner::rest) checkpoint_ = {std::max(now, checkpoint_.time), position};
  if (leg_.start > checkpoint_.time) checkpoint_ = {now, position};  // turning back is not being stuck
  if (now - checkpoint_.time < progress_interval) return false;
  const float progress_m = glm::distance(position, checkpoint_.position);
  checkpoint_ = {now, position};
  return progress_m < least_progress_m;
}

std::optional<SkillPress> Autopilot::choose_cast(Duration now, const Surroundings& around, glm::vec2 anchor) {
  if (now < next_skill_) return std::nullopt;
  next_skill_ = now + seconds_between(2.5F, 6);

  const glm::vec2 to_anchor = anchor - around.position;
  if (now >= next_bolt_ && !around.other_heroes.empty()) {
    next_bolt_ = now + seconds_between(20, 40);
    return SkillPress{bolt_slot, direction_of(to_anchor)};
  }
  const glm::vec2 ahead = stick(now);
  const bool dash_ends_near = glm::distance(ahead * dash_length_m, to_anchor) < leash_m;
  const bool dashes =
      ahead != centred && (leg_.manner == Manner::rejoin || (dash_ends_near && random_.below(3) > 0));
  return SkillPress{dashes ? dash_slot : root_slot, ahead};
}

glm::vec2 Autopilot::stick(Duration now) const {
  if (leg_.manner == Manner::rest) return centred;
  return along(leg_.heading + leg_.turn_per_s * Seconds{now - leg_.start}.count());
}

float Autopilot::between(float low, float high) {
  constexpr std::uint64_t steps = 1 << 16;
  return low + (high - low) * static_cast<float>(random_.below(steps)) / steps;
}

Duration Autopilot::seconds_between(float low_s, float high_s) {
  return std::chrono::duration_cast<Duration>(Seconds{between(low_s, high_s)});
}

}  // namespace forestep::input
