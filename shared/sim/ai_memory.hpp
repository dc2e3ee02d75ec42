#pragma once

// What bots and creatures remember from frame to frame. It is part of the world.

#include <array>
#include <optional>
#include <vector>

#include "shared/core/random.hpp"
#include "shared/sim/movement.hpp"

namespace forestep::sim {

/// The last answer of the navigation, which is too dear to ask for in every thought.
struct CachedPath {
  Vec2 goal;
  Vec2 waypoint;
  Ticks stale_at{0};

  static void fields(auto& self, auto&& visit) {
    visit("goal", self.goal);
    visit("waypoint", self.waypoint);
    visit("stale_at", self.stale_at);
  }
};

/// What a bot is about for the next few seconds.
struct BotPlan {
  enum class Task : std::uint8_t { own_lane, push, defend, large_camp };
  Task task = Task::own_lane;
  std::uint8_t place = 0;  ///< the index of the lane, the site or the camp
  Ticks until{0};

  static void fields(auto& self, auto&& visit) {
    visit("task", self.task);
    visit("place", self.place);
    visit("until", self.until);
  }
};

struct BotMemory {
  Random random;
  CachedPath course;
  Vec2 last_headway;  ///< where it last got on, stood by choice or was locked
  Ticks last_headway_at{0};
  Ticks detours_until{0};

  // What it has asked for, which may not have reached the world yet:
  std::optional<Angle> stick;
  Ticks steered_at{0};
  std::array<Ticks, protocol::cast_slots> awaits_cast_until{};
  Ticks awaits_upgrade_until{0};

  // What it has made up its mind to do:
  BotPlan plan;
  bool is_going_home = false;
  Ticks backs_off_until{0};
  Ticks fights_until{0};
  std::optional<UnitId> quarry;
  std::vector<Ticks> camps_expected_at;  ///< from when it last saw each empty

  static void fields(auto& self, auto&& visit) {
    visit("random", self.random);
    visit("course", self.course);
    visit("last_headway", self.last_headway);
    visit("last_headway_at", self.last_headway_at);
    visit("detours_until", self.detours_until);
    visit("stick", self.stick);
    visit("steered_at", self.steered_at);
    visit("awaits_cast_until", first_of(self.awaits_cast_until, sizes_in(visit.version).cast_slots));
    visit("awaits_upgrade_until", self.awaits_upgrade_until);
    visit("plan", self.plan);
    visit("is_going_home", self.is_going_home);
    visit("backs_off_until", self.backs_off_until);
    visit("fights_until", self.fights_until);
    visit("quarry", self.quarry);
    visit("camps_expected_at", self.camps_expected_at);
  }
};

struct CreatureMemory {
  std::optional<UnitId> target;
  CachedPath course;
  bool is_going_home = false;

  static void fields(auto& self, auto&& visit) {
    visit("target", self.target);
    visit("course", self.course);
    visit("is_going_home", self.is_going_home);
  }
};

}  // namespace forestep::sim
