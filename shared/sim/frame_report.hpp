#pragma once

#include "shared/sim/scratch.hpp"
#include "shared/sim/shots.hpp"
#include "shared/sim/unit.hpp"

namespace forestep::sim {

struct CommandRun {
  protocol::Command command;
  bool obeyed = true;
  Mover after;  ///< the hero at that moment
  Ticks backdated_by{0};
  Vec2 shift;  ///< from where the hero was to where back-dating has put it; none for a blink
};

/// The end of a missile.
struct Impact {
  UnitId missile{};
  std::optional<UnitId> victim;  ///< none if it met a wall or ran out
  Ticks time{0};                 ///< along its flight
  Vec2 victim_position;          ///< at that time
};

/// One pulse of an area, or the burst of a missile.
struct Blast {
  Origin origin;
  Vec2 position;
  Angle direction;
  Fixed radius;
  int arc_steps = Angle::per_turn;
  Ticks time{0};                     ///< as of which the victims are tested
  std::optional<std::uint8_t> area;  ///< the index of the skill's area; none for a burst
  std::int32_t pulse = 0;            ///< from 0
};

enum class EventKind : std::uint8_t {
  damage,  ///< `detail` is its DamageType
  heal,
  shield,
  strike,  ///< a blow that no missile brought; `detail` is its look
  death,
  level_up,   ///< `amount` is the new level
  gold,       ///< for a slaying; `position` is the victim's
  purchase,   ///< `detail` is the item
  ping,       ///< `detail` says why
  surrender,  ///< a vote
  status,     ///< `detail` is its type, and `amount` the stacks that the unit has now
};

struct Event {
  EventKind kind{};
  UnitId unit{};  ///< that it happened to
  UnitId by{};
  std::int32_t amount = 0;
  std::uint8_t detail = 0;
  Vec2 position;
  std::optional<Origin> cause;  ///< of damage, but for a fountain's
};

/// What happened in one frame, for the picture to react to. It is no part of the state. Use one for
/// frame after frame, and they allocate nothing once its lists have grown.
struct FrameReport {
  std::vector<CommandRun> commands;
  std::vector<Missile> launches;  ///< as they left; one may end in the same frame
  std::vector<Impact> impacts;
  std::vector<Blast> blasts;
  std::vector<Event> events;
  std::array<Travel, max_seats> travel{};
  Scratch scratch;  ///< for `run_frame` alone

  void add(EventKind kind, const Unit& unit, UnitId by, std::int32_t amount = 0, std::uint8_t detail = 0) {
    events.push_back({kind, unit.id, by, amount, detail, unit.position()});
  }
};

}  // namespace forestep::sim
