#pragma once

// Every message is one unreliable datagram, and any of them may be lost, repeated or reordered: what it says
// is said again until the other side has it. See docs/code/protocol.md.

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"
#include "shared/protocol/agreement.hpp"
#include "shared/protocol/echo.hpp"
#include "shared/protocol/secrets.hpp"

namespace forestep::protocol {

inline constexpr std::uint32_t version = 4;

/// With the encryption's 18 bytes and ENet's, a datagram stays within 1,200.
inline constexpr std::size_t max_message_bytes = 1162;
inline constexpr std::size_t max_name_bytes = 48;

inline constexpr std::size_t max_requests_per_input = 48;

/// A player who is not in control for this long is away, and a bot plays their hero.
inline constexpr Duration away_after = std::chrono::seconds{3};

/// Nobody waits longer than this for a player who is away. Their seat stays theirs while the match goes on.
inline constexpr Duration max_absence = std::chrono::seconds{90};

/// From when all are ready until the match starts, if any of them wants it.
inline constexpr std::chrono::milliseconds countdown_time{3000};

/// From when the first is ready for a rematch, until it starts without those who are not.
inline constexpr std::chrono::seconds rematch_wait{60};

inline constexpr std::uint8_t best_bot_level = 3;
inline constexpr std::uint8_t usual_bot_level = 2;

/// The relay's first word after the handshake. Like a Hello, it starts with the version in every version.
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
  std::string room;  ///< empty for a quick match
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
  Echo content_echo;
  bool wants_countdown = false;
  bool is_redirected = false;

  // From the room's first player:
  bool starts_now = false;    ///< without those who are not ready or have not come
  std::uint32_t removes = 0;  ///< the number of one who is not ready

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
    visit("content_echo", self.content_echo);
    visit("wants_countdown", self.wants_countdown);
    visit("is_redirected", self.is_redirected);
    visit("starts_now", self.starts_now);
    visit("removes", self.removes);
  }
};

/// Asks for a RoomList.
struct RoomQuery {
  std::uint32_t protocol_version = version;
  std::string silent_relay;  ///< if the fleet has lost the relay with this id, the answer is a Refusal

  static void fields(auto& self, auto&& visit) {
    visit("protocol_version", self.protocol_version);
    if (self.protocol_version == version) visit("silent_relay", self.silent_relay);
  }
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
  removed,
  left_behind,
  fleet_unavailable,
  relay_lost,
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

/// The room is on another relay of the fleet, which has the same key. It is as final as a Refusal.
struct Redirect {
  std::string relay;  ///< its id, which no other process ever has
  std::string host;
  std::uint16_t port = 0;
  std::uint16_t websocket_port = 0;  ///< 0 if it takes no pages

  static void fields(auto& self, auto&& visit) {
    visit("relay", self.relay);
    visit("host", self.host);
    visit("port", self.port);
    visit("websocket_port", self.websocket_port);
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
  std::optional<std::uint16_t> starts_in_ms;  ///< during the countdown
  std::string public_room;                    ///< its name, if quick matches fill it
  std::optional<std::uint16_t> deadline_s;    ///< from now until it starts, whoever is ready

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
    visit("starts_in_ms", self.starts_in_ms);
    visit("public_room", self.public_room);
    visit("deadline_s", self.deadline_s);
  }
};

/// A piece of the match's map and hero data, which the relay passes on unread.
struct ContentPart : Part {
  std::uint32_t serial = 0;  ///< counts the parts that were sent, repeats too, from 1

  static void fields(auto& self, auto&& visit) {
    Part::fields(self, visit);
    visit("serial", self.serial);
  }
};

/// An order on its way up. It names no seat: the relay knows whose connection it came by.
struct Request {
  Order order;
  Ticks stamp{0};  ///< the match time at which it should act; 0 for the start of the open frame

  static void fields(auto& self, auto&& visit) {
    // Nearly all are moves, and each is sent several times, so one number holds their verb and direction.
    auto move =
        static_cast<std::uint16_t>(self.order.verb == Verb::move ? self.order.direction.steps + 1 : 0);
    visit("move", move);
    if (move == 0) {
      visit("order", self.order);
    } else if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>) {
      self.order = {Verb::move, {static_cast<std::uint16_t>(move - 1)}};
    }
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
  Echo echo;                  ///< of an Update

  static void fields(auto& self, auto&& visit) {
    visit("serial", self.serial);
    visit("frames_received", self.frames_received);
    visit("first_sequence", self.first_sequence);
    visit("requests", self.requests);
    visit("match", self.match);
    visit("is_in_control", self.is_in_control);
    visit("echo", self.echo);
  }
};

struct Update {
  std::uint32_t serial = 0;  ///< counts the Updates on this connection, from 1
  Echo echo;                 ///< of an Input, in the time since the match began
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
                             RoomList, Talk, Chat, Report, Status, SnapshotPart, Redirect>;

Bytes encode(Message message);

/// Nothing for bytes that are cut short, too long or of no known kind.
std::optional<Message> decode(ByteView bytes);

/// Of a match that starts with this roster.
MatchSetup setup_of(const Roster& roster, std::string room, Bytes content);

/// For players and rooms: printable text of 1 to `max_name_bytes` bytes.
bool is_valid_name(const std::string& name);

/// The name itself, or if it is taken, `NAME 2`, `NAME 3` and so on, cut to fit `max_name_bytes`.
std::string name_apart_from(std::span<const std::string> taken, const std::string& name);

/// Printable text of 1 to `max_chat_bytes` bytes.
bool is_valid_chat(const std::string& text);

constexpr bool is_bot_level(int level) {
  return level >= 1 && level <= best_bot_level;
}

/// A sentence for the player.
std::string explain(const Refusal& refusal);

}  // namespace forestep::protocol
