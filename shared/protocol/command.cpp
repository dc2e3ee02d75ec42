#include "shared/protocol/command.hpp"

#include <algorithm>
#include <tuple>

namespace forestep::protocol {

bool is_players_order(const Order& order) {
  const int slots = order.verb == Verb::cast ? cast_slots : order.verb == Verb::learn ? skill_slots : 256;
  return order.verb < Verb::leave && order.direction.steps < Angle::per_turn && order.slot < slots &&
         order.view_delay >= Ticks{0} && order.view_delay <= max_view_delay;
}

bool runs_before(const Command& a, const Command& b) {
  return std::tie(a.offset, a.seat, a.sequence) < std::tie(b.offset, b.seat, b.sequence);
}

bool is_well_formed(const Frame& frame, std::size_t seats) {
  const auto is_sound = [seats](const Command& command) {
    return index_of(command.seat) < seats && command.offset >= Ticks{0} && command.offset < frame_length &&
           command.late >= Ticks{0} && command.late <= max_lateness &&
           (is_players_order(command.order) || command.order.is_relays());
  };
  return std::ranges::all_of(frame.commands, is_sound) && std::ranges::is_sorted(frame.commands, runs_before);
}

}  // namespace forestep::protocol
