#include "shared/sim/snapshot.hpp"

#include "shared/core/bad_input.hpp"
#include "shared/protocol/recorder.hpp"

namespace forestep::sim {

World read_snapshot(ByteView bytes, const Rules& rules) {
  if (bytes.size() > protocol::max_snapshot_bytes) throw BadInput("the snapshot is too large");
  std::optional<World> world = from_bytes<World>(bytes);
  if (!world) throw BadInput("the snapshot is damaged or cut short");
  if (world->heroes.size() > rules.starts.size()) throw BadInput("the snapshot has too many heroes");
  return std::move(*world);
}

}  // namespace forestep::sim
