#pragma once

// The one movement rule. The world runs it for every hero, and the client's prediction for its own.

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "shared/core/angle.hpp"
#include "shared/core/match_types.hpp"
#include "shared/protocol/command.hpp"
#include "shared/sim/changes.hpp"
#include "shared/sim/terrain.hpp"

namespace forestep::sim {

/// Never used twice in a match. A hero's is the number of its seat.
enum class UnitId : std::uint32_t {};

enum class Footing : std::uint8_t { walk, swim, climb, fall };

struct Body {
  Vec2 position;
  Fixed height;
  Fixed rise;  ///< metres a second upward: above 0 in a climb, below 0 in a fall

  bool operator==(const Body&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("position", self.position);
    visit("height", self.height);
    visit("rise", self.rise);
  }
};

/// Straight motion that is known whole from its start: a dash, a knock-back or a missile's flight.
struct Segment {
  Vec2 from;
  Vec2 to;
  Ticks start{0};
  Ticks end{0};

  [[nodiscard]] Vec2 at(Ticks time) const;

  bool operator==(const Segment&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("from", self.from);
    visit("to", self.to);
    visit("start", self.start);
    visit("end", self.end);
  }
};

/// A unit's latest cast.
struct Cast {
  std::uint8_t slot = 0;
  std::optional<std::uint8_t>
      skill;  ///< an index into the rules' skills, if a status has put one in the slot
  Angle aim;
  Vec2 point;  ///< that it is aimed at
  std::optional<UnitId> target;
  Ticks started{0};
  Ticks locks_until{0};
  Ticks releases_at{0};  ///< when it acts on the world; 0 if it never does
  Body from;             ///< the caster at the release, or as far as it has come toward that
  Ticks view_delay{0};

  bool operator==(const Cast&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("slot", self.slot);
    visit("skill", self.skill, Change::statuses);
    visit("aim", self.aim);
    visit("point", self.point);
    visit("target", self.target);
    visit("started", self.started);
    visit("locks_until", self.locks_until);
    visit("releases_at", self.releases_at);
    visit("from", self.from, Change::compensated_hits);
    visit("view_delay", self.view_delay, Change::compensated_hits);
  }
};

/// A slow or a haste. Of two at once, the stronger counts.
struct SpeedChange {
  std::int32_t pct = 0;
  Ticks until{0};

  [[nodiscard]] std::int32_t at(Ticks time) const { return time < until ? pct : 0; }
  void merge(std::int32_t new_pct, Ticks now, Ticks lasts) {
    if (new_pct > 0 && new_pct >= at(now))
      *this = {new_pct, std::max(now + lasts, new_pct == pct ? until : now)};
  }

  bool operator==(const SpeedChange&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("pct", self.pct);
    visit("until", self.until);
  }
};

/// When a skill that has not been learnt is ready.
inline constexpr Ticks never = Ticks::max();

/// See statuses.hpp.
struct Status {
  std::uint8_t type = 0;  ///< an index into the rules' statuses
  std::uint8_t stacks = 0;
  std::uint8_t rank = 1;  ///< of the skill that gave it
  UnitId source{};
  Ticks since{0};  ///< its intervals count from here
  Ticks until{0};
  Ticks ready_at{0};  ///< of its triggers

  [[nodiscard]] bool holds_at(Ticks time) const { return stacks > 0 && time < until; }

  bool operator==(const Status&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("type", self.type);
    visit("stacks", self.stacks);
    visit("rank", self.rank);
    visit("source", self.source);
    visit("since", self.since);
    visit("until", self.until);
    visit("ready_at", self.ready_at);
  }
};

inline constexpr std::size_t max_statuses = 20;
/// Of a hero's own, apart from those of its spell and its items.
inline constexpr std::size_t max_innate_statuses = 4;

/// In place, as prediction copies a Mover many times in each picture.
struct Statuses {
  std::uint8_t count = 0;
  std::array<Status, max_statuses> all{};

  Status* begin() { return all.data(); }
  Status* end() { return begin() + count; }
  [[nodiscard]] const Status* begin() const { return all.data(); }
  [[nodiscard]] const Status* end() const { return begin() + count; }

