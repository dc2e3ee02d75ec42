#include <enet/enet.h>
#include <gmock/gmock.h>

#include <cstring>
#include <filesystem>

#include "shared/net/enet_listener.hpp"
#include "shared/net/host_lookup.hpp"
#include "shared/net/socket_client.hpp"
#include "shared/net/socket_server.hpp"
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
  explicit GreetingServer(const char* address = "127.0.0.1") : server(address, 0, 256) {}

  void connected(PeerId peer, Address /*address*/, Time /*now*/) override {
    peers.push_back(peer);
    server.send(peer, Bytes{0});
  }
  void rejected(Rejection /*why*/) override { ++rejections; }
  void received(PeerId peer, ByteView datagram, Time /*now*/) override {
    server.authenticated(peer);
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

  SocketServer server;
  int rejections = 0;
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

  void send(std::uint16_t port, Bytes bytes) const { send({address.host, port}, std::move(bytes)); }
  void send(const ENetAddress& to, Bytes bytes) const {
    const ENetBuffer buffer = buffer_of(bytes);
    enet_socket_send(socket, &to, &buffer, 1);
  }

  /// Returns the sender's port, or 0 if nothing has come.
  std::uint16_t receive(Bytes& bytes) {
    bytes.resize(ENET_PROTOCOL_MAXIMUM_MTU);
    ENetBuffer buffer = buffer_of(bytes);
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
  ENetAddress from{};  ///< of the last datagram
};

/// A client and a server with a relaying socket between them, which may add datagrams of its own.
struct Tapped {
  /// One round. True once both ends have heard each other `times` times.
  bool exchange(std::size_t times) {
    Bytes bytes;
    while (const std::uint16_t from = middle.receive(bytes)) {
      const bool is_up = from != host.server.port();
      if (is_up) client_port = from;
      (is_up ? last_up : last_down) = bytes;
      largest = std::max(largest, bytes.size());
      middle.send(is_up ? host.server.port() : client_port, bytes);
    }
    host.service();
    while (client.receive(os::now())) ++answers;
    client.send(Bytes{1}, os::now());
    if (!host.heard.empty()) host.server.send(host.peers.at(0), Bytes{2});
    return host.heard.size() >= times && answers >= times;
  }

  GreetingServer host;
  RawSocket middle;
  SocketClient client{{"127.0.0.1", middle.address.port}, 1};
  std::uint16_t client_port = 0;
  Bytes last_up;
  Bytes last_down;
  std::size_t largest = 0;
  std::size_t answers = 0;
};

/// What a client sends first.
Bytes connect_datagram(std::uint32_t id) {
  ENetProtocolConnect connect{
      {ENET_PROTOCOL_COMMAND_CONNECT | int{ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE}, 0xFF}};
  connect.incomingSessionID = connect.outgoingSessionID = 0xFF;
  connect.channelCount = ENET_HOST_TO_NET_32(1);
  connect.connectID = id;
  Bytes bytes(2 + sizeof connect, 0xFF);
  bytes[0] = 0x0F;
  std::memcpy(&bytes[2], &connect, sizeof connect);
  return bytes;
}

TEST(Enet, ConnectsOverAnAwfulLinkWithinFiveSeconds) {
  GreetingServer host;
  std::map<std::uint64_t, SocketClient> waiting;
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
  RawSocket middle;
  SocketClient client({"127.0.0.1", middle.address.port}, 1);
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
  SocketClient client(host.endpoint(), 1);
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
  SocketClient client(host.endpoint(), 1);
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
  RawSocket asked("127.0.0.2");
  RawSocket answering("127.0.0.1", asked.address.port);
  SocketClient client({"127.0.0.2", asked.address.port}, 1);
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
  SocketClient client(host.endpoint(), 1);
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

TEST(Enet, MessagesInARowShareADatagramUntilTheyAreFlushed) {
  Tapped link;
  ASSERT_TRUE(comes_true(10s, [&] { return link.exchange(1); }));
  const PeerId peer = link.host.peers.at(0);
  const Bytes message(300);
  for (const int in_a_row : {1, 1, 2}) {
    for (int copy = 0; copy < in_a_row; ++copy) link.host.server.send(peer, message);
    link.host.server.flush(peer);
  }
  std::vector<std::size_t> messages;
  EXPECT_TRUE(comes_true(2s, [&] {
    if (Bytes bytes; link.middle.receive(bytes) != 0 && bytes.size() > message.size())
      messages.push_back(bytes.size() / message.size());
    return messages.size() == 3;
  }));
  EXPECT_THAT(messages, testing::ElementsAre(1, 1, 2));
}

TEST(Enet, AConnectionThatLosesTheRaceToANewOneIsNotEndedForTheServer) {
  GreetingServer host;
  SocketClient client(host.endpoint(), 1);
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
  SocketClient deaf(host.endpoint(), 1);
  deaf.link.down.loss_pct = 100;
  for (int attempt = 0; attempt < 40; ++attempt) {
    deaf.receive(os::now() + attempt * attempt_interval);
    host.service();
  }
  host.clock_offset = 1s;
  host.service();
  host.clock_offset = 4s;
  SocketClient client(host.endpoint(), 2);
  EXPECT_TRUE(comes_true(10s, [&] {
    host.service();
    return client.receive(os::now()).has_value();
  }));
}

TEST(Enet, ForgedCommandsOfItsOwnDropNobodyAndAreCounted) {
  Tapped line;
  ASSERT_TRUE(comes_true(10s, [&] { return line.exchange(5); }));
  const std::vector<Bytes> commands{
      {ENET_PROTOCOL_COMMAND_DISCONNECT | int{ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED}, 0xFF, 0, 0, 0, 0, 0,
       0},
      {ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE, 0xFF, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 32},
      {ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT, 0xFF, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1},
      {ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 0, 0, 1, 0, 1, 9},
      {ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED, 0, 0, 0, 0x70, 0, 0, 1, 1}};  // numbered far ahead
  for (const Bytes& command : commands) {
    for (auto [bytes, port] :
         {std::pair(line.last_up, line.host.server.port()), {line.last_down, line.client_port}}) {
      bytes.resize(2);
      bytes.insert(bytes.end(), command.begin(), command.end());
      line.middle.send(port, bytes);
    }
  }
  EXPECT_TRUE(comes_true(10s, [&] { return line.exchange(100); }));
  EXPECT_EQ(line.host.peers.size(), 1);
  EXPECT_THAT(line.host.gone, testing::IsEmpty());
  EXPECT_THAT(line.host.heard, testing::Each(Bytes{1}));
  EXPECT_EQ(line.host.rejections, 4);
  EXPECT_EQ(line.client.datagrams_ignored(), 4);
}

TEST(Enet, MessagesAreNeverJoinedPastTheLargestDatagram) {
  Tapped line;
  ASSERT_TRUE(comes_true(10s, [&] { return line.exchange(1); }));
  for (const std::size_t size : {1000, 250, 1172, 600, 590})
    line.host.server.send(line.host.peers.at(0), Bytes(size));
  ASSERT_TRUE(comes_true(10s, [&] { return line.exchange(20); }));
  EXPECT_GT(line.largest, 1172);
  EXPECT_LE(line.largest, 1200);
}

TEST(Enet, AServerOnEveryAddressAnswersFromTheOneThatWasAsked) {
  GreetingServer host("0.0.0.0");
  RawSocket player;
  std::uint32_t id = 0;
  for (const char* asked : {"127.0.0.2", "127.0.0.1", "127.0.0.3", "127.0.0.2"}) {
    const ENetAddress address = resolve(asked, host.server.port());
    player.send(address, connect_datagram(++id));
    Bytes answer;
    ASSERT_TRUE(comes_true(10s, [&] {
      host.service();
      return player.receive(answer) != 0 && answer[answer.size() - sizeof id] == id;
    }));
    EXPECT_EQ(player.from.host, address.host) << asked;
  }
  EXPECT_THAT(fault_of<std::runtime_error>([&] { SocketServer("127.0.0.4", host.server.port(), 1); }),
              HasSubstr("the port is in use"));
}

TEST(Enet, AnAddressThatDoesNotListenGetsFewBytesAndKeepsNobodyOut) {
  GreetingServer host;
  RawSocket deaf;
  std::size_t sent = 0;
  std::size_t received = 0;
  const auto send = [&](const Bytes& bytes) {
    sent += bytes.size();
    deaf.send(host.server.port(), bytes);
    host.service();
  };
  const auto listen = [&] {
    host.service();
    for (Bytes bytes; deaf.receive(bytes) != 0;) received += bytes.size();
    return false;
  };
  send(connect_datagram(1));
  comes_true(EnetListener::longest_handshake + 100ms, listen);
  EXPECT_GT(received, 0);
  EXPECT_LE(received, 3 * sent);

  // With ENet's own numbering, one of these would finish the handshake.
  send(connect_datagram(2));
  for (const std::uint8_t session : Bytes{0x00, 0x10, 0x20, 0x30}) {
    const auto time = static_cast<std::uint16_t>(enet_time_get() - 100);
    send({session, 0, ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, 0xFF, 0, 1, 0, 1,
          static_cast<std::uint8_t>(time >> 8), static_cast<std::uint8_t>(time)});
  }
  EXPECT_THAT(host.peers, testing::IsEmpty());

  for (std::uint32_t id = 3; id < 300; ++id) send(connect_datagram(id));
  SocketClient client(host.endpoint(), 1);
  EXPECT_TRUE(comes_true(10s, [&] {
    host.server.service(1ms, host, [stopped = os::now()] { return stopped; });
    return client.receive(os::now()).has_value();
  }));
}

TEST(Enet, APeerThatCannotBeSentToHoldsUpNoOther) {
  RawSocket listening;
  const HostPtr host = make_host(nullptr, 4);
  // The system refuses to send to port 0.
  for (const std::uint16_t port :
       {std::uint16_t{0}, listening.address.port, std::uint16_t{0}, listening.address.port}) {
    const ENetAddress address{listening.address.host, port};
    enet_host_connect(host.get(), &address, 1, 0);
  }
  flush_all(*host);
  EXPECT_EQ(host->totalSentPackets, 2);
}

TEST(Enet, APortInUseIsNamed) {
  const GreetingServer first;
  EXPECT_THAT(fault_of<std::runtime_error>([&] { SocketServer("127.0.0.1", first.server.port(), 1); }),
              HasSubstr("the port is in use"));
}

TEST(Endpoint, AnUnknownHostIsNamed) {
  // No name server is asked for a name with an empty label.
  EXPECT_THAT(
      [] {
        SocketClient client({"no..such..host"}, 1);
        comes_true(10s, [&] { return !client.is_looking_up(); });
      },
      testing::ThrowsMessage<std::runtime_error>(HasSubstr("unknown host 'no..such..host'")));
}

TEST(Endpoint, ASlowNameServerMakesNobodyWait) {
  std::promise<std::uint32_t> answer;
  const auto slow = [late = answer.get_future().share()](const std::string& /*host*/) { return late.get(); };
  const HostLookup awaited("slow", slow);
  EXPECT_FALSE(HostLookup("abandoned", slow).address());
  EXPECT_FALSE(awaited.address());
  answer.set_value(7);
  EXPECT_TRUE(comes_true(10s, [&] { return awaited.address() == 7U; }));
}

TEST(Endpoint, AnIpv6AddressIsNamedAsSuch) {
  EXPECT_THAT(fault_of([] { SocketServer("::1", 0, 1); }), HasSubstr("IPv6"));
}

}  // namespace
}  // namespace forestep::net
