#pragma once

#include <algorithm>

#include "shared/core/random.hpp"
#include "shared/protocol/command.hpp"

namespace forestep::sim {

/// Adds about three a second for each seat, a third of them casts. A golden hash depends on every draw here.
inline void add_random_orders(protocol::Frame& frame, std::size_t seats, protocol::Sequence& sequence,
                              Random& random) {
  for (std::size_t seat = 0; seat < seats; ++seat) {
    if (random.below(5) != 0) continue;
    const auto kind = static_cast<std::uint8_t>(random.below(10));
    const Angle way = Angle::wrapped(static_cast<int>(random.below(Angle::per_turn)));
    const Ticks offset{static_cast<int>(random.below(ticks_per_frame))};
    protocol::Order order;
    if (kind < protocol::skill_slots) order = {protocol::Verb::cast, way, kind};
    if (kind > protocol::skill_slots) order = {protocol::Verb::move, way};
    frame.commands.push_back({static_cast<Seat>(seat), ++sequence, offset, order});
  }
  std::ranges::sort(frame.commands, protocol::runs_before);
}

}  // namespace forestep::sim
