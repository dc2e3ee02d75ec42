#include "shared/protocol/messages.hpp"

#include <fmt/core.h>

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

}  // namespace

bool Roster::sets_bots(Seat seat) const {
  const auto first = std::ranges::find(standings, true, &Standing::minds_bots);
  return first == standings.end() || static_cast<std::size_t>(first - standings.begin()) == index_of(seat);
}

Bytes encode(const Message& message) {
  Bytes bytes;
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
  const auto* hello = std::get_if<Hello>(&*message);
  const bool rest_is_foreign = hello != nullptr && hello->protocol_version != version;
  if (!reader.at_end() && !rest_is_foreign) return std::nullopt;
  return message;
}

bool is_valid_name(const std::string& name) {
  return !name.empty() && name.size() <= max_name_bytes && is_printable(name);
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
      return fmt::format("the names of players and rooms must be 1 to {} bytes of printable text",
                         max_name_bytes);
    case Reason::room_full: return "the room is full; choose another";
    case Reason::room_playing: return "the room's match has already started";
    case Reason::server_full: return "the server is full";
    case Reason::server_stopping: return "the server has shut down";
    case Reason::silent_too_long:
      return "the server heard nothing from this client for too long, and dropped it";
    case Reason::match_too_long: return "the match has reached the longest time that the server allows";
  }
  return "the server refused this client";
}

}  // namespace forestep::protocol
