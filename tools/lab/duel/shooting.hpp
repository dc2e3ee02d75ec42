#pragma once

// A marksman who leads as one would offline shoots at a hero on the standard walk. Each shot is judged on
// both screens, by the logic, and as it would have gone offline.

#include "tools/lab/duel/player.hpp"

namespace forestep::lab::duel {

/// How many of some cases had a property.
struct Share {
  std::size_t count = 0;
  std::size_t of = 0;

  void add(bool has_it) {
    count += has_it ? 1 : 0;
    ++of;
  }
  [[nodiscard]] double pct() const { return 100.0 * static_cast<double>(count) / static_cast<double>(of); }
};

/// docs/borrow/scorecard.md defines these.
struct ShotScore {
  Share as_shooter_saw;
  Share as_victim_saw;
  Share hits;
  Share offline_hits;
  Share undrawn_hits;

  // For each shot that has one:
  std::vector<double> view_delays_ms;
  std::vector<double> compensations_ms;
  std::vector<double> late_pictures;
  std::vector<double> late_pictures_past_cap;  ///< less the view delay past the cap
  std::vector<double> shown_hit_ms;
  std::vector<double> victims_shown_hit_ms;
  std::vector<double> dodge_ms;
  std::vector<double> offline_dodge_ms;

  [[nodiscard]] double pct_of_offline() const { return 100 * hits.pct() / offline_hits.pct(); }
};

/// Each seed is a match of `conditions.style.seconds`. The bundle is `field`'s, with the cap.
ShotScore score_shots(const Conditions& conditions, const Weapon& weapon, const Side& shooter,
                      const Side& victim);
inline ShotScore score_shots(const Conditions& conditions, ShotKind kind, const Side& shooter,
                             const Side& victim) {
  return score_shots(conditions, Weapon(kind, conditions.bundle), shooter, victim);
}

}  // namespace forestep::lab::duel
