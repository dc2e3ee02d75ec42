#include <enet/enet.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "shared/net/enet_client.hpp"
#include "shared/net/enet_server.hpp"
#include "shared/os/process.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/core/noise.hpp"

namespace forestep::net {
namespace {

using namespace std::chrono_literals;
using test::fault_of;
using testing::HasSubstr;

/// On loopback. It greets its peers every 100 ms, as the relay does, and notes what they send.
struct GreetingServer : Listener {
  void connected(PeerId peer, Address /*address*/, Time /*now*/) override {
    peers.push_back(peer);
    server.send(peer, Bytes{0});
  }
  void received(PeerId /*peer*/, ByteView datagram, Time /*now*/) override {
    heard.emplace_back(datagram.begin(), datagram.end());
  }
  void disconnected(PeerId peer, Time /*now*/) override {
    std::erase(peers, peer);
    gone.push_back(peer);
  }

  void service() {
    if (os::now() - greeted_at >= 100ms) {
      greeted_at = os::now();
      for (const PeerId peer : peers) server.send(peer, Bytes{0});
    }
    server.service(1ms, *this, [this] { return os::now() + clock_offset; });
  }

  [[nodiscard]] Endpoint endpoint() const { return {"127.0.0.1", server.port()}; }

  EnetServer server{"127.0.0.1", 0, 256};
  std::vector<PeerId> peers;
  std::vector<PeerId> gone;
  std::vector<Bytes> heard;
  Time greeted_at{0};
  Duration clock_offset{0};
};

bool comes_true(Duration within, const auto& step) {
  for (const Time deadline = os::now() + within; os::now() < deadline;) {
    if (step()) return true;
  }
  return false;
}

/// A plain UDP socket on loopback.
struct RawSocket {
  explicit RawSocket(const char* ip = "127.0.0.1", std::uint16_t port = 0) {
    address.port = port;
    enet_address_set_host_ip(&address, ip);
    enet_socket_bind(socket, &address);
    enet_socket_get_address(socket, &address);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
  }
  ~RawSocket() { enet_socket_destroy(socket); }

  void send(std::uint16_t port, Bytes bytes) const {
    const ENetAddress to{address.host, port};
    const ENetBuffer buffer = buffer_of(bytes);
    enet_socket_send(socket, &to, &buffer, 1);
  }

  /// Returns the sender's port, or 0 if nothing has come.
  std::uint16_t receive(Bytes& bytes) const {
    bytes.resize(ENET_PROTOCOL_MAXIMUM_MTU);
    ENetBuffer buffer = buffer_of(bytes);
    ENetAddress from{};
    bytes.resize(std::max(0, enet_socket_receive(socket, &from, &buffer, 1)));
    return bytes.empty() ? 0 : from.port;
  }

