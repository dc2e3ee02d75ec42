#include "shared/sim/world.hpp"

#include <algorithm>

#include "shared/core/hash.hpp"
#include "shared/sim/versions.hpp"

namespace forestep::sim {

const Unit* World::find(UnitId id) const {
  const auto index = static_cast<std::size_t>(id);
  if (is_hero(id)) return index < heroes.size() ? &heroes[index] : nullptr;
  const auto found = std::ranges::lower_bound(creatures, id, {}, &Unit::id);
  return found != creatures.end() && found->id == id ? &*found : nullptr;
}

World new_world(const Rules& rules, std::span<const Pick> people, int bot_level, std::uint64_t seed) {
  World world{.random = {seed}};
  FrameReport unused;
  FrameEnd end{world, rules, version_of(rules), unused};
  end.version.set_up(people, bot_level, end);
  return world;
}

World new_world(const Rules& rules, std::size_t people, std::uint64_t seed) {
  constexpr int middling = 2;
  return new_world(rules, std::vector<Pick>(people), middling, seed);
}

void run_frame(World& world, const Rules& rules, const protocol::Frame& frame, FrameReport& report) {
  run_frame(world, rules, version_of(rules), frame, report);
}

void run_frame(World& world, const Rules& rules, const RulesVersion& version, const protocol::Frame& frame,
               FrameReport& report) {
  report.commands.clear();
  report.impacts.clear();
  report.blasts.clear();
  report.events.clear();
  report.travel = {};
  FrameEnd end{world, rules, version, report};
  version.move_units(frame, end);
  for (const Step& step : version.steps) {
    const bool is_idle = (step.needs_teams && rules.team_size == 0) || (step.ends_with_match && world.winner);
    if (!is_idle) step.run(end);
  }
}

std::uint64_t hash_of(const World& world) {
  Bytes snapshot;
  return hash_of(world, snapshot);
}

// Flattened, so that the linker cannot give it an unoptimised copy of the writer from another file.
[[gnu::flatten]] std::uint64_t hash_of(const World& world, Bytes& snapshot) {
  snapshot.clear();
  ByteWriter(snapshot).write(world);
  return hash_bytes(snapshot);
}

}  // namespace forestep::sim
