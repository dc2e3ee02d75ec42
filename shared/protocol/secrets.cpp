#include "shared/protocol/secrets.hpp"

#include <sodium.h>

#include <stdexcept>

namespace forestep::protocol {
namespace {

static_assert(sizeof(Key) == crypto_sign_SEEDBYTES);
static_assert(sizeof(Key) == crypto_sign_PUBLICKEYBYTES);
static_assert(sizeof(Key) >= crypto_pwhash_SALTBYTES);
static_assert(sizeof(Proof::signature) == crypto_sign_BYTES);

/// Twice as long as what version 3 signs, so a client of that version cannot be made to sign it.
Bytes signed_text(const Key& challenge, const Key& handshake_hash) {
  return to_bytes(std::array{challenge, handshake_hash});
}

}  // namespace

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("cannot start libsodium");
}

Key random_key() {
  start_sodium();
  Key key;
  randombytes_buf(key.data(), key.size());
  return key;
}

Key derive(const Key& secret, ByteView purpose) {
  start_sodium();
  Key key;
  crypto_generichash(key.data(), key.size(), purpose.data(), purpose.size(), secret.data(), secret.size());
  return key;
}

Key stretch(std::string_view password, const Key& salt) {
  constexpr unsigned passes = 2;
  constexpr std::size_t memory_bytes = std::size_t{32} << 20;
  start_sodium();
  Key key;
  if (crypto_pwhash(key.data(), key.size(), password.data(), password.size(), salt.data(), passes,
                    memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("too little memory to work on the password");
  }
  return key;
}

Proof prove(const Key& secret, const Key& challenge, const Key& handshake_hash) {
  start_sodium();
  const Bytes text = signed_text(challenge, handshake_hash);
  Proof proof;
  std::array<std::uint8_t, crypto_sign_SECRETKEYBYTES> signing_key;
  crypto_sign_seed_keypair(proof.identity.data(), signing_key.data(), secret.data());
  crypto_sign_detached(proof.signature.data(), nullptr, text.data(), text.size(), signing_key.data());
  return proof;
}

bool answers(const Proof& proof, const Key& challenge, const Key& handshake_hash) {
  start_sodium();
  const Bytes text = signed_text(challenge, handshake_hash);
  return crypto_sign_verify_detached(proof.signature.data(), text.data(), text.size(),
                                     proof.identity.data()) == 0;
}

}  // namespace forestep::protocol
