#include "shared/sim/world.hpp"

#include <algorithm>

#include "shared/core/hash.hpp"

namespace forestep::sim {

const Unit* World::find(UnitId id) const {
  const auto index = static_cast<std::size_t>(id);
  if (is_hero(id)) return index < heroes.size() ? &heroes[index] : nullptr;
  const auto found = std::ranges::lower_bound(creatures, id, {}, &Unit::id);
  return found != creatures.end() && found->id == id ? &*found : nullptr;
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
