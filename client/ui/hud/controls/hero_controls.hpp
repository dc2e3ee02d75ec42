#pragma once

#include <algorithm>
#include <string_view>

#include "client/input/intent.hpp"
#include "client/platform/devices.hpp"
#include "client/ui/hud/controls/cast_queue.hpp"
#include "client/ui/hud/controls/upgrades.hpp"

namespace forestep::ui {

/// What the player has done since the last picture.
struct HeroInput {
  std::vector<platform::Edge> edges;
  glm::vec2 stick{0};
  Pointing pointing;
};

constexpr platform::Action action_of_skill(int slot) {
  return static_cast<platform::Action>(static_cast<int>(platform::Action::skill_1) + slot);
}

/// Turns presses and releases into a hero's orders: attacks, aimed skills, learning and recall.
class HeroControls {
 public:
  static constexpr Duration longest_tap = std::chrono::milliseconds{200};
  /// How long a press of the attack lasts while the target is out of range.
  static constexpr Duration longest_approach = std::chrono::milliseconds{1000};
  static constexpr float approach_m = 3;

  /// The state is the one that `upgrades` has given. What is learnt is left there, to be sent first.
  input::Intent update(const MatchState& state, const HeroInput& pressed, Upgrades& upgrades);

  /// The ring under the target, and the aim of a skill that is held.
  void decorate(const MatchState& state, scene::Scene& scene) const;

  [[nodiscard]] bool is_aiming() const { return !held_.empty(); }
  [[nodiscard]] bool holds(int slot) const { return std::ranges::count(held_, slot, &QueuedCast::slot) > 0; }
  [[nodiscard]] bool is_learning() const { return is_learning_; }

  /// Why a press in the last update came to nothing; empty if none did.
  [[nodiscard]] std::string_view refusal() const { return refusal_; }

 private:
  void take(const MatchState& state, platform::Edge edge, Upgrades& upgrades);
  void press_skill(const MatchState& state, int slot, Upgrades& upgrades);
  void cancel();
  void follow_aim(const MatchState& state);
  bool cast_waiting(const MatchState& state, input::Intent& intent);
  void attack(const MatchState& state, input::Intent& intent);
  [[nodiscard]] Shot shot_of(const MatchState& state, const QueuedCast& press) const;
  [[nodiscard]] const view::UnitPicture* attack_target(const MatchState& state) const;

  glm::vec2 stick_{0};
  Pointing pointing_;
  std::vector<QueuedCast> held_;  ///< the latest last
  CastQueue casts_;
  bool holds_attack_ = false;
  bool holds_farm_ = false;
  bool minions_first_ = false;
  std::optional<Time> attack_pressed_at_;  ///< until that press has been answered
  bool is_learning_ = false;
  std::string_view refusal_;
};

}  // namespace forestep::ui
