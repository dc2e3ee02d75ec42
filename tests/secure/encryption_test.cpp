// Real sessions and a real relay, with somebody on the line between them.

#include <gmock/gmock.h>

#include "client/session/room_browser.hpp"
#include "server/relay/relay.hpp"
#include "shared/net/virtual_network.hpp"
#include "shared/secure/secure_connection.hpp"
#include "shared/secure/secure_server.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::secure::encryption_test {
namespace {

using namespace std::chrono_literals;
using protocol::encode;
using session::Phase;
using testing::HasSubstr;

const Key usual_secret{1, 1};
const Key other_secret{2, 2};

const Bytes& field() {
  static const Bytes content = to_bytes(test::bundle_of("field"));
  return content;
}

struct Server {
  explicit Server(const Key& secret = usual_secret, std::size_t players = 1)
      : secure(network, secret), relay({.players = players, .content = field()}, secure) {
    secure.report_to(relay);
  }

  void step(Time now) {
    network.deliver(now, secure);
    secure.tick(now);
    relay.tick(now);
  }

  net::VirtualNetwork::Line& new_line() { return network.add_line(net::link_profile("lan"), 1); }

  net::VirtualNetwork network;
  SecureServer secure;
  relay::Relay relay;
};

/// Sees all that passes, and can put datagrams of its own before each.
struct Tap final : net::Connection {
  using Forger = std::function<std::vector<Bytes>(const Bytes& genuine)>;

  void send(ByteView datagram, Time now) override {
    seen.emplace_back(datagram.begin(), datagram.end());
    for (const Bytes& forged : forge_up(seen.back())) line->send(forged, now);
    line->send(datagram, now);
  }
  bool send_on_attempts(ByteView datagram, Time now) override {
    seen.emplace_back(datagram.begin(), datagram.end());
    for (const Bytes& forged : forge_up(seen.back())) line->send_on_attempts(forged, now);
    return line->send_on_attempts(datagram, now);
  }
  std::optional<Bytes> receive(Time now) override {
    if (mail.empty()) {
      std::optional<Bytes> genuine = line->receive(now);
      if (!genuine) return std::nullopt;
      seen.push_back(*genuine);
      for (const Bytes& forged : forge_down(*genuine)) mail.push_back({forged, false});
      mail.push_back({*genuine, true});
    }
    const Letter letter = mail.front();
    mail.pop_front();
    last_was_the_lines = letter.is_the_lines;
    return letter.datagram;
  }
  void distrust_last() override {
    ++distrusted;
    if (last_was_the_lines) line->distrust_last();
  }

  struct Letter {
    Bytes datagram;
    bool is_the_lines = false;
  };

  net::VirtualNetwork::Line* line = nullptr;
  Forger forge_up = [](const Bytes&) { return std::vector<Bytes>(); };
  Forger forge_down = forge_up;
  std::deque<Letter> mail;
  std::vector<Bytes> seen;
  bool last_was_the_lines = false;
  int distrusted = 0;
};

/// What a server with this key says to an offer, with a Refusal in it.
Bytes answer_of(const Key& secret, ByteView offer) {
  const Response response =
      respond(version_exchange, KeyPair(secret), Key{3, 3}, offer.subspan(offer_header.size())).value();
  Bytes answer(answer_header_bytes, answer_kind);
  std::ranges::copy(response.second_message, answer.begin() + 1);
  Channel(response.handshake).encrypt(encode(protocol::Refusal{protocol::Reason::server_stopping}), answer);
  return answer;
}

struct Encryption : testing::Test {
  Encryption() { tap.line = &server.new_line(); }

  void join(const std::optional<Key>& key = {}) {
    ada.emplace(connection.emplace(tap, key), session::Identity{.name = "Lovelace", .room = "engine"});
    run_for(1s);
  }

  void run_for(Duration duration) {
    for (const Time end = now + duration; now < end; now += 5ms) {
      server.step(now);
      if (successor) successor->step(now);
      if (ada) ada->service(now);
      meanwhile();
    }
  }

  void restart_server(const Key& secret) { tap.line = &successor.emplace(secret).new_line(); }

  bool plays_on() {
    const FrameNumber before = ada->newest_frame();
    run_for(1s);
    return ada->phase() == Phase::playing && ada->newest_frame() >= before + frames_per_second - 1;
  }

