#include "shared/secure/noise.hpp"

#include <sodium.h>

#include <tuple>

namespace forestep::secure {
namespace {

constexpr std::string_view protocol_name = "Noise_NX_25519_ChaChaPoly_SHA256";

static_assert(protocol_name.size() == sizeof(Key), "so it is the first hash as it stands");
static_assert(sizeof(Key) == crypto_scalarmult_curve25519_BYTES);
static_assert(sizeof(Key) == crypto_hash_sha256_BYTES);
static_assert(sizeof(Key) == crypto_auth_hmacsha256_KEYBYTES);
static_assert(sizeof(Key) == crypto_aead_chacha20poly1305_ietf_KEYBYTES);
static_assert(tag_bytes == crypto_aead_chacha20poly1305_ietf_ABYTES);

/// 32 zero bits, and then the number with its lowest byte first.
auto nonce_bytes(std::uint64_t nonce) {
  std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> bytes{};
  for (std::size_t index = 4; index < bytes.size(); ++index, nonce >>= 8)
    bytes[index] = static_cast<std::uint8_t>(nonce);
  return bytes;
}

Key key_at_start(ByteView bytes) {
  Key key;
  std::copy_n(bytes.begin(), key.size(), key.begin());
  return key;
}

Key hmac(const Key& key, ByteView data) {
  Key result;
  crypto_auth_hmacsha256(result.data(), data.data(), data.size(), key.data());
  return result;
}

std::pair<Key, Key> hkdf(const Key& chaining_key, ByteView material) {
  const Key temporary = hmac(chaining_key, material);
  const Key first = hmac(temporary, std::array<std::uint8_t, 1>{1});
  std::array<std::uint8_t, sizeof(Key) + 1> chained{};
  std::ranges::copy(first, chained.begin());
  chained.back() = 2;
  return {first, hmac(temporary, chained)};
}

/// Section 5.2. In this pattern each key encrypts once, so its nonce is always 0.
class SymmetricState {
 public:
  /// As of the end of the first message: `e`, and a payload for which there is no key yet.
  SymmetricState(ByteView prologue, ByteView first_message) {
    std::ranges::copy(protocol_name, hash_.begin());
    chaining_key_ = hash_;
    mix_hash(prologue);
    mix_hash(first_message.first(sizeof(Key)));
    mix_hash(first_message.subspan(sizeof(Key)));
  }

  void mix_hash(ByteView data) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, hash_.data(), hash_.size());
    crypto_hash_sha256_update(&state, data.data(), data.size());
    crypto_hash_sha256_final(&state, hash_.data());
  }

  /// MixKey(DH(own, other)). False if the other key is of low order.
  [[nodiscard]] bool mix_key(const KeyPair& own, const Key& other) {
    Key shared;
    if (crypto_scalarmult_curve25519(shared.data(), own.secret_key.data(), other.data()) != 0) return false;
    std::tie(chaining_key_, key_) = hkdf(chaining_key_, shared);
    return true;
  }

  void encrypt_and_hash(ByteView plaintext, Bytes& out) {
    encrypt(key_, 0, hash_, plaintext, out);
    mix_hash(ByteView(out).last(plaintext.size() + tag_bytes));
  }

  [[nodiscard]] bool decrypt_and_hash(ByteView ciphertext, Bytes& out) {
    if (!decrypt(key_, 0, hash_, ciphertext, out)) return false;
    mix_hash(ciphertext);
    return true;
  }

  /// The initiator's sending key, and the responder's.
  [[nodiscard]] std::pair<Key, Key> split() const { return hkdf(chaining_key_, {}); }
  [[nodiscard]] const Key& hash() const { return hash_; }

 private:
  Key chaining_key_{};
  Key hash_{};
  Key key_{};
};

}  // namespace

KeyPair::KeyPair(const Key& secret) : secret_key(secret) {
  protocol::start_sodium();
  crypto_scalarmult_curve25519_base(public_key.data(), secret_key.data());
}

void encrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView plaintext, Bytes& out) {
  const std::size_t start = out.size();
  out.resize(start + plaintext.size() + tag_bytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(&out[start], nullptr, plaintext.data(), plaintext.size(),
                                            associated.data(), associated.size(), nullptr,
                                            nonce_bytes(nonce).data(), key.data());
}

bool decrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView ciphertext, Bytes& out) {
  if (ciphertext.size() < tag_bytes) return false;
  out.resize(ciphertext.size() - tag_bytes);
  return crypto_aead_chacha20poly1305_ietf_decrypt(out.data(), nullptr, nullptr, ciphertext.data(),
                                                   ciphertext.size(), associated.data(), associated.size(),
                                                   nonce_bytes(nonce).data(), key.data()) == 0;
}

Initiator::Initiator(ByteView prologue, const Key& ephemeral_secret, ByteView payload)
    : prologue_(prologue.begin(), prologue.end()),
      ephemeral_(ephemeral_secret),
      first_message_(first_message_bytes + payload.size()) {
  std::ranges::copy(payload, std::ranges::copy(ephemeral_.public_key, first_message_.begin()).out);
}

std::optional<Handshake> Initiator::finish(ByteView second_message) const {
  if (second_message.size() < second_message_bytes) return std::nullopt;
  const Key their_ephemeral = key_at_start(second_message);
  const ByteView encrypted_static = second_message.subspan(sizeof(Key), sizeof(Key) + tag_bytes);
  const ByteView encrypted_payload = second_message.subspan(sizeof(Key) + encrypted_static.size());

  SymmetricState state(prologue_, first_message_);
  Handshake result;
  Bytes their_static;
  state.mix_hash(their_ephemeral);                                                   // e
  if (!state.mix_key(ephemeral_, their_ephemeral)) return std::nullopt;              // ee
  if (!state.decrypt_and_hash(encrypted_static, their_static)) return std::nullopt;  // s
  result.responder_key = key_at_start(their_static);
  if (!state.mix_key(ephemeral_, result.responder_key)) return std::nullopt;  // es
  if (!state.decrypt_and_hash(encrypted_payload, result.payload)) return std::nullopt;
  std::tie(result.sending_key, result.receiving_key) = state.split();
  result.hash = state.hash();
  return result;
}

std::optional<Response> respond(ByteView prologue, const KeyPair& own, const Key& ephemeral_secret,
                                ByteView first_message, ByteView payload) {
  if (first_message.size() < first_message_bytes) return std::nullopt;
  const Key their_ephemeral = key_at_start(first_message);
  const KeyPair ephemeral(ephemeral_secret);

  SymmetricState state(prologue, first_message);
  Bytes message(ephemeral.public_key.begin(), ephemeral.public_key.end());
  state.mix_hash(ephemeral.public_key);                                 // e
  if (!state.mix_key(ephemeral, their_ephemeral)) return std::nullopt;  // ee
  state.encrypt_and_hash(own.public_key, message);                      // s
  if (!state.mix_key(own, their_ephemeral)) return std::nullopt;        // es
  state.encrypt_and_hash(payload, message);
  Handshake result{.hash = state.hash(),
                   .responder_key = own.public_key,
                   .payload = Bytes(first_message.begin() + first_message_bytes, first_message.end())};
  std::tie(result.receiving_key, result.sending_key) = state.split();
  return Response{std::move(message), std::move(result)};
}

}  // namespace forestep::secure
