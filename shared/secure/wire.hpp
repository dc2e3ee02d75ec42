#pragma once

// The datagrams that the transport carries, by their first byte. See docs/code/protocol.md.
//
//     0     Greeting   the version
//     1     Offer      the version, and Noise's first message; to any other version it is a Hello
//     2     Refusal    of another version
//     3     Answer     Noise's second message, and an encrypted datagram
//     128+  Encrypted  15 bits of the nonce, a message and its tag

#include <functional>

#include "shared/protocol/messages.hpp"
#include "shared/secure/noise.hpp"

namespace forestep::secure {

static_assert(protocol::version < 0x80, "it takes one byte");

inline constexpr std::array<std::uint8_t, 2> plain_greeting{0, protocol::version};
inline constexpr std::array<std::uint8_t, 2> offer_header{1, protocol::version};
inline constexpr std::uint8_t answer_kind = 3;
inline constexpr std::uint8_t encrypted_flag = 0x80;

inline constexpr std::size_t offer_bytes = offer_header.size() + first_message_bytes;
inline constexpr std::size_t answer_header_bytes = 1 + second_message_bytes;

/// Noise's prologue: what both sides have said in the clear. A handshake fails if somebody has changed it.
inline constexpr std::array<std::uint8_t, 4> version_exchange{plain_greeting[0], plain_greeting[1],
                                                              offer_header[0], offer_header[1]};

/// Of ephemeral secret keys. Only a test gives another than `protocol::random_key`.
using KeySource = std::function<Key()>;

inline bool starts_with(ByteView datagram, ByteView start) {
  return datagram.size() >= start.size() && std::ranges::equal(datagram.first(start.size()), start);
}

}  // namespace forestep::secure
