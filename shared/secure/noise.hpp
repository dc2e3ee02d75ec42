#pragma once

// Noise_NX_25519_ChaChaPoly_SHA256, from revision 34 of the Noise Protocol Framework (noiseprotocol.org),
// whose names it keeps. The initiator has no lasting key, and learns the responder's in one round trip:
//
//     -> e
//     <- e, ee, s, es

#include "shared/protocol/secrets.hpp"

namespace forestep::secure {

using protocol::Key;

inline constexpr std::size_t tag_bytes = 16;

/// Of the two handshake messages, with empty payloads.
inline constexpr std::size_t first_message_bytes = sizeof(Key);
inline constexpr std::size_t second_message_bytes = 2 * sizeof(Key) + 2 * tag_bytes;

struct KeyPair {
  explicit KeyPair(const Key& secret);

  Key secret_key;
  Key public_key{};
};

/// Appends the ciphertext and its tag to `out`. A key must never meet the same nonce twice.
void encrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView plaintext, Bytes& out);

/// Fills `out`. False unless `encrypt` made the ciphertext of these very arguments.
[[nodiscard]] bool decrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView ciphertext,
                           Bytes& out);

/// What one side knows after the handshake.
struct Handshake {
  Key sending_key{};
  Key receiving_key{};
  Key hash{};  ///< of all that was exchanged; two sides have the same only if nobody stood between them
  Key responder_key{};
  Bytes payload;  ///< of the other side's message
};

class Initiator {
 public:
  Initiator(ByteView prologue, const Key& ephemeral_secret, ByteView payload = {});

  [[nodiscard]] const Bytes& first_message() const { return first_message_; }

  /// Nothing if it is no answer to our message. A false one changes nothing, so the true one may follow.
  [[nodiscard]] std::optional<Handshake> finish(ByteView second_message) const;

 private:
  Bytes prologue_;
  KeyPair ephemeral_;
  Bytes first_message_;
};

struct Response {
  Bytes second_message;
  Handshake handshake;
};

/// Nothing if the message is cut short, or its key is one of those that give away the result.
std::optional<Response> respond(ByteView prologue, const KeyPair& own, const Key& ephemeral_secret,
                                ByteView first_message, ByteView payload = {});

}  // namespace forestep::secure
