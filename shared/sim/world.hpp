#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/core/bytes.hpp"
#include "shared/core/random.hpp"
#include "shared/protocol/command.hpp"
#include "shared/protocol/lobby.hpp"
#include "shared/sim/frame_report.hpp"
#include "shared/sim/shots.hpp"
#include "shared/sim/unit.hpp"

namespace forestep::sim {

/// A unit that walks by itself: a patrol on its route, or a courier that finds its way from stop to stop.
struct Walker {
  UnitId id{};
  bool is_patrol = true;
  std::uint8_t index = 0;  ///< into the rules' patrols or couriers
  Vec2 position;
  Angle facing;
  Ticks set_out{0};
  std::vector<Vec2> waypoints;  ///< a courier's
  CreatureTrail trail;          ///< a patrol's

  static void fields(auto& self, auto&& visit) {
    visit("id", self.id);
    visit("is_patrol", self.is_patrol);
    visit("index", self.index);
    visit("position", self.position);
    visit("facing", self.facing);
    visit("set_out", self.set_out);
    visit("waypoints", self.waypoints);
    visit("trail", self.trail, Change::compensated_hits);
  }
};

inline constexpr Ticks gold_sample_interval = std::chrono::seconds{30};
inline constexpr std::size_t max_gold_samples = 240;

struct TeamGold {
  std::array<std::int32_t, 2> earned{};

  static void fields(auto& self, auto&& visit) { visit("earned", self.earned); }
};

/// The whole state of a match, after `frame`.
struct World {
  std::uint32_t rules_version =
      current_rules_version;  ///< decides which fields its bytes have, and is not among them
  FrameNumber frame = 0;
  Random random;
  std::uint32_t next_id = max_seats;
  std::uint8_t bot_level = 0;       ///< for the hero of a player who leaves
  std::vector<Hero> heroes;         ///< by seat
  std::vector<Creature> creatures;  ///< by id; the dead lie for two seconds
  std::vector<Missile> missiles;
  std::vector<Area> areas;
  std::vector<Walker> walkers;
  std::vector<Obstacle> bodies;
  std::vector<Ticks> camps_return_at;  ///< `never` while any of a camp lives
  std::optional<Team> winner;
  bool surrendered = false;
  Ticks ended_at{0};
  std::vector<TeamGold> gold_history;  ///< after each interval; here, so that a latecomer's result has it too

  [[nodiscard]] Ticks now() const { return end_of_frame(frame); }
  UnitId new_id() { return UnitId{next_id++}; }

  /// Null if there is no such hero or creature any more.
  [[nodiscard]] const Unit* find(UnitId id) const;
  Unit* find(UnitId id) { return const_cast<Unit*>(std::as_const(*this).find(id)); }

  static void fields(auto& self, auto&& visit) {
    visit.version = self.rules_version;
    visit("frame", self.frame);
    visit("random", self.random);
    visit("next_id", self.next_id);
    visit("bot_level", self.bot_level);
    visit("heroes", self.heroes);
    visit("creatures", self.creatures);
    visit("missiles", self.missiles);
    visit("areas", self.areas);
    visit("walkers", self.walkers);
    visit("bodies", self.bodies);
    visit("camps_return_at", self.camps_return_at);
    visit("winner", self.winner);
    visit("surrendered", self.surrendered);
    visit("ended_at", self.ended_at);
    visit("gold_history", self.gold_history, Change::statuses);
  }
};

/// Heroes and then creatures, but not the dead.
void for_each_living(auto& world, auto&& visit) {
  for (auto& hero : world.heroes) {
    if (!hero.dead) visit(hero);
  }
  for (auto& creature : world.creatures) {
    if (!creature.dead) visit(creature);
  }
}

using protocol::Pick;

/// A pick for every seat, the people's first. What is open, out of range or on a full team is settled. Bots
/// take heroes that their team lacks.
std::vector<Pick> lineup(const Rules& rules, std::span<const Pick> people, std::uint64_t seed);

/// On a map with teams, bots of this level (1 to 3) take the seats that the people leave.
World new_world(const Rules& rules, std::span<const Pick> people, int bot_level, std::uint64_t seed);

/// For people who have chosen nothing.
World new_world(const Rules& rules, std::size_t people, std::uint64_t seed);

/// The only way in which a world changes. The frame must be well formed.
void run_frame(World& world, const Rules& rules, const protocol::Frame& frame, FrameReport& report);

/// The hash of the world's canonical snapshot, which is `to_bytes(world)`.
std::uint64_t hash_of(const World& world);

/// Also leaves that snapshot in the buffer. It allocates nothing once the buffer is large enough.
std::uint64_t hash_of(const World& world, Bytes& snapshot);

}  // namespace forestep::sim
