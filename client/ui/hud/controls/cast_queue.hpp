#pragma once

#include <string_view>
#include <utility>

#include "client/ui/hud/controls/aiming.hpp"

namespace forestep::ui {

struct QueuedCast {
  int slot = 0;
  Time since{0};
  std::optional<Pointing> aim;  ///< none while it aims by itself
  bool is_retry = false;
};

inline constexpr std::string_view no_charge = "No charge left";

/// What keeps the slot from being cast, other than a cooldown or a lock of the hero's own; empty if nothing.
std::string_view hindrance_of(const MatchState& state, int slot);

/// Keeps a person's casts until the hero is free, in the order of their presses and one for each slot.
class CastQueue {
 public:
  /// How long a press waits for a lock or a cooldown to end.
  static constexpr Duration buffer_time = std::chrono::milliseconds{450};

  void add(const QueuedCast& press);
  void clear() { *this = {}; }
  [[nodiscard]] bool is_empty() const { return waiting_.empty(); }

  /// Call it once a picture. Gives the press to send now, if there is one.
  std::optional<QueuedCast> take_next(const MatchState& state);

  /// Why a press has come to nothing, once; empty if none has.
  std::string_view take_refusal() { return std::exchange(refusal_, {}); }

 private:
  void follow(const MatchState& state, const view::CommandOutcome& outcome);

  std::vector<QueuedCast> waiting_;
  std::array<std::optional<QueuedCast>, protocol::cast_slots> sent_;  ///< until the logic has answered
  std::string_view refusal_;
};

}  // namespace forestep::ui
