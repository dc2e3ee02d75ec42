#pragma once

// The three kinds of shot that are measured, how a player aims them, and how near they pass. The geometry is
// the lab's own, so that it can disagree with the game's.

#include <array>
#include <string_view>

#include "client/presentation/pose.hpp"
#include "shared/content/bundle.hpp"
#include "shared/protocol/command.hpp"

namespace forestep::lab::duel {

using presentation::Seconds;

enum class ShotKind { bolt, cone, area };
inline constexpr std::array<const char*, 3> shot_names{"bolt", "cone", "area"};

/// Every player here draws 60 pictures a second.
inline constexpr Seconds picture_interval{1.0 / 60};

/// A hero as somebody sees it.
struct Motion {
  glm::vec2 position{0};
  glm::vec2 velocity{0};

  [[nodiscard]] glm::vec2 after(Seconds time) const {
    return position + velocity * presentation::in_seconds(time);
  }
};

/// A player judges a velocity by what is drawn over this many pictures.
inline constexpr int pictures_per_glance = 3;

struct Weapon {
  /// `field` is the map of that name. The bolt is its trainee's; the other two are the lab's own hero's.
  Weapon(ShotKind shot, const content::Bundle& field);
  Weapon(ShotKind shot, const std::string& hero_file, std::uint8_t skill_slot, const content::Bundle& field);

  /// From the caster to where the target will be if it keeps on, for a cast in the next picture. A shot that
  /// runs `ahead` of the picture needs that much less lead.
  [[nodiscard]] glm::vec2 lead(const Motion& caster, const Motion& target, Seconds ahead = {}) const;

  [[nodiscard]] protocol::Order order_for(glm::vec2 aim) const;

  /// From the edge of a body to that of the cone or the area; below 0 they overlap.
  [[nodiscard]] float gap_to_blast(glm::vec2 centre, float facing, glm::vec2 body) const;

  ShotKind kind;
  content::Bundle bundle;
  std::uint8_t slot = 0;
  Seconds wind_up{0};
  Seconds delay{0};
  float speed = 0;
  float range_m = 0;
  float radius_m = 0;
  float arc = 0;
  float body_radius_m = 0;

  // The distances that it is shot from:
  float nearest_m = 3;
  float furthest_m = 10;
};

/// The least length of a vector that changes evenly from the one to the other.
float least_length(glm::vec2 from, glm::vec2 to);

}  // namespace forestep::lab::duel
