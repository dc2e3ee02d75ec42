#pragma once

// Each recent shot as its shooter saw it, as the logic tested it, and as its victim saw it. One client has at
// most one of the two screens. The other is reconstructed from the shot's times, as `exact` would draw it.

#include <array>

#include "client/ui/debug/history.hpp"

namespace forestep::debug {

/// How one shot met one body, on one screen or in the logic.
struct ShotView {
  glm::vec3 victim_at_first{0};   ///< at the release; on the victim's screen, when the shot appeared
  glm::vec3 victim{0};            ///< at the touch, or when it came nearest
  presentation::Seconds time{0};  ///< of that, along the shot's path
  bool hits = false;
  bool is_reconstructed = false;
};

struct Shot {
  /// Whom it hit, or else the opposing hero that it came nearest to.
  struct Victim {
    sim::UnitId id{};
    float radius = 0;
    ShotView shooter, logic, own;
    /// Below zero if it landed before it could be drawn. None while the victim's view delay is not known.
    std::optional<presentation::Seconds> time_to_dodge;
    std::optional<glm::vec3> offline;  ///< where it would have been offline, if C is less than V
  };

  sim::Origin origin;
  std::optional<sim::Missile> missile;  ///< either this...
  std::optional<sim::Blast> blast;      ///< ...or this
  std::optional<Victim> victim;
  Duration ago{0};  ///< since the logic's word came
};

inline constexpr Duration shots_linger = std::chrono::seconds{3};
inline constexpr std::size_t max_shots_shown = 4;

/// The heroes' aimed missiles and harmful areas that have just ended near the own hero, newest first. It
/// knows only what the pictures held, so nothing that the fog hid.
std::vector<Shot> shots_before(const view::Picture& picture, const History& history, const sim::Rules& rules);

}  // namespace forestep::debug
