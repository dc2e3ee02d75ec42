#pragma once

#include <optional>
#include <vector>

#include "shared/core/angle.hpp"
#include "shared/core/match_types.hpp"

namespace forestep::protocol {

/// What a hero can cast: its skills, of which the last is the ultimate; its basic attack; recall; the spell
/// that was chosen in the lobby; and the one item that it can use.
inline constexpr int skill_slots = 3;
inline constexpr int attack_slot = 3;
inline constexpr int recall_slot = 4;
inline constexpr int spell_slot = 5;
inline constexpr int item_slot = 6;
inline constexpr int cast_slots = 7;

/// To sell this slot is to undo the last purchase or sale.
inline constexpr std::uint8_t undo_slot = 255;

/// So that the fullest frame still fits one message.
inline constexpr std::size_t max_commands_per_seat_per_frame = 5;

/// A longer view delay is sent as this. The logic makes up for no more than the match's cap in any case.
inline constexpr Ticks max_view_delay{1023};

/// A command that is later still counts as this late, which is more than any grace.
inline constexpr Ticks max_lateness{4095};

enum class Verb : std::uint8_t {
  stop,
  move,
  cast,
  learn,  ///< a rank of the skill in `slot`
  buy,    ///< the item whose index is `slot`
  sell,   ///< the item that the hero carries in `slot`
  ping,   ///< marks a place for the team; `slot` says why
  surrender,

  // Only the relay issues these. They carry the number of the seat's latest command.
  leave,  ///< the player has quit, or stayed away for too long
  away,   ///< the player has fallen silent
  back,
};

/// What a player asks of their hero.
struct Order {
  Verb verb = Verb::stop;
  Angle direction;
  std::uint8_t slot = 0;
  std::uint8_t reach_dm = 0;            ///< how far away a cast is aimed; 0 for as far as it goes
  std::optional<std::uint32_t> target;  ///< the unit that a cast is meant for; none lets the game choose
  std::int16_t x_dm = 0;                ///< the place of a ping
  std::int16_t y_dm = 0;

  /// Of a cast: how far the other units were drawn behind the own hero in the picture in which it was made.
  Ticks view_delay{0};

  /// Whether it sets the stick.
  [[nodiscard]] bool steers() const { return verb == Verb::stop || verb == Verb::move; }

  [[nodiscard]] bool is_relays() const { return verb >= Verb::leave && verb <= Verb::back; }

  bool operator==(const Order&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("verb", self.verb);
    if (self.verb == Verb::move || self.verb == Verb::cast) visit("direction", self.direction);
    if (self.verb >= Verb::cast && self.verb <= Verb::ping) visit("slot", self.slot);
    if (self.verb == Verb::cast) {
      visit("reach_dm", self.reach_dm);
      visit("target", self.target);
      visit("view_delay", self.view_delay);
    }
    if (self.verb == Verb::ping) {
      visit("x_dm", self.x_dm);
      visit("y_dm", self.y_dm);
    }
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
  Ticks late{0};  ///< how long before that place it was stamped to act

  bool operator==(const Command&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("seat", self.seat);
    visit("sequence", self.sequence);
    visit("offset", self.offset);
    visit("order", self.order);
    visit("late", self.late);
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
