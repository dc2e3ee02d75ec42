#pragma once

// The matches whose hashes pin the rules. No compiler, option or processor may change these numbers. If a
// change to the code does, clients before and after it cannot play together, and old replays would not play:
// it needs a new rules version. A change to the files in assets needs only the new numbers.

#include "shared/core/hash.hpp"
#include "shared/sim/world.hpp"
#include "tests/sim/random_orders.hpp"

namespace forestep::golden {

/// Of every frame's hash, in two minutes of ten restless heroes.
inline std::uint64_t hash_of_random_play(const sim::Rules& rules, std::uint64_t seed) {
  sim::World world = sim::new_world(rules, rules.starts.size(), seed);
  sim::FrameReport report;
  Random random{seed};
  protocol::Sequence sequence = 0;
  std::vector<std::uint64_t> hashes(2 * 60 * frames_per_second);
  for (std::uint64_t& hash : hashes) {
    protocol::Frame frame;
    sim::add_random_orders(frame, world.heroes.size(), sequence, random);
    sim::run_frame(world, rules, frame, report);
    hash = sim::hash_of(world);
  }
  return hash_bytes(to_bytes(hashes));
}

/// Of the world when the best bots have played for this long, or one team has won.
template <int Minutes>
std::uint64_t hash_of_bot_play(const sim::Rules& rules, std::uint64_t seed) {
  sim::World world = sim::new_world(rules, {}, 3, seed);
  sim::FrameReport report;
  while (world.now() < std::chrono::minutes{Minutes} && !world.winner)
    sim::run_frame(world, rules, {}, report);
  return sim::hash_of(world);
}

struct Match {
  const char* map;
  std::uint64_t (*play)(const sim::Rules&, std::uint64_t seed);
  std::uint64_t hash;  ///< with seed 1
};

inline constexpr std::array<Match, 3> matches{{
    {"yard", hash_of_random_play, 16788443545549766981U},
    {"arena", hash_of_bot_play<2>, 10064335550112507418U},
    {"duel", hash_of_bot_play<20>, 14524054126984782666U},
}};

}  // namespace forestep::golden