  static ENetBuffer buffer_of(Bytes& bytes) {
    ENetBuffer buffer;
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
  }

  ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  ENetAddress address{};
};

TEST(Enet, ConnectsOverAnAwfulLinkWithinFiveSeconds) {
  GreetingServer host;
  std::map<std::uint64_t, EnetClient> waiting;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    waiting.try_emplace(seed, host.endpoint(), seed).first->second.link = link_profile("awful");
  }
  EXPECT_TRUE(comes_true(4500ms,
                         [&] {
                           host.service();
                           for (auto client = waiting.begin(); client != waiting.end();) {
                             client = client->second.receive(os::now()) ? waiting.erase(client)
                                                                        : std::next(client);
                           }
                           return waiting.empty();
                         }))
      << "seed " << waiting.begin()->first;
}

TEST(Enet, OversizedAndRandomDatagramsStopNeitherEnd) {
  GreetingServer host;
  const RawSocket middle;
  EnetClient client({"127.0.0.1", middle.address.port}, 1);
  Random random{5};
  std::uint16_t client_port = 0;
  int answers = 0;
  EXPECT_TRUE(comes_true(20s, [&] {
    Bytes bytes;
    for (std::uint16_t from = middle.receive(bytes); from != 0; from = middle.receive(bytes)) {
      if (from != host.server.port()) client_port = from;
      const std::uint16_t to = from == client_port ? host.server.port() : client_port;
      middle.send(to, test::random_bytes(random, 1 + random.below(100)));
      middle.send(to, bytes);
      middle.send(to, test::random_bytes(random, 3000 + random.below(6000)));
    }
    host.service();
    while (client.receive(os::now())) ++answers;
    if (host.heard.size() < 200) client.send(Bytes{1, 2, 3}, os::now());
    return host.heard.size() >= 200 && answers >= 5;
  }));
  EXPECT_THAT(host.heard, testing::Each(Bytes{1, 2, 3}));
}

TEST(Enet, OnlyASimulatedLinkOpensAProxy) {
  const auto open_files = [] { return std::distance(std::filesystem::directory_iterator("/dev/fd"), {}); };
  GreetingServer host;
  const auto before = open_files();
  EnetClient client(host.endpoint(), 1);
  ASSERT_TRUE(comes_true(10s, [&] {
    host.service();
    return client.receive(os::now()).has_value();
  }));
  EXPECT_EQ(open_files(), before + 1);
  client.link = link_profile("lan");
  client.receive(os::now());
  EXPECT_EQ(open_files(), before + 2);
}

TEST(Enet, SwitchingTheLinkKeepsTheConnectionAndLosesNothing) {
  GreetingServer host;
  EnetClient client(host.endpoint(), 1);
  Time now{0};  // it stands still unless the test moves it
  std::vector<Bytes> answers;
  const auto exchange_until = [&](const auto& condition) {
    return comes_true(10s, [&] {
      host.service();
      while (const std::optional<Bytes> datagram = client.receive(now)) answers.push_back(*datagram);
      return condition();
    });
  };
  ASSERT_TRUE(exchange_until([&] { return !answers.empty(); }));
  const auto send_both_ways = [&](std::uint8_t number) {
    client.send(Bytes{number}, now);
    host.server.send(host.peers.front(), Bytes{number});
    exchange_until([] { return true; });
  };
  const auto has_crossed = [&](std::uint8_t number) {
    return std::ranges::count(host.heard, Bytes{number}) + std::ranges::count(answers, Bytes{number});
  };

  for (const auto& [delayed, direct] : {std::pair<std::uint8_t, std::uint8_t>{1, 2}, {3, 4}}) {
    client.link = {{.delay_ms = 100}, {.delay_ms = 100}};
    send_both_ways(delayed);
    client.link = {};
    send_both_ways(direct);
    ASSERT_TRUE(exchange_until([&, number = direct] { return has_crossed(number) == 2; }));
    EXPECT_EQ(has_crossed(delayed), 0);
    now += 100ms;
    ASSERT_TRUE(exchange_until([&, number = delayed] { return has_crossed(number) == 2; }));
  }
  EXPECT_EQ(host.peers.size(), 1);
  EXPECT_THAT(host.gone, testing::IsEmpty());
}

TEST(Enet, AServerMayAnswerFromAnotherOfItsAddresses) {
  GreetingServer host;
  const RawSocket asked("127.0.0.2");
  const RawSocket answering("127.0.0.1", asked.address.port);
  EnetClient client({"127.0.0.2", asked.address.port}, 1);
  std::uint16_t client_port = 0;
  EXPECT_TRUE(comes_true(10s, [&] {
    Bytes bytes;
    while (const std::uint16_t from = asked.receive(bytes)) {
      client_port = from;
      answering.send(host.server.port(), bytes);
    }
    host.service();
    while (answering.receive(bytes) != 0) answering.send(client_port, bytes);
    return client.receive(os::now()).has_value();
  }));
}

TEST(Enet, ALastWordArrivesThoughThePeerIsClosedAtOnce) {
  GreetingServer host;
  EnetClient client(host.endpoint(), 1);
  ASSERT_TRUE(comes_true(10s, [&] {
    host.service();
    return client.receive(os::now()).has_value();
  }));
  for (const PeerId peer : host.peers) {
    host.server.send(peer, Bytes{9});
    host.server.close(peer);
  }
  EXPECT_TRUE(comes_true(2s, [&] { return client.receive(os::now()) == Bytes{9}; }));
}

TEST(Enet, AConnectionThatLosesTheRaceToANewOneIsNotEndedForTheServer) {
  GreetingServer host;
  EnetClient client(host.endpoint(), 1);
  const auto is_heard_on_a_greeted_connection = [&] {
    host.service();
    client.receive(os::now());
    if (!host.peers.empty()) client.send(Bytes{1}, os::now());
    return !host.heard.empty();
  };
  ASSERT_TRUE(comes_true(10s, is_heard_on_a_greeted_connection));
  const PeerId first = std::exchange(host.peers, {}).front();
  ASSERT_TRUE(comes_true(10s, [&] { return is_heard_on_a_greeted_connection() && !host.peers.empty(); }));
  ASSERT_TRUE(comes_true(10s, [&, enough = host.heard.size() + 20] {
    return is_heard_on_a_greeted_connection() && host.heard.size() > enough;
  }));
  EXPECT_THAT(host.gone, testing::Not(testing::Contains(first)));
}

TEST(Enet, AbandonedHandshakesSoonStopCountingAgainstTheirAddress) {
  GreetingServer host;
  host.server.limit_peers_per_address(4);
  EnetClient deaf(host.endpoint(), 1);
  deaf.link.down.loss_pct = 100;
  for (int attempt = 0; attempt < 40; ++attempt) {
    deaf.receive(os::now() + attempt * attempt_interval);
    host.service();
  }
  host.clock_offset = 1s;
  host.service();
  host.clock_offset = 4s;
  EnetClient client(host.endpoint(), 2);
  EXPECT_TRUE(comes_true(10s, [&] {
    host.service();
    return client.receive(os::now()).has_value();
  }));
}

TEST(Enet, APortInUseIsNamed) {
  const GreetingServer first;
  EXPECT_THAT(fault_of<std::runtime_error>([&] { EnetServer("127.0.0.1", first.server.port(), 1); }),
              HasSubstr("the port is in use"));
}

TEST(Endpoint, IsAHostWithAnOptionalPort) {
  EXPECT_EQ(parse_endpoint("localhost").port, 7777);
  EXPECT_EQ(parse_endpoint("localhost:9").host, "localhost");
  EXPECT_EQ(parse_endpoint("localhost:9").port, 9);
  for (const char* text : {"a:", "a:0", "a:65536", "a:-1", "a:7x"}) {
    EXPECT_THAT(fault_of([&] { parse_endpoint(text); }), HasSubstr("needs a port from 1 to 65535"));
  }
  EXPECT_THAT(fault_of([] { parse_endpoint(":7"); }), HasSubstr("names no host"));
}

TEST(Endpoint, AnUnknownHostIsNamed) {
  // No name server is asked for a name with an empty label.
  EXPECT_THAT([] { EnetClient({"no..such..host"}, 1); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("unknown host 'no..such..host'")));
}

TEST(Endpoint, AnIpv6AddressIsNamedAsSuch) {
  EXPECT_THAT(fault_of([] { parse_endpoint("[::1]:7777"); }), HasSubstr("IPv6"));
  EXPECT_THAT(fault_of([] { EnetServer("::1", 0, 1); }), HasSubstr("IPv6"));
}

}  // namespace
}  // namespace forestep::net
