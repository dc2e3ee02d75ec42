#pragma once

// Seat tokens and passwords never travel. A client shows that it knows one by signing the challenge and the
// handshake of its connection, so what a false relay gets is of no use on another. All of it is libsodium's
// work.

#include <string_view>

#include "shared/core/bytes.hpp"

namespace forestep::protocol {

inline constexpr std::size_t max_password_bytes = 128;

using Key = std::array<std::uint8_t, 32>;

struct Proof {
  Key identity{};  ///< the same for all who know the secret, and tells nothing of it
  std::array<std::uint8_t, 64> signature{};

  static void fields(auto& self, auto&& visit) {
    visit("identity", self.identity);
    visit("signature", self.signature);
  }
};

/// Before any other use of libsodium. The functions here see to it themselves.
void start_sodium();

/// From the system's source of randomness.
Key random_key();

/// A key for each purpose, from which neither the secret nor another purpose's key can be told.
Key derive(const Key& secret, ByteView purpose);

/// Slow on purpose, so that guessing passwords from a Proof is slow too.
Key stretch(std::string_view password, const Key& salt);

Proof prove(const Key& secret, const Key& challenge, const Key& handshake_hash);
bool answers(const Proof& proof, const Key& challenge, const Key& handshake_hash);

}  // namespace forestep::protocol
