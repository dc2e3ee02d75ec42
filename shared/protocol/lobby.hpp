#pragma once

// The parts of the protocol that surround a match: picks, the list of rooms, and chat.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/match_types.hpp"

namespace forestep::protocol {

inline constexpr std::size_t max_listed_rooms = 16;
inline constexpr std::size_t max_chat_bytes = 200;
inline constexpr std::size_t max_lines_per_chat = 4;

/// Counts a room's matches from 0, so that a late message of one is not taken for the next.
using MatchNumber = std::uint32_t;

/// What a player asks for. The relay passes it on unread, and the simulation settles it.
struct Pick {
  static constexpr std::uint8_t any = 255;

  std::uint8_t team = any;
  std::uint8_t hero = any;
  std::uint8_t spell = any;

  bool operator==(const Pick&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("team", self.team);
    visit("hero", self.hero);
    visit("spell", self.spell);
  }
};

struct Standing {
  Pick pick;
  bool ready = false;
  bool minds_bots = false;   ///< has a wish for their level
  std::uint32_t number = 0;  ///< counts those who have joined the room, from 1

  static void fields(auto& self, auto&& visit) {
    visit("pick", self.pick);
    visit("ready", self.ready);
    visit("minds_bots", self.minds_bots);
    visit("number", self.number);
  }
};

struct RoomSummary {
  std::string name;
  std::uint8_t players = 0;
  std::uint8_t seats = 0;
  bool started = false;
  bool has_password = false;

  [[nodiscard]] bool is_open() const { return !started && players < seats; }

  static void fields(auto& self, auto&& visit) {
    visit("name", self.name);
    visit("players", self.players);
    visit("seats", self.seats);
    visit("started", self.started);
    visit("has_password", self.has_password);
  }
};

/// Open rooms come first.
struct RoomList {
  std::vector<RoomSummary> rooms;
  std::uint32_t total = 0;  ///< with those that did not fit

  void keep_the_most_open() {
    std::ranges::stable_partition(rooms, &RoomSummary::is_open);
    rooms.resize(std::min(rooms.size(), max_listed_rooms));
  }

  static void fields(auto& self, auto&& visit) {
    visit("rooms", self.rooms);
    visit("total", self.total);
  }
};

struct Remark {
  std::string text;
  bool team_only = false;

  static void fields(auto& self, auto&& visit) {
    visit("text", self.text);
    visit("team_only", self.team_only);
  }
};

/// A client's half of the chat: its oldest remark that is not accepted yet, and what it has heard.
struct Talk {
  std::uint32_t heard_through = 0;
  std::uint32_t number = 0;  ///< of the remark; they count from 1
  std::optional<Remark> remark;

  static void fields(auto& self, auto&& visit) {
    visit("heard_through", self.heard_through);
    visit("number", self.number);
    visit("remark", self.remark);
  }
};

/// How far a client's chat has come, for a relay that has forgotten.
struct ChatProgress {
  std::uint32_t accepted_through = 0;
  std::uint32_t heard_through = 0;

  static void fields(auto& self, auto&& visit) {
    visit("accepted_through", self.accepted_through);
    visit("heard_through", self.heard_through);
  }
};

struct ChatLine {
  Seat seat{};  ///< the speaker's, at the time
  std::string name;
  std::string text;
  bool team_only = false;

  static void fields(auto& self, auto&& visit) {
    visit("seat", self.seat);
    visit("name", self.name);
    visit("text", self.text);
    visit("team_only", self.team_only);
  }
};

/// The relay's half: the oldest lines that this client has not heard.
struct Chat {
  std::uint32_t accepted_through = 0;
  std::uint32_t first_line = 0;  ///< each client's lines count from 1
  std::vector<ChatLine> lines;

  static void fields(auto& self, auto&& visit) {
    visit("accepted_through", self.accepted_through);
    visit("first_line", self.first_line);
    visit("lines", self.lines);
  }
};

}  // namespace forestep::protocol
