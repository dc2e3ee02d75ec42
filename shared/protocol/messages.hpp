#pragma once

// Every message is one unreliable datagram that says all that the other side has not acknowledged, so any of
// them may be lost, repeated or reordered. See docs/protocol.md.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"
#include "shared/protocol/command.hpp"
#include "shared/protocol/lobby.hpp"
#include "shared/protocol/recorder.hpp"

namespace forestep::protocol {

inline constexpr std::uint32_t version = 2;

inline constexpr std::size_t max_message_bytes = 1200;
inline constexpr std::size_t max_payload_bytes = 1000;  ///< of frames or content in one message
inline constexpr std::size_t max_name_bytes = 48;

inline constexpr std::size_t max_requests_per_input = 48;
inline constexpr std::size_t max_hashes_per_input = 64;

inline constexpr std::uint8_t best_bot_level = 3;
inline constexpr std::uint8_t usual_bot_level = 2;

/// It starts with the version in every version, so that any relay can refuse any client clearly.
struct Hello {
  std::uint32_t protocol_version = version;
  std::string room;
  std::string name;
  std::uint32_t content_received = 0;  ///< bytes
  bool ready = false;
  Pick pick;
  std::uint8_t team = 0;                     ///< as the simulation settles the pick; for the team's chat
  std::uint8_t bot_level = usual_bot_level;  ///< 0 leaves it to the others
  std::uint32_t serial = 0;                  ///< counts this client's Hellos, so that the newest holds
  MatchNumber match = 0;                     ///< the one that it waits for

  static void fields(auto& self, auto&& visit) {
    visit("protocol_version", self.protocol_version);
    if (self.protocol_version != version) return;
    visit("room", self.room);
    visit("name", self.name);
    visit("content_received", self.content_received);
    visit("ready", self.ready);
    visit("pick", self.pick);
    visit("team", self.team);
    visit("bot_level", self.bot_level);
    visit("serial", self.serial);
    visit("match", self.match);
  }
};

/// Asks for a RoomList.
struct RoomQuery {
  std::uint32_t protocol_version = version;

  static void fields(auto& self, auto&& visit) { visit("protocol_version", self.protocol_version); }
};

enum class Reason : std::uint8_t {
  other_version,
  bad_name,
  room_full,
  server_full,
  server_stopping,
  silent_too_long,
  match_too_long,
  room_playing,
};

/// The relay will not have this client, or not any longer. Its layout is the same in every version.
struct Refusal {
  Reason reason{};
  std::uint32_t protocol_version = version;

  static void fields(auto& self, auto&& visit) {
    visit("reason", self.reason);
    visit("protocol_version", self.protocol_version);
  }
};

/// Who is in the room. Once `started`, it is final.
struct Roster {
  Seat your_seat{};
  std::uint8_t seats = 0;
  std::vector<std::string> names;
  std::uint64_t seed = 0;
  bool started = false;
  std::vector<Standing> standings;  ///< one for each name
  std::uint8_t bot_level = usual_bot_level;
  bool waits_until_full = true;  ///< otherwise it starts once those who are there are ready
  std::uint32_t serial = 0;      ///< counts the room's Rosters, so that the newest holds
  MatchNumber match = 0;

  /// The first player who minds the bots' level sets it.
  [[nodiscard]] bool sets_bots(Seat seat) const;

  static void fields(auto& self, auto&& visit) {
    visit("your_seat", self.your_seat);
    visit("seats", self.seats);
    visit("names", self.names);
    visit("seed", self.seed);
    visit("started", self.started);
    visit("standings", self.standings);
    visit("bot_level", self.bot_level);
    visit("waits_until_full", self.waits_until_full);
    visit("serial", self.serial);
    visit("match", self.match);
  }
};

/// A piece of the match's map and hero data, which the relay passes on unread.
struct ContentPart {
  std::uint32_t total_bytes = 0;
  std::uint32_t index = 0;  ///< it starts at index × max_payload_bytes
  Bytes bytes;

