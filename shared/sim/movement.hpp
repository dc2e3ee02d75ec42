#pragma once

// The one movement rule. The world runs it for every hero, and the client's prediction for its own.

#include <algorithm>
#include <array>
#include <optional>

#include "shared/core/angle.hpp"
#include "shared/core/match_types.hpp"
#include "shared/protocol/command.hpp"
#include "shared/sim/terrain.hpp"

namespace forestep::sim {

enum class Footing : std::uint8_t { walk, swim, climb, fall };

struct Body {
  Vec2 position;
  Fixed height;
  Fixed rise;  ///< metres a second upward: above 0 in a climb, below 0 in a fall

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

  static void fields(auto& self, auto&& visit) {
    visit("from", self.from);
    visit("to", self.to);
    visit("start", self.start);
    visit("end", self.end);
  }
};

/// A hero's latest cast.
struct Cast {
  std::uint8_t slot = 0;
  Angle aim;
  Ticks locks_until{0};
  Ticks releases_at{0};  ///< when its missile leaves; 0 if it has none

  static void fields(auto& self, auto&& visit) {
    visit("slot", self.slot);
    visit("aim", self.aim);
    visit("locks_until", self.locks_until);
    visit("releases_at", self.releases_at);
  }
};

/// All that decides where one hero goes next, and so all that prediction has to copy.
struct Mover {
  Ticks now{0};
  Body body;
  Angle facing;
  Angle heading;  ///< what `facing` turns toward
  std::optional<Angle> stick;
  Fixed speed;
  Cast cast;
  std::array<Ticks, protocol::skill_slots> ready_at{};
  Ticks stunned_until{0};
  Segment push;  ///< in force until its end

  [[nodiscard]] Ticks locked_until() const { return std::max({cast.locks_until, stunned_until, push.end}); }

  static void fields(auto& self, auto&& visit) {
    visit("now", self.now);
    visit("body", self.body);
    visit("facing", self.facing);
    visit("heading", self.heading);
    visit("stick", self.stick);
    visit("speed", self.speed);
    visit("cast", self.cast);
    visit("ready_at", self.ready_at);
    visit("stunned_until", self.stunned_until);
    visit("push", self.push);
  }
};

/// How a stretch of time moved a hero, apart from walking.
struct Travel {
  Vec2 pushed;   ///< by dashes and knock-backs
  Vec2 blocked;  ///< what the stick asked for while a lock refused it
};

/// Runs the hero on to `until`, adding to `travel`.
void advance(Mover& mover, Ticks until, const Terrain& terrain, Travel& travel);

/// Its walking alone: slides along walls, swims, climbs and falls. `way` is a unit vector, or zero.
void walk(Body& body, Vec2 way, Fixed speed, Ticks duration, const Terrain& terrain);

/// Starts a dash or a knock-back, which ends early where it meets a wall.
void start_push(Mover& mover, Angle direction, Fixed distance, Ticks duration, const Terrain& terrain);

Footing footing_of(const Body& body, const Terrain& terrain);

/// Water slows.
Fixed speed_on(Footing footing, Fixed speed);

/// One step of turning, the short way round.
Angle turned(Angle facing, Angle toward, Ticks duration);

}  // namespace forestep::sim
