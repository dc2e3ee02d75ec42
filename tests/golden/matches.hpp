#pragma once

// The matches whose hashes pin the rules, on the content of the first release. No compiler, option or
// processor may change these numbers. If a change to the code does, it needs a name in
// shared/sim/changes.hpp.

#include "shared/content/bundle.hpp"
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
    for (protocol::Command& command : frame.commands) {
      if (command.order.verb == protocol::Verb::cast)
        command.order.view_delay = Ticks(command.sequence * 37 % 300);
    }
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

struct GoldenMatch {
  const char* map;
  std::uint32_t rules_version;
  std::uint64_t (*play)(const sim::Rules&, std::uint64_t seed);
  std::uint64_t hash;  ///< with seed 1

  [[nodiscard]] sim::Rules rules(const std::filesystem::path& released, const content::ReadFile& read) const {
    content::Bundle bundle = content::gather_bundle(map, released / "assets", read);
    bundle.rules_version = rules_version;
    return content::parse_rules(bundle);
  }
};

inline constexpr auto matches = std::to_array<GoldenMatch>({
    {"yard", 1, hash_of_random_play, 16788443545549766981U},
    {"arena", 1, hash_of_bot_play<2>, 10064335550112507418U},
    {"duel", 1, hash_of_bot_play<20>, 14524054126984782666U},
    {"yard", 2, hash_of_random_play, 846808530557358486U},
    {"arena", 2, hash_of_bot_play<2>, 10113746249807583660U},
    {"duel", 2, hash_of_bot_play<20>, 7867461132893571941U},
});

}  // namespace forestep::golden
