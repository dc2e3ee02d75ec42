#include <gtest/gtest.h>

#include "shared/secure/channel.hpp"

namespace forestep::secure::noise_test {
namespace {

using net::Rejection;

Bytes hex(const std::string& digits) {
  Bytes bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2)
    bytes.push_back(static_cast<std::uint8_t>(std::stoi(digits.substr(at, 2), nullptr, 16)));
  return bytes;
}

Key key(const std::string& digits) {
  return from_bytes<Key>(hex(digits)).value();
}

// The numbers are the vector for Noise_NX_25519_ChaChaPoly_SHA256 that the Cacophony project publishes
// (github.com/haskell-cryptography/cacophony, in the public domain).
TEST(Noise, MatchesThePublishedVector) {
  const Bytes prologue = hex("4a6f686e2047616c74");
  const Bytes first_payload = hex("4c756477696720766f6e204d69736573");
  const Bytes second_payload = hex("4d757272617920526f746862617264");
  const KeyPair server(key("4a3acbfdb163dec651dfa3194dece676d437029c62a408b4c5ea9114246e4893"));
  const Initiator initiator(prologue, key("893e28b9dc6ca8d611ab664754b8ceb7bac5117349a4439a6b0569da977c464a"),
                            first_payload);
  EXPECT_EQ(initiator.first_message(), hex("ca35def5ae56cec33dc2036731ab14896bc4c75dbb07a61f879f8e3afa4c7944"
                                           "4c756477696720766f6e204d69736573"));
  const Response response =
      respond(prologue, server, key("bbdb4cdbd309f1a1f2e1456967fe288cadd6f712d65dc7b7793d5e63da6b375b"),
              initiator.first_message(), second_payload)
          .value();
  EXPECT_EQ(response.second_message, hex("95ebc60d2b1fa672c1f46a8aa265ef51bfe38e7ccb39ec5be34069f144808843"
                                         "0da8899553a0e2d18bb3bcdf632634e25dd60e400ecc50c371de2cd83257c763"
                                         "6c5913e463b6bd3f3efe3eb1c9e92f10dde5d45c312e42ff98cfadd9f9e92b01"
                                         "ec7604e5d2150eef5db0aed53ab203"));
  const Handshake finished = initiator.finish(response.second_message).value();
  EXPECT_EQ(finished.hash, key("6959d38aed4b70824a50c722b47c07e00e88eb3eb14f351c11cbee4f56dac33b"));
  EXPECT_EQ(response.handshake.hash, finished.hash);
  EXPECT_EQ(finished.responder_key, server.public_key);
  EXPECT_EQ(response.handshake.payload, first_payload);
  EXPECT_EQ(finished.payload, second_payload);

  Channel sender(finished);
  Channel receiver(response.handshake);
  for (const auto& [plaintext, ciphertext] :
       {std::pair{"462e20412e20486179656b", "deefd230bea16077f1ceecaad5e4284c3bf2c564e20f694a61b9d4"},
        {"4361726c204d656e676572", "6bfa60de93cf432f460dcc86cf66716c22ffb502125832433808c0"},
        {"4a65616e2d426170746973746520536179",
         "9c9608d8fc3ef689ae393775e8bb60c16f28ab12ff5c94015961e54addb3d64983"},
        {"457567656e2042f6686d20766f6e2042617765726b",
         "2490983755cc8a904f08a5876acb67db6821de003421b2f72f9f2389b21105ed4d43c4c799"}}) {
    Bytes datagram;
    Bytes message;
    sender.encrypt(hex(plaintext), datagram);
    EXPECT_EQ(Bytes(datagram.begin() + Channel::header_bytes, datagram.end()), hex(ciphertext));
    EXPECT_EQ(receiver.decrypt(datagram, message), std::nullopt);
    EXPECT_EQ(message, hex(plaintext));
    std::swap(sender, receiver);
  }
}

TEST(Noise, FailsOnAnotherPrologueAChangedByteAndAKeyOfLowOrder) {
  const KeyPair server(Key{1, 1});
  const Initiator initiator(Bytes{4}, Key{2, 2});
  const auto answer = [&](const Bytes& prologue) {
    return respond(prologue, server, Key{3, 3}, initiator.first_message()).value().second_message;
  };
  EXPECT_FALSE(initiator.finish(answer({5})));
  const Bytes sound = answer({4});
  for (std::size_t index = 0; index < sound.size(); ++index) {
    Bytes changed = sound;
    changed[index] ^= 0x80;
    EXPECT_FALSE(initiator.finish(changed)) << index;
  }
  EXPECT_TRUE(initiator.finish(sound));
  EXPECT_FALSE(respond({}, server, Key{3, 3}, Key{}));
}

struct Channels : testing::Test {
  Bytes next() {
    Bytes datagram;
    sender.encrypt(Bytes{1, 2, 3}, datagram);
    return datagram;
  }
  std::optional<Rejection> take(ByteView datagram) { return receiver.decrypt(datagram, message); }

  Channel sender{{.sending_key = {1}, .receiving_key = {2}}};
  Channel receiver{{.sending_key = {2}, .receiving_key = {1}}};
  Bytes message;
};

TEST_F(Channels, TakeEachDatagramOnceInAnyOrderWithinTheWindow) {
  std::vector<Bytes> sent(Channel::replay_window + 1);
  std::ranges::generate(sent, [&] { return next(); });
  for (std::size_t index = sent.size() - 1; index > 0; --index) {
    ASSERT_EQ(take(sent[index]), std::nullopt);
    ASSERT_EQ(take(sent[index]), Rejection::repeated);
  }
  EXPECT_NE(take(sent[0]), std::nullopt);
}

TEST_F(Channels, RejectAChangedCutOrReflectedDatagramAndStillTakeTheTrueOne) {
  const Bytes sound = next();
  for (std::size_t bit = 0; bit < 8 * sound.size(); ++bit) {
    Bytes changed = sound;
    changed[bit / 8] ^= 1 << bit % 8;
    ASSERT_EQ(take(changed), Rejection::forged) << bit;
    ASSERT_EQ(take(ByteView(sound).first(bit / 8)), Rejection::forged);
  }
  EXPECT_EQ(sender.decrypt(sound, message), Rejection::forged);
  EXPECT_EQ(take(sound), std::nullopt);
}

TEST_F(Channels, FollowTheNonceAcrossLongLossesAndPastTheBitsThatTravel) {
  const Bytes first = next();
  ASSERT_EQ(take(first), std::nullopt);
  for (int outage = 0; outage < 3; ++outage) {
    for (int lost = 0; lost < 30'000; ++lost) next();
    ASSERT_EQ(take(next()), std::nullopt);
    ASSERT_NE(take(first), std::nullopt);
  }
}

}  // namespace
}  // namespace forestep::secure::noise_test
