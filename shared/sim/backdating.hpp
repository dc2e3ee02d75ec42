#pragma once

// A command that a stalled link has made late still moves its hero from the moment at which it was given.
// The world runs this rule for each late command, and the client's prediction for each overdue one.
//
// A hero's anchor is its movement state of a moment ago, from which time alone leads to the present one. A
// seat's true times never fall, so the anchor can stand just after the latest command, and none is kept.

#include <optional>
#include <span>
#include <vector>

#include "shared/sim/unit.hpp"

namespace forestep::sim {

struct World;
struct FrameEnd;

/// Within this of an enemy, the grace is the short one.
inline constexpr Fixed threat_range = metres(15);

/// An enemy hero or tower shortens the grace. An enemy's shot that can be dodged leaves none, or a dodge
/// could be made after the fact.
struct Threat {
  UnitId by{};
  Team team = Team::neutral;
  Vec2 position;
  bool is_shot = false;
};

/// Of all teams, as a frame begins.
void list_threats(const World& world, const Rules& rules, std::vector<Threat>& threats);

/// What one hero is run again among.
struct Surroundings {
  const Rules& rules;
  const UnitRules& unit;
  const Terrain& terrain;
  Crowd crowd;
  Team team = Team::neutral;
  std::span<const Threat> threats;
};

struct Backdated {
  bool obeyed = true;
  Ticks by{0};
};

/// Obeys a stick or a cast as if it had come `late` ago, or as long ago as the anchor and the grace allow.
/// The mover keeps its present moment, and the anchor moves up to the command.
Backdated obey_late(Mover& mover, std::optional<Mover>& anchor, GraceUsed& used, const protocol::Order& order,
                    Ticks late, const Surroundings& around);

/// Call it once the units have moved, and `renew_anchors` when the frame is over. Whatever has changed a
/// hero's movement between the two, such as a stun, a slow or a death, cannot be undone: it sets a new
/// anchor.
void note_undisturbed(FrameEnd& end);
void renew_anchors(FrameEnd& end);

}  // namespace forestep::sim
