#include "shared/protocol/messages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/core/text.hpp"

namespace forestep::protocol {
namespace {

template <std::size_t Kind = 0>
std::optional<Message> read_message(std::size_t kind, ByteReader& reader) {
  if constexpr (Kind == std::variant_size_v<Message>) {
    return std::nullopt;
  } else {
    if (kind != Kind) return read_message<Kind + 1>(kind, reader);
    std::variant_alternative_t<Kind, Message> body;
    reader.read(body);
    return body;
  }
}

/// A request's stamp travels as the step from the one before, which takes one byte instead of three.
Ticks stepped(Ticks stamp, Ticks by, int sign) {
  return Ticks{static_cast<std::int32_t>(std::int64_t{stamp.count()} + std::int64_t{by.count()} * sign)};
}

template <class Kind>
bool is_foreign(const Message& message) {
  const auto* body = std::get_if<Kind>(&message);
  return body != nullptr && body->protocol_version != version;
}

}  // namespace

bool Roster::sets_bots(Seat seat) const {
  const auto first = std::ranges::find(standings, true, &Standing::minds_bots);
  return first == standings.end() || static_cast<std::size_t>(first - standings.begin()) == index_of(seat);
}

Bytes encode(Message message) {
  constexpr std::size_t usual_bytes = 256;
  if (auto* input = std::get_if<Input>(&message)) {
    Ticks before{0};
    for (Request& request : input->requests) {
      const Ticks stamp = request.stamp;
      request.stamp = stepped(stamp, std::exchange(before, stamp), -1);
    }
  }
  Bytes bytes;
  bytes.reserve(usual_bytes);
  ByteWriter writer(bytes);
  writer.write(message.index());
  std::visit([&](const auto& body) { writer.write(body); }, message);
  return bytes;
}

std::optional<Message> decode(ByteView bytes) {
  if (bytes.empty() || bytes.size() > max_message_bytes) return std::nullopt;
  ByteReader reader(bytes.subspan(1));
  std::optional<Message> message = read_message(bytes.front(), reader);
  if (!message || !reader.ok()) return std::nullopt;
  if (!reader.at_end() && !is_foreign<Hello>(*message) && !is_foreign<Greeting>(*message))
    return std::nullopt;
  if (auto* input = std::get_if<Input>(&*message)) {
    Ticks before{0};
    for (Request& request : input->requests) before = request.stamp = stepped(request.stamp, before, 1);
  }
  return message;
}

MatchSetup setup_of(const Roster& roster, std::string room, Bytes content) {
  MatchSetup setup{std::move(room), roster.names, {}, roster.bot_level, roster.seed, std::move(content)};
  for (const Standing& standing : roster.standings) setup.picks.push_back(standing.pick);
  return setup;
}

bool is_valid_chat(const std::string& text) {
  return !text.empty() && text.size() <= max_chat_bytes && is_printable(text);
}

std::string explain(const Refusal& refusal) {
  switch (refusal.reason) {
    case Reason::other_version:
      return fmt::format(
          "the server speaks protocol version {} and this client version {}; update the older one",
          refusal.protocol_version, version);
    case Reason::bad_name:
      return fmt::format("the names of players and rooms must be 1 to {} bytes of printable, visible text",
                         max_name_bytes);
    case Reason::room_full: return "the room is full; choose another";
    case Reason::room_playing: return "the room's match has already started; it can be watched";
    case Reason::wrong_password: return "wrong password for this room";
    case Reason::needs_password: return "this room needs a password";
    case Reason::needs_no_password: return "this room is open to all, so it takes no password";
    case Reason::match_over: return "the match is over";
    case Reason::seat_retaken: return "another client has taken this seat, with this player's token";
    case Reason::too_many_spectators: return "the room is full of spectators";
    case Reason::too_many_connections: return "the server has too many connections from this address";
    case Reason::removed: return "the room's first player has removed you";
    case Reason::left_behind: return "the others have started without you; their match can be watched";
    case Reason::fleet_unavailable:
      return "the server cannot open or find rooms just now; try again in a minute";
    case Reason::relay_lost:
      return "lost the server: the relay of this match has stopped; you can play again at once";
    case Reason::server_full: return "the server is full";
    case Reason::server_stopping: return "the server is shutting down";
    case Reason::match_too_long: return "the match has reached the longest time that the server allows";
  }
  return "the server refused this client";
}

}  // namespace forestep::protocol
