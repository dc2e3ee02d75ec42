#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "client/input/intent.hpp"
#include "client/platform/devices.hpp"
#include "client/ui/hud/controls/cast_queue.hpp"
#include "client/ui/hud/controls/click_order.hpp"
#include "client/ui/hud/controls/upgrades.hpp"

namespace forestep::ui {

/// What the player has done since the last picture.
struct HeroInput {
  std::vector<platform::Edge> edges;
  glm::vec2 stick{0};
  Pointing pointing;
  bool by_mouse = false;   ///< then every cast goes to the cursor
  bool is_on_map = false;  ///< the cursor is a place on the minimap
};

constexpr platform::Action action_of_slot(int slot) {
  using enum platform::Action;
  return std::array<platform::Action, protocol::cast_slots>{skill_1, skill_2, skill_3, attack,
                                                            recall,  spell,   item}[slot];
}

/// Turns presses and releases into a hero's orders: clicks, attacks, aimed skills, learning and recall.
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

  /// As if every key had come up, but with nothing cast. A click's order stands.
  void let_go();

  [[nodiscard]] bool is_attacking() const { return holds_attack_ || holds_farm_; }
  [[nodiscard]] bool drags_pointer() const { return is_dragging_; }
  [[nodiscard]] std::optional<glm::vec2> goal() const { return click_.goal(); }
  [[nodiscard]] bool is_aiming() const { return !held_.empty(); }
  [[nodiscard]] bool holds(int slot) const { return std::ranges::count(held_, slot, &QueuedCast::slot) > 0; }
  [[nodiscard]] bool is_learning() const { return is_learning_; }

  /// Why a press in the last update came to nothing; empty if none did.
  [[nodiscard]] std::string_view refusal() const { return refusal_; }

 private:
  void take(const MatchState& state, platform::Edge edge, Upgrades& upgrades);
  void press_skill(const MatchState& state, int slot, Upgrades& upgrades);
  void take_click(const MatchState& state, platform::Edge edge);
  void cancel();
  void follow_aim(const MatchState& state);
  bool cast_waiting(const MatchState& state, input::Intent& intent);
  void attack(const MatchState& state, input::Intent& intent);
  [[nodiscard]] Shot shot_of(const MatchState& state, const QueuedCast& press) const;
  [[nodiscard]] const view::UnitPicture* attack_target(const MatchState& state) const;

  glm::vec2 stick_{0};
  Pointing pointing_;
  std::vector<QueuedCast> held_;  ///< the latest last
  bool by_mouse_ = false;
  bool is_on_map_ = false;
  CastQueue casts_;
  ClickOrder click_;
  std::optional<Time> go_pressed_at_;
  bool is_dragging_ = false;
  bool holds_attack_ = false;
  bool holds_farm_ = false;
  bool minions_first_ = false;
  std::optional<Time> attack_pressed_at_;  ///< until that press has been answered
  bool is_learning_ = false;
  std::string_view refusal_;
};

}  // namespace forestep::ui
