#pragma once

#include <optional>
#include <vector>

#include "shared/core/bytes.hpp"
#include "shared/core/random.hpp"
#include "shared/protocol/command.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::sim {

/// Never used twice in a match. A hero's is the number of its seat.
enum class UnitId : std::uint32_t {};

constexpr UnitId hero_id(Seat seat) {
  return static_cast<UnitId>(seat);
}

struct Hero {
  Seat seat{};
  Mover mover;
  bool has_left = false;

  static void fields(auto& self, auto&& visit) {
    visit("seat", self.seat);
    visit("mover", self.mover);
    visit("has_left", self.has_left);
  }
};

struct Missile {
  UnitId id{};
  Seat caster{};
  std::uint8_t slot = 0;
  Angle direction;
  Fixed height;  ///< of the caster's feet
  Segment flight;

  static void fields(auto& self, auto&& visit) {
    visit("id", self.id);
    visit("caster", self.caster);
    visit("slot", self.slot);
    visit("direction", self.direction);
    visit("height", self.height);
    visit("flight", self.flight);
  }
};

/// A unit that walks by itself: a patrol on its route, or a courier that finds its way from stop to stop.
struct Walker {
  UnitId id{};
  bool is_patrol = true;
  std::uint8_t index = 0;  ///< into the rules' patrols or couriers
  Vec2 position;
  Angle facing;
  Ticks set_out{0};
  std::vector<Vec2> waypoints;  ///< a courier's

  static void fields(auto& self, auto&& visit) {
    visit("id", self.id);
    visit("is_patrol", self.is_patrol);
    visit("index", self.index);
    visit("position", self.position);
    visit("facing", self.facing);
    visit("set_out", self.set_out);
    visit("waypoints", self.waypoints);
  }
};

/// The whole state of a match, after `frame`.
struct World {
  FrameNumber frame = 0;
  Random random;
  std::uint32_t next_id = max_seats;
  std::vector<Hero> heroes;
  std::vector<Missile> missiles;
  std::vector<Walker> walkers;

  [[nodiscard]] Ticks now() const { return end_of_frame(frame); }
  UnitId new_id() { return UnitId{next_id++}; }

  static void fields(auto& self, auto&& visit) {
    visit("frame", self.frame);
    visit("random", self.random);
    visit("next_id", self.next_id);
    visit("heroes", self.heroes);
    visit("missiles", self.missiles);
    visit("walkers", self.walkers);
  }
};

struct CommandRun {
  protocol::Command command;
  bool obeyed = true;
  Mover after;  ///< the hero at that moment
};

/// The end of a missile.
struct Impact {
  UnitId missile{};
  std::optional<UnitId> victim;  ///< none if it met a wall or ran out
  Ticks time{0};
};

/// What happened in one frame, for the picture to react to. It is no part of the state.
struct FrameReport {
  std::vector<CommandRun> commands;
  std::vector<Impact> impacts;
  std::array<Travel, max_seats> travel{};
};

World new_world(const Rules& rules, std::size_t seats, std::uint64_t seed);

/// The only way in which a world changes. The frame must be well formed.
void run_frame(World& world, const Rules& rules, const protocol::Frame& frame, FrameReport& report);

/// The hash of the world's canonical snapshot, which is `to_bytes(world)`.
std::uint64_t hash_of(const World& world);

}  // namespace forestep::sim
