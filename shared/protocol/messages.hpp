#pragma once

// Every message is one unreliable datagram that says all that the other side has not acknowledged, so any of
// them may be lost, repeated or reordered. See docs/code/protocol.md.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"
#include "shared/protocol/agreement.hpp"
#include "shared/protocol/secrets.hpp"

namespace forestep::protocol {

inline constexpr std::uint32_t version = 4;

inline constexpr std::size_t max_message_bytes = 1200;
inline constexpr std::size_t max_name_bytes = 48;

inline constexpr std::size_t max_requests_per_input = 48;

/// A player who is not in control for this long is away, and a bot plays their hero.
inline constexpr Duration away_after = std::chrono::seconds{3};

/// Nobody waits longer than this for a player who is away. Their seat stays theirs while the match goes on.
inline constexpr Duration max_absence = std::chrono::seconds{90};

inline constexpr std::uint8_t best_bot_level = 3;
inline constexpr std::uint8_t usual_bot_level = 2;

/// The relay's first word on a connection. Like a Hello, it starts with the version in every version.
struct Greeting {
  std::uint32_t protocol_version = version;
  Key salt{};       ///< the same for as long as the relay runs
  Key challenge{};  ///< new for each connection

  static void fields(auto& self, auto&& visit) {
    visit("protocol_version", self.protocol_version);
    if (self.protocol_version != version) return;
    visit("salt", self.salt);
    visit("challenge", self.challenge);
  }
};

/// Where a client was on its connection before this one.
enum class Whence : std::uint8_t { nowhere, lobby, match };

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
  bool spectates = false;
  Whence whence = Whence::nowhere;
  std::uint64_t match_id = 0;  ///< of the match that it was in
  ChatProgress chat;
  std::optional<Proof> seat;  ///< of its token; without it, the seat cannot be taken back
  std::optional<Proof> password;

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
    visit("spectates", self.spectates);
    visit("whence", self.whence);
    visit("match_id", self.match_id);
    visit("chat", self.chat);
    visit("seat", self.seat);
    visit("password", self.password);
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

  match_too_long,
  room_playing,
  wrong_password,
  needs_password,
  needs_no_password,
  match_over,
  seat_retaken,
  too_many_spectators,
  too_many_connections,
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
  bool is_spectator = false;   ///< then `your_seat` means nothing
  std::uint16_t delay_s = 0;   ///< of a spectator's frames
  std::uint64_t match_id = 0;  ///< once started; a room that is opened again repeats numbers, but no id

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
    visit("is_spectator", self.is_spectator);
    visit("delay_s", self.delay_s);
    visit("match_id", self.match_id);
  }
};

/// A piece of the match's map and hero data, which the relay passes on unread.
struct ContentPart : Part {};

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
  MatchNumber match = 0;
  bool is_in_control = true;  ///< it hears the relay, and its logic is up with the frames

  static void fields(auto& self, auto&& visit) {
    visit("serial", self.serial);
    visit("frames_received", self.frames_received);
    visit("first_sequence", self.first_sequence);
    visit("requests", self.requests);
    visit("match", self.match);
    visit("is_in_control", self.is_in_control);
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

struct Update {
  std::uint32_t serial = 0;  ///< counts the Updates on this connection, from 1
  Echo echo;
  Sequence accepted_through = 0;
  FrameNumber first_frame = 0;
  Bytes frames;                  ///< whole Frames, packed
  FrameNumber frames_after = 0;  ///< that are sealed too, and tell a client how far behind it is
  MatchNumber match = 0;

  static void fields(auto& self, auto&& visit) {
    visit("serial", self.serial);
    visit("echo", self.echo);
    visit("accepted_through", self.accepted_through);
    visit("first_frame", self.first_frame);
    visit("frames", self.frames);
    visit("frames_after", self.frames_after);
    visit("match", self.match);
  }
};

/// From a client that leaves, and from the relay in answer.
struct Goodbye {
  static void fields(auto& /*self*/, auto&& /*visit*/) {}
};

/// A message's first byte is its index here, so new kinds go at the end.
using Message = std::variant<Greeting, Hello, Refusal, Roster, ContentPart, Input, Update, Goodbye, RoomQuery,
                             RoomList, Talk, Chat, Report, Status, SnapshotPart>;

Bytes encode(Message message);

/// Nothing for bytes that are cut short, too long or of no known kind.
std::optional<Message> decode(ByteView bytes);

/// Of a match that starts with this roster.
MatchSetup setup_of(const Roster& roster, std::string room, Bytes content);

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