  Time now{0};
  Server server;
  std::optional<Server> successor;
  Tap tap;
  std::optional<SecureConnection> connection;
  std::optional<session::Session> ada;
  std::function<void()> meanwhile = [] {};
};

TEST_F(Encryption, AnEavesdropperSeesNoNameChatOrContent) {
  join(server.secure.public_key());
  ada->say("attack at dawn", false);
  ASSERT_TRUE(plays_on());
  ASSERT_EQ(ada->chat().size(), 1);
  const std::string of_content(field().begin() + 100, field().begin() + 116);
  for (const Bytes& datagram : tap.seen) {
    const std::string text(datagram.begin(), datagram.end());
    for (const std::string& secret : {std::string("Lovelace"), {"engine"}, {"at dawn"}, of_content})
      ASSERT_EQ(text.find(secret), std::string::npos);
    ASSERT_LE(datagram.size(), 1180);
  }
  EXPECT_EQ(server.relay.counters().datagrams_forged + connection->datagrams_forged(), 0);
}

TEST_F(Encryption, ChangedRepeatedAndPlainDatagramsAreCountedAndHarmNeitherHandshakeNorMatch) {
  Random random{1};
  tap.forge_up = tap.forge_down = [&](const Bytes& genuine) {
    Bytes changed = genuine;
    changed[random.below(changed.size())] ^= static_cast<std::uint8_t>(1 << random.below(8));
    std::vector<Bytes> forged{changed, encode(protocol::Goodbye{}), Bytes{0, 9}, Bytes{1, 9},
                              encode(protocol::Refusal{protocol::Reason::server_stopping})};
    if (genuine[0] >= encrypted_flag) forged.push_back(genuine);
    return forged;
  };
  join();
  EXPECT_TRUE(plays_on());
  for (const std::uint64_t count : {server.relay.counters().datagrams_forged, connection->datagrams_forged()})
    EXPECT_GT(count, 200);
  for (const std::uint64_t count :
       {server.relay.counters().datagrams_repeated, connection->datagrams_repeated()})
    EXPECT_GT(count, 20);
  EXPECT_EQ(server.relay.datagrams_ignored() + ada->datagrams_ignored(), 0);
}

TEST_F(Encryption, ForgeriesAreNoSignOfLifeAndEndNoSessionWhileItReconnects) {
  join();
  const Key first_hash = connection->handshake_hash();
  const std::vector<Bytes> overheard = tap.seen;
  const net::LinkSettings sound = tap.line->settings;
  tap.line->change_port();
  tap.line->settings.up.loss_pct = 100;
  std::size_t next = 0;
  meanwhile = [&] {
    tap.mail.push_back({overheard[next++ % overheard.size()]});
    tap.mail.push_back({Bytes{0, 9}});
    if (starts_with(tap.seen.back(), offer_header) && next % 20 == 0)
      tap.mail.push_back({answer_of(other_secret, tap.seen.back())});
  };
  run_for(5s);
  EXPECT_GT(ada->silence(now), 4900ms);
  EXPECT_GT(tap.distrusted, 2000);
  tap.line->settings = sound;
  run_for(500ms);
  EXPECT_TRUE(plays_on());
  EXPECT_NE(connection->handshake_hash(), first_hash);
}

TEST_F(Encryption, AServerWithAnotherKeyIsRefusedBeforeItLearnsAnything) {
  const Key expected = KeyPair(other_secret).public_key;
  SecureConnection for_list(server.new_line(), expected);
  session::RoomBrowser browser(for_list);
  meanwhile = [&] { browser.service(now); };
  join(expected);
  EXPECT_THAT(ada->failure(), HasSubstr("not the one that was given"));
  EXPECT_EQ(browser.failure(), ada->failure());
  for (const Bytes& datagram : tap.seen) EXPECT_LT(datagram[0], encrypted_flag);
}

TEST_F(Encryption, AFalseAnswerThatComesFirstDoesNotKeepAClientFromTheKeyItWasGiven) {
  tap.forge_up = [&](const Bytes& genuine) {
    if (starts_with(genuine, offer_header)) tap.mail.push_back({answer_of(other_secret, genuine)});
    return std::vector<Bytes>();
  };
  join(server.secure.public_key());
  EXPECT_TRUE(plays_on());
}

TEST_F(Encryption, ARestartedServerIsNamedAtOnceIfItHasKeptItsKey) {
  join();
  restart_server(usual_secret);
  run_for(1500ms);
  EXPECT_EQ(ada->failure(), "lost the server: it has been restarted");
}

TEST_F(Encryption, AServerThatComesBackWithAnotherKeyIsNamedButNeverJoined) {
  ada.emplace(connection.emplace(tap), session::Identity{.patience = 4s});
  run_for(1s);
  restart_server(other_secret);
  run_for(5s);
  EXPECT_THAT(ada->failure(), HasSubstr("restarted with another key"));
  EXPECT_EQ(successor->relay.room_count(), 0);
}

TEST_F(Encryption, AServerOfAnotherVersionIsNamed) {
  tap.line->settings.up.loss_pct = 100;
  tap.mail.push_back({Bytes{0, 3, 0xAA, 0xBB}});
  join();
  EXPECT_THAT(ada->failure(), HasSubstr("the server speaks protocol version 3"));
}

TEST_F(Encryption, AClientOfAnotherVersionIsGreetedAndRefusedInTheClear) {
  std::vector<Bytes> heard;
  meanwhile = [&] {
    while (const std::optional<Bytes> datagram = tap.line->receive(now)) {
      heard.push_back(*datagram);
      if (datagram->front() == 0) tap.line->send(encode(protocol::RoomQuery{3}), now);
    }
  };
  run_for(500ms);
  EXPECT_THAT(heard, testing::IsSupersetOf({Bytes{0, protocol::version}, Bytes{2, 0, protocol::version}}));
  EXPECT_EQ(server.relay.counters().refusals.at(protocol::Reason::other_version), 1);
}

TEST_F(Encryption, AConnectionGetsOnlyAFewHandshakes) {
  tap.line->receive(now);
  run_for(50ms);
  for (std::uint8_t count = 0; count < 20; ++count) {
    Bytes offer(offer_bytes, 0x40 + count);
    std::ranges::copy(offer_header, offer.begin());
    tap.line->send_on_attempts(offer, now);
    run_for(20ms);
  }
  run_for(50ms);
  EXPECT_EQ(server.relay.counters().datagrams_forged, 20 - SecureServer::max_handshakes_per_connection);
}

/// Ends the client's encryption with a key of its own, and passes every message on to the true relay.
struct FalseRelay final : net::Listener {
  explicit FalseRelay(net::Connection& line) : upstream(line) { secure.report_to(*this); }