  bool operator==(const Statuses& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

  static void fields(auto& self, auto&& visit) {
    visit("count", self.count);
    visit("all", first_of(self.all, std::min<std::size_t>(self.count, max_statuses)));
  }
};

/// All that decides where one unit goes next, and so all that prediction has to copy.
struct Mover {
  Ticks now{0};
  Body body;
  Angle facing;
  Angle heading;  ///< what `facing` turns toward
  std::optional<Angle> stick;
  Fixed speed;  ///< before slows and hastes
  SpeedChange slow;
  SpeedChange haste;
  Cast cast;
  std::array<Ticks, protocol::cast_slots> ready_at{};
  std::array<Ticks, protocol::cast_slots> cooldowns{};
  Ticks stunned_until{0};
  Ticks rooted_until{0};
  Ticks dead_until{0};
  Segment push;  ///< in force until its end
  Vec2 home;
  Ticks goes_home_at{0};       ///< at the end of a recall or a death
  std::uint8_t teleports = 0;  ///< counts blinks and homecomings, so that a picture knows to snap
  Statuses statuses;

  [[nodiscard]] Ticks locked_until() const {
    return std::max({cast.locks_until, stunned_until, rooted_until, dead_until, push.end});
  }
  /// Whether its cast has been released since that moment.
  [[nodiscard]] bool has_released_since(Ticks time) const {
    return time < cast.releases_at && cast.releases_at <= now;
  }

  [[nodiscard]] Fixed speed_now() const { return speed.scaled(100 + haste.at(now) - slow.at(now), 100); }

  bool operator==(const Mover&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("now", self.now);
    visit("body", self.body);
    visit("facing", self.facing);
    visit("heading", self.heading);
    visit("stick", self.stick);
    visit("speed", self.speed);
    visit("slow", self.slow);
    visit("haste", self.haste);
    visit("cast", self.cast);
    visit("ready_at", first_of(self.ready_at, sizes_in(visit.version).cast_slots));
    visit("cooldowns", first_of(self.cooldowns, sizes_in(visit.version).cast_slots));
    visit("stunned_until", self.stunned_until);
    visit("dead_until", self.dead_until);
    visit("push", self.push);
    visit("home", self.home);
    visit("goes_home_at", self.goes_home_at);
    visit("teleports", self.teleports);
    visit("rooted_until", self.rooted_until, Change::statuses);
    visit("statuses", self.statuses, Change::statuses);
  }
};

/// A unit that stood still at the end of the last frame. Heroes walk round it during this one.
struct Obstacle {
  UnitId id{};
  Vec2 position;
  Fixed radius;

  bool operator==(const Obstacle&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("id", self.id);
    visit("position", self.position);
    visit("radius", self.radius);
  }
};

/// What a unit walks among, apart from the terrain.
struct Crowd {
  std::span<const Obstacle> bodies;
  UnitId self{};

  /// Short enough that the unit cannot step through the thinnest wall.
  Ticks longest_step{8};
};

/// How a stretch of time moved a unit, apart from walking.
struct Travel {
  Vec2 pushed;   ///< by dashes and knock-backs
  Vec2 blocked;  ///< what the stick asked for while a lock refused it
};

/// Runs the unit on to `until`, adding to `travel`.
void advance(Mover& mover, Ticks until, const Terrain& terrain, Travel& travel, const Crowd& crowd = {});

/// Its walking alone: slides along walls and bodies, swims, climbs and falls. `way` has length 1 or 0.
void walk(Body& body, Vec2 way, Fixed speed, Ticks duration, const Terrain& terrain, const Crowd& crowd = {});

void teleport(Mover& mover, Vec2 to, const Terrain& terrain);

/// Starts a dash or a knock-back, which ends early where it meets a wall.
void start_push(Mover& mover, Angle direction, Fixed distance, Ticks duration, const Terrain& terrain);

Footing footing_of(const Body& body, const Terrain& terrain);

/// Water slows.
Fixed speed_on(Footing footing, Fixed speed);

/// One step of turning, the short way round.
Angle turned(Angle facing, Angle toward, Ticks duration);

}  // namespace forestep::sim
