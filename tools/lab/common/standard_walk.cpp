#include "tools/lab/common/standard_walk.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "shared/core/random.hpp"

namespace forestep::lab {

input::Script standard_walk(std::uint64_t seed, const WalkStyle& style) {
  using input::ScriptAction;
  constexpr double turn = 2 * std::numbers::pi;
  constexpr int sweep_step_ms = 33;
  Random random{seed};
  const auto between = [&](double least, double most) {
    constexpr std::uint64_t steps = 1'000'000;
    return least + (most - least) * static_cast<double>(random.below(steps)) / steps;
  };
  input::Script script;
  const auto add = [&](double at_ms, ScriptAction action, double radians = 0, int slot = 0) {
    const bool has_direction = action == ScriptAction::move || action == ScriptAction::cast;
    const glm::vec2 direction =
        has_direction ? glm::vec2(std::cos(radians), std::sin(radians)) : glm::vec2(0);
    script.push_back({std::chrono::milliseconds{std::llround(at_ms)}, action, direction, slot});
  };

  double now_ms = 1500;
  while (now_ms < style.seconds * 1000) {
    const double hold_ms = between(120, 700);
    if (!script.empty() && between(0, 1) < 0.3) {
      add(now_ms, ScriptAction::stop);
    } else if (style.sweeping) {
      const double heading = between(0, turn);
      const double radians_per_ms = between(-4, 4) / 1000;
      for (int since_ms = 0; since_ms + 1 < hold_ms; since_ms += sweep_step_ms) {
        add(now_ms + since_ms, ScriptAction::move, heading + radians_per_ms * since_ms);
      }
    } else {
      add(now_ms, ScriptAction::move, static_cast<double>(random.below(8)) * turn / 8);
    }
    now_ms += hold_ms;
  }
  add(now_ms, ScriptAction::stop);
  add(now_ms + 2500, ScriptAction::quit);

  double cast_ms = 3000;
  while (style.skills && cast_ms < now_ms - 1000) {
    const double aim = between(0, turn);
    add(cast_ms, ScriptAction::cast, aim, 1 + static_cast<int>(random.below(2)));
    cast_ms += between(2000, 4000);
  }
  std::ranges::stable_sort(script, {}, &input::ScriptEvent::time);
  return script;
}

std::function<input::Intent(Duration)> shaking_stick(std::uint64_t seed) {
  return [random = Random{seed}, radians = 0.0](Duration) mutable {
    radians += (static_cast<double>(random.below(1001)) - 500) / 500 * 0.26;
    return input::Intent{{std::cos(radians), std::sin(radians)}};
  };
}

}  // namespace forestep::lab
