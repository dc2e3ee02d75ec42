#pragma once

// Judges a shot by what one screen drew, as a player would: from figures, bolts, zones and blasts alone.

#include <span>

#include "client/view/picture.hpp"
#include "tools/lab/duel/weapon.hpp"

namespace forestep::lab::duel {

/// What one picture drew of the victim, and of the only shot that is under way.
struct Drawn {
  Drawn(const view::Picture& picture, Seat victim_seat);

  Seconds time{0};      ///< on the wall's clock
  Seconds own_time{0};  ///< of the match: when a command sent now acts
  glm::vec2 victim{0};
  bool is_stunned = false;
  bool has_aim = false;
  bool has_zone = false;
  std::optional<scene::Bolt> bolt;
  std::optional<scene::Effect> blast;  ///< in its first picture

  [[nodiscard]] bool has_shot() const { return bolt || has_zone || blast; }
};

/// The pointers are null for what never happened.
struct SeenShot {
  float gap_m = HUGE_VALF;         ///< between the edges of shot and body, at their nearest; below 0 it hit
  const Drawn* warning = nullptr;  ///< the first sign of the cast
  const Drawn* appearance = nullptr;
  const Drawn* touch = nullptr;
  const Drawn* stun = nullptr;
};

/// `pictures` run from the cast to the next one. A bolt's range counts from `from`.
SeenShot judge(const Weapon& weapon, std::span<const Drawn> pictures, glm::vec2 from);

}  // namespace forestep::lab::duel