  static void fields(auto& self, auto&& visit) {
    visit("total_bytes", self.total_bytes);
    visit("index", self.index);
    visit("bytes", self.bytes);
  }
};

/// An order on its way up. It names no seat: the relay knows whose connection it came by.
struct Request {
  Order order;
  Ticks stamp{0};  ///< the match time at which it should act; 0 for the start of the open frame

  static void fields(auto& self, auto&& visit) {
    visit("order", self.order);
    visit("stamp", self.stamp);
  }
};

struct Input {
  std::uint32_t serial = 0;  ///< counts this client's Inputs, from 1
  FrameNumber frames_received = 0;
  Sequence first_sequence = 0;
  std::vector<Request> requests;
  FrameNumber first_hashed = 0;
  std::vector<ShortHash> hashes;
  MatchNumber match = 0;
  std::uint8_t team = 0;
  bool saw_the_end = false;  ///< in this client's world the match is decided

  static void fields(auto& self, auto&& visit) {
    visit("serial", self.serial);
    visit("frames_received", self.frames_received);
    visit("first_sequence", self.first_sequence);
    visit("requests", self.requests);
    visit("first_hashed", self.first_hashed);
    visit("hashes", self.hashes);
    visit("match", self.match);
    visit("team", self.team);
    visit("saw_the_end", self.saw_the_end);
  }
};

/// When the newest Input reached the relay. From this a client learns the relay's clock and the round trip.
struct Echo {
  std::uint32_t serial = 0;  ///< 0 until one has
  Time arrived{0};           ///< since the match began
  Duration held{0};          ///< from then until this message left
  std::uint32_t inputs_received = 0;

  static void fields(auto& self, auto&& visit) {
    visit("serial", self.serial);
    visit("arrived", self.arrived);
    visit("held", self.held);
    visit("inputs_received", self.inputs_received);
  }
};

/// What the relay has found by comparing the clients' hashes.
struct Verdict {
  FrameNumber compared_through = 0;  ///< every player still there has reported this far
  FrameNumber first_mismatch = 0;    ///< 0 while all agree

  static void fields(auto& self, auto&& visit) {
    visit("compared_through", self.compared_through);
    visit("first_mismatch", self.first_mismatch);
  }
};

struct Update {
  std::uint32_t serial = 0;  ///< counts the Updates to this client, from 1
  Echo echo;
  Sequence accepted_through = 0;
  FrameNumber hashed_through = 0;
  Verdict verdict;
  FrameNumber first_frame = 0;
  Bytes frames;  ///< whole Frames, one after another
  MatchNumber match = 0;

  static void fields(auto& self, auto&& visit) {
    visit("serial", self.serial);
    visit("echo", self.echo);
    visit("accepted_through", self.accepted_through);
    visit("hashed_through", self.hashed_through);
    visit("verdict", self.verdict);
    visit("first_frame", self.first_frame);
    visit("frames", self.frames);
    visit("match", self.match);
  }
};

/// From a client that leaves, and from the relay in answer.
struct Goodbye {
  static void fields(auto& /*self*/, auto&& /*visit*/) {}
};

/// The relay's first word: its end of the connection stands.
struct Greeting {
  static void fields(auto& /*self*/, auto&& /*visit*/) {}
};

/// A message's first byte is its index here, so new kinds go at the end.
using Message = std::variant<Greeting, Hello, Refusal, Roster, ContentPart, Input, Update, Goodbye, RoomQuery,
                             RoomList, Talk, Chat>;

Bytes encode(const Message& message);

/// Nothing for bytes that are cut short, too long or of no known kind.
std::optional<Message> decode(ByteView bytes);

/// For players and rooms: printable text of 1 to `max_name_bytes` bytes.
bool is_valid_name(const std::string& name);

/// Printable text of 1 to `max_chat_bytes` bytes.
bool is_valid_chat(const std::string& text);

constexpr bool is_bot_level(int level) {
  return level >= 1 && level <= best_bot_level;
}

/// A sentence for the player.
std::string explain(const Refusal& refusal);

}  // namespace forestep::protocol
