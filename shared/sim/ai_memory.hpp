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

/// What a bot has decided, in the form in which its hands carry it out one reaction time later.
struct BotIntent {
  static constexpr std::uint8_t none = 255;

  std::optional<Vec2> goal;      ///< none to stand
  std::optional<UnitId> target;  ///< that it attacks whenever it can
  bool holds_fire = false;
  Fixed stops_within;  ///< of the target, though it has not reached its goal; 0 to walk on

  std::uint8_t slot = none;  ///< to cast, once
  Vec2 aim;
  std::optional<UnitId> victim;

  std::uint8_t ping = none;  ///< its reason
  Vec2 ping_place;

  static void fields(auto& self, auto&& visit) {
    visit("goal", self.goal);
    visit("target", self.target);
    visit("holds_fire", self.holds_fire);
    visit("stops_within", self.stops_within);
    visit("slot", self.slot);
    if (self.slot != none) {
      visit("aim", self.aim);
      visit("victim", self.victim);
    }
    visit("ping", self.ping);
    if (self.ping != none) visit("ping_place", self.ping_place);
  }
};

/// A team-mate's ping that a bot is following.
struct BotCall {
  std::uint8_t reason = 0;
  Vec2 place;
  Ticks until{0};

  static void fields(auto& self, auto&& visit) {
    visit("reason", self.reason);
    visit("place", self.place);
    visit("until", self.until);
  }
};

/// The most enemy heroes that its team has lately seen together. They are not gone when they step into the
/// fog.
struct EnemyGroup {
  std::uint8_t size = 0;
  Vec2 place;
  Ticks seen_at{0};

  static void fields(auto& self, auto&& visit) {
    visit("size", self.size);
    visit("place", self.place);
    visit("seen_at", self.seen_at);
  }
};

struct BotMemory {
  Random random;
  CachedPath course;
  Vec2 last_headway;  ///< where it last got on, stood by choice or was locked
  Ticks last_headway_at{0};
  Ticks detours_until{0};
  Vec2 dithers_at;  ///< where it has been turning to and fro, since...
  Ticks dithers_since{0};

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
  BotCall call;
  EnemyGroup group;

  // Each thought makes the next intent, and hands the one before to its hands:
  Ticks thought_at{0};
  BotIntent intent;
  BotIntent next_intent;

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
    visit("call", self.call, Change::bots_play_as_a_team);
    visit("group", self.group, Change::bots_play_as_a_team);
    visit("dithers_at", self.dithers_at, Change::bots_play_as_a_team);
    visit("dithers_since", self.dithers_since, Change::bots_play_as_a_team);
    visit("thought_at", self.thought_at, Change::bots_play_as_a_team);
    visit("intent", self.intent, Change::bots_play_as_a_team);
    visit("next_intent", self.next_intent, Change::bots_play_as_a_team);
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
