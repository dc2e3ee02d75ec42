#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace forestep::net {

inline constexpr std::uint16_t default_port = 7777;
/// Room for the longest host name, a port, a room and a key, and for what is pasted with them.
inline constexpr std::size_t max_address_bytes = 550;

/// The public key by which a server is known.
using ServerKey = std::array<std::uint8_t, 32>;

struct Endpoint {
  std::string host;
  std::uint16_t port = default_port;
  std::optional<ServerKey> key;  ///< if given, no other server will do
  std::string room;              ///< of an invitation
};

/// From `HOST[:PORT][/ROOM][#KEY]`, with whatever a chat or a word processor has put around it. Throws
/// BadInput, naming the cause.
Endpoint parse_endpoint(std::string_view text);
/// From 64 hex digits. Throws BadInput, naming the cause.
ServerKey parse_server_key(std::string_view text);

/// Why an address cannot be listened on, for the host.
std::string binding_fault(std::error_code error);

std::string to_text(const Endpoint& endpoint);
std::string to_text(const ServerKey& key);
/// For the screen: with only the start of the key.
std::string short_text(const Endpoint& endpoint);

}  // namespace forestep::net
