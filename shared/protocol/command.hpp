#pragma once

#include <vector>

#include "shared/core/angle.hpp"
#include "shared/core/match_types.hpp"

namespace forestep::protocol {

inline constexpr int skill_slots = 3;
inline constexpr std::size_t max_commands_per_seat_per_frame = 8;

enum class Verb : std::uint8_t {
  stop,
  move,
  cast,
  leave,  ///< only the relay issues this, for a player who has gone
};

/// What a player asks of their hero.
struct Order {
  Verb verb = Verb::stop;
  Angle direction;
  std::uint8_t slot = 0;  ///< of a cast, from 0

  bool operator==(const Order&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("verb", self.verb);
    if (self.verb == Verb::move || self.verb == Verb::cast) visit("direction", self.direction);
    if (self.verb == Verb::cast) visit("slot", self.slot);
  }
};

/// Counts one seat's commands, from 1.
using Sequence = std::uint32_t;

/// An order with its place in a frame.
struct Command {
  Seat seat{};
  Sequence sequence = 0;
  Ticks offset{0};  ///< from the frame's start
  Order order;

  bool operator==(const Command&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("seat", self.seat);
    visit("sequence", self.sequence);
    visit("offset", self.offset);
    visit("order", self.order);
  }
};

/// One fifteenth of a second of a match: its commands, in the order in which they run.
struct Frame {
  std::vector<Command> commands;

  bool operator==(const Frame&) const = default;
  static void fields(auto& self, auto&& visit) { visit("commands", self.commands); }
};

bool is_players_order(const Order& order);

/// By offset, then seat, then sequence.
bool runs_before(const Command& a, const Command& b);

/// Whether the simulation of a match with this many seats can be handed the frame.
bool is_well_formed(const Frame& frame, std::size_t seats);

}  // namespace forestep::protocol
