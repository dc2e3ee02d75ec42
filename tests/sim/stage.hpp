#pragma once

#include <algorithm>
#include <cmath>

#include "shared/content/map_file.hpp"
#include "shared/sim/world.hpp"
#include "tests/sim/random_orders.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::sim {

inline constexpr Angle to_east{0};
inline constexpr Angle to_north_east{512};
inline constexpr Angle to_north{1024};
inline constexpr Angle to_west{2048};

inline constexpr int root_slot = 0;
inline constexpr int dash_slot = 1;
inline constexpr int bolt_slot = 2;

inline double in_metres(Fixed value) {
  return 1.0 * value.raw / Fixed::one;
}
inline protocol::Order move_order(Angle way) {
  return {protocol::Verb::move, way};
}
inline protocol::Order cast_order(int slot, Angle aim = to_east) {
  return {protocol::Verb::cast, aim, static_cast<std::uint8_t>(slot)};
}

/// Trainees on a 40 m square with these shapes.
inline Rules square_with(const std::string& shapes, const std::string& starts = "[[0, 0]]") {
  Rules rules = content::parse_map(
      {"square.toml", "version = 1\nname = 'square'\nhero = 'trainee'\nsize = [40, 40]\nstarts = " + starts +
                          "\n" + shapes});
  rules.heroes = test::rules_of("field").heroes;
  return rules;
}

/// A world with a hero on every start, run by hand.
struct Stage {
  explicit Stage(Rules played_by, std::uint64_t seed = 1)
      : rules(std::move(played_by)), world(new_world(rules, rules.starts.size(), seed)) {}

  /// For the next frame.
  Stage& order(protocol::Order what, int offset = 0, int seat = 0) {
    next.commands.push_back({static_cast<Seat>(seat), ++sequence, Ticks{offset}, what});
    return *this;
  }

  Stage& random_orders(Random& random) {
    add_random_orders(next, world.heroes.size(), sequence, random);
    return *this;
  }

  Stage& run(int frames) {
    std::ranges::sort(next.commands, protocol::runs_before);
    for (; frames > 0; --frames, next = {}) run_frame(world, rules, next, report);
    return *this;
  }

  /// Runs a frame with this order, and tells whether the hero obeyed.
  bool obeys(protocol::Order what, int offset = 0, int seat = 0) {
    return order(what, offset, seat).run(1).report.commands.back().obeyed;
  }

  [[nodiscard]] const Mover& hero(int seat = 0) const { return world.heroes[seat].mover; }
  [[nodiscard]] double x(int seat = 0) const { return in_metres(hero(seat).body.position.x); }
  [[nodiscard]] double y(int seat = 0) const { return in_metres(hero(seat).body.position.y); }
  [[nodiscard]] double height() const { return in_metres(hero().body.height); }
  [[nodiscard]] Footing footing() const { return footing_of(hero().body, rules.terrain); }

  Rules rules;
  World world;
  FrameReport report;
  protocol::Frame next;
  protocol::Sequence sequence = 0;
};

}  // namespace forestep::sim
