// A run of datagrams for the two ends of the encryption, among those that they send each other.

#include <deque>
#include <set>

#include "shared/secure/secure_connection.hpp"
#include "shared/secure/secure_server.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz::handshake {
namespace {

using namespace std::chrono_literals;
using secure::Key;

struct Step {
  bool is_up = false;
  std::uint8_t wait = 0;  ///< squared, in milliseconds
  std::uint8_t copy = 0;  ///< 1 for the newest datagram that was sent this way, and so on; 0 for none
  Bytes change;           ///< XORed onto that copy, which grows to its length

  static void fields(auto& self, auto&& visit) {
    visit("is_up", self.is_up);
    visit("wait", self.wait);
    visit("copy", self.copy);
    visit("change", self.change);
  }
};

/// The transport under both ends.
struct Wire final : net::Outbox, net::Connection {
  void send(net::PeerId /*peer*/, ByteView datagram) override {
    down.emplace_front(datagram.begin(), datagram.end());
  }
  void close(net::PeerId /*peer*/) override {}
  void send(ByteView datagram, Time /*now*/) override { up.emplace_front(datagram.begin(), datagram.end()); }
  std::optional<Bytes> receive(Time /*now*/) override { return std::exchange(mail, std::nullopt); }

  std::deque<Bytes> up;
  std::deque<Bytes> down;
  std::optional<Bytes> mail;
};

/// The messages that go one way.
struct Ledger final : net::Listener {
  Bytes next() { return *unread.insert(to_bytes(++count)).first; }
  void read(ByteView message) {
    require(unread.erase(Bytes(message.begin(), message.end())) == 1,
            "only what was sent arrives, and only once");
  }

  void connected(net::PeerId /*peer*/, net::Address /*address*/, Time /*now*/) override {}
  void received(net::PeerId /*peer*/, ByteView message, Time /*now*/) override { read(message); }
  void disconnected(net::PeerId /*peer*/, Time /*now*/) override {}

  std::set<Bytes> unread;
  std::uint32_t count = 0;
};

void run(ByteView input) {
  constexpr std::size_t max_steps = 50;
  constexpr net::PeerId peer{};
  std::uint8_t keys_made = 0;
  const auto new_key = [&] { return Key{0, ++keys_made}; };
  Wire wire;
  Ledger up;
  Ledger down;
  secure::SecureServer server(wire, new_key(), new_key);
  secure::SecureConnection client(wire, server.public_key(), new_key);
  Time now{0};
  server.report_to(up);
  server.connected(peer, {}, now);

  ByteReader reader(input);
  for (std::size_t count = 0; count < max_steps && !reader.at_end(); ++count) {
    Step step;
    reader.read(step);
    if (!reader.ok()) throw BadInput("the run of datagrams is cut short");
    now += 1ms * step.wait * step.wait;
    server.tick(now);
    server.send(peer, down.next());
    client.receive(now);
    client.send(up.next(), now);

    const std::deque<Bytes>& sent = step.is_up ? wire.up : wire.down;
    Bytes datagram = step.copy > 0 && step.copy <= sent.size() ? sent[step.copy - 1] : Bytes();
    datagram.resize(std::max(datagram.size(), step.change.size()));
    for (std::size_t index = 0; index < step.change.size(); ++index) datagram[index] ^= step.change[index];
    if (step.is_up) {
      server.received(peer, datagram, now);
    } else {
      wire.mail = std::move(datagram);
      if (const std::optional<Bytes> message = client.receive(now)) down.read(*message);
    }
  }
}

Bytes run_of(const std::vector<Step>& steps) {
  Bytes bytes;
  for (const Step& step : steps) ByteWriter(bytes).write(step);
  return bytes;
}

std::vector<Bytes> seeds() {
  const Step up{true, 3, 1, Bytes(20)};
  const Step down{false, 3, 1, Bytes(20)};
  return {
      run_of({up, down, up, down, {true, 1, 2}, {false, 1, 2}, {false, 40, 3}, up}),
      run_of({{true, 0, 1, Bytes{0, 0, 1}}, up, {false, 0, 1, Bytes(120)}, up, down}),
      run_of({{false, 0, 0, {0, 3}}, {false, 0, 0, {2, 0, 3}}, {true, 0, 0, {1, 3}}, {true, 30, 0, {8, 3}}})};
}

const Registration registration{{"handshake", run, seeds, nullptr, 300}};

}  // namespace
}  // namespace forestep::fuzz::handshake
