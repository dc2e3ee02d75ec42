#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// Who and what hurt the own hero in the last seconds of its life.
class DeathRecap {
 public:
  static constexpr Duration span = std::chrono::seconds{10};
  static constexpr std::size_t max_blows = 512;

  /// All the damage of one skill of one hero, or of one type of creature.
  struct Cause {
    std::optional<std::size_t> seat;    ///< of the hero who is credited with it
    std::optional<sim::Origin> origin;  ///< none for a fountain
    int damage = 0;
  };

  /// Once for each picture.
  void follow(const MatchState& state);

  // While it is dead:
  std::optional<std::size_t> killer;
  std::vector<Cause> causes;  ///< the most damage first

 private:
  void sum_up(const sim::Rules& rules);

  struct Blow {
    Time time;
    Cause cause;
  };
  std::deque<Blow> blows_;
};

/// The name of its skill or its summon; "Attacks" for basic attacks.
std::string means_of(const DeathRecap::Cause& cause, const sim::Rules& rules);

}  // namespace forestep::ui