  void connected(net::PeerId id, net::Address /*address*/, Time /*now*/) override { victim = id; }
  void received(net::PeerId /*id*/, ByteView message, Time now) override { upstream.send(message, now); }
  void disconnected(net::PeerId /*id*/, Time /*now*/) override {}

  void step(Time now) {
    network.deliver(now, secure);
    while (const std::optional<Bytes> message = upstream.receive(now)) secure.send(victim, *message);
  }

  net::VirtualNetwork network;
  SecureServer secure{network};
  SecureConnection upstream;
  net::PeerId victim{};
};

TEST_F(Encryption, AFalseRelayCannotPassOnTheProofOfATokenOrAPassword) {
  const auto failure_of = [&](const session::Identity& identity, bool meets_false_relay) {
    FalseRelay middle(server.new_line());
    SecureConnection own(meets_false_relay ? middle.network.add_line({}, 1) : server.new_line());
    session::Session session(own, identity);
    meanwhile = [&] {
      middle.step(now);
      session.service(now);
    };
    run_for(500ms);
    return session.phase() == Phase::playing ? "plays" : session.failure();
  };
  const session::Identity with_token;
  EXPECT_EQ(failure_of(with_token, false), "plays");
  EXPECT_THAT(failure_of(with_token, true), HasSubstr("the room is full"));
  EXPECT_EQ(failure_of(with_token, false), "plays");

  const session::Identity with_password{.room = "locked", .password = "swordfish"};
  EXPECT_EQ(failure_of(with_password, true), "wrong password for this room");
  EXPECT_EQ(failure_of(with_password, false), "plays");
}

/// Until the first Roster.
Duration time_to_join(std::uint64_t seed, bool is_encrypted) {
  Server server(usual_secret, 2);
  relay::Relay plain_relay({.content = field()}, server.network);
  net::Connection& line = server.network.add_line(net::link_profile("awful"), seed);
  SecureConnection connection(line);
  session::Session session(is_encrypted ? connection : line, {});
  Time now{0};
  for (; session.phase() == Phase::connecting; now += 1ms) {
    if (is_encrypted) {
      server.step(now);
    } else {
      server.network.deliver(now, plain_relay);
      plain_relay.tick(now);
    }
    session.service(now);
  }
  EXPECT_EQ(session.failure(), "");
  return now;
}

TEST(Handshake, AddsFarLessThanARoundTripToJoiningOnAnAwfulLink) {
  constexpr int seeds = 200;
  Duration plain{0};
  Duration encrypted{0};
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    plain += time_to_join(seed, false);
    encrypted += time_to_join(seed, true);
  }
  RecordProperty("plain_ms", static_cast<int>(plain / seeds / 1ms));
  RecordProperty("encrypted_ms", static_cast<int>(encrypted / seeds / 1ms));
  EXPECT_LT((encrypted - plain) / seeds, 100ms);
}

}  // namespace
}  // namespace forestep::secure::encryption_test
