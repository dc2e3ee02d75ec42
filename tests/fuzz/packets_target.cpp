// A run of datagrams, each for a relay with a match on or for a client that is in one.

#include "client/match/game.hpp"
#include "server/relay/relay.hpp"
#include "shared/content/bundle.hpp"
#include "shared/os/files.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz::packets {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Three players, a spectator and a stranger talk to the relay. The last way leads to the client.
constexpr std::uint8_t spectator = 3;
constexpr std::uint8_t to_client = 5;

struct Delivery {
  std::uint8_t way = 0;
  std::uint8_t wait = 0;  ///< squared, in milliseconds
  Bytes datagram;

  static void fields(auto& self, auto&& visit) {
    visit("way", self.way);
    visit("wait", self.wait);
    visit("datagram", self.datagram);
  }
};

const Bytes& yard() {
  static const Bytes content = to_bytes(content::gather_bundle("yard", os::asset_directory(), os::read_file));
  return content;
}

struct Ends final : net::Outbox, net::Connection {
  void send(net::PeerId /*peer*/, ByteView datagram) override {
    require(decode(datagram).has_value(), "the relay sends only what can be read");
  }
  void close(net::PeerId /*peer*/) override {}
  void send(ByteView datagram, Time /*now*/) override {
    require(decode(datagram).has_value(), "a client sends only what can be read");
  }
  std::optional<Bytes> receive(Time /*now*/) override { return std::exchange(mail, std::nullopt); }

  std::optional<Bytes> mail;
};

void run(ByteView input) {
  constexpr std::size_t max_deliveries = 200;
  constexpr Duration max_time = 200s;
  Ends ends;
  relay::Relay relay({.players = 3, .content = Bytes(2500), .secret = {}}, ends);
  std::optional<match::Game> game;
  Time now{0};
  const auto tell_client = [&](Bytes datagram) {
    ends.mail = std::move(datagram);
    game->session.service(now);
  };
  for (std::uint8_t way = 0; way < to_client; ++way) {
    relay.connected(net::PeerId{way}, net::Address{way}, now);
    if (way <= spectator)
      relay.received(net::PeerId{way},
                     encode(Hello{.room = "r", .name = "n", .ready = true, .spectates = way == spectator}),
                     now);
  }

  ByteReader reader(input);
  for (std::size_t count = 0; count < max_deliveries && !reader.at_end() && now < max_time; ++count) {
    Delivery delivery;
    reader.read(delivery);
    if (!reader.ok()) throw BadInput("the run of datagrams is cut short");
    if (const std::optional<Message> message = decode(delivery.datagram))
      require(decode(encode(*message)).has_value(), "a message that was read can be written");
    now += 1ms * delivery.wait * delivery.wait;
    if (delivery.way < to_client) {
      relay.tick(now);
      relay.received(net::PeerId{delivery.way}, delivery.datagram, now);
      continue;
    }
    if (!game) {
      game.emplace(ends, session::Identity{.token = {}});
      tell_client(encode(Greeting{}));
      for (const Part& part : PartSender().next(yard(), 0, 100)) tell_client(encode(ContentPart{part}));
    }
    tell_client(delivery.datagram);
    if (game->session.phase() == session::Phase::playing && !game->catch_up(now)) game->draw(now, {{1, 0}});
  }
  relay.tick(now + 100ms);
}

Bytes run_of(const std::vector<std::pair<int, Message>>& messages) {
  Bytes bytes;
  for (const auto& [way, message] : messages)
    ByteWriter(bytes).write(Delivery{static_cast<std::uint8_t>(way), 9, encode(message)});
  return bytes;
}

std::vector<Bytes> seeds() {
  const sim::Rules rules = content::parse_rules(from_bytes<content::Bundle>(yard()).value());
  const Bytes world = to_bytes(sim::new_world(rules, 2, 1));
  const auto hash = static_cast<ShortHash>(sim::hash_of(sim::new_world(rules, 2, 1)));
  const Part part = PartSender().next(world, 0, 1).front();
  const Order cast{Verb::cast, {900}, 2, 30, 1};
  Bytes frames;
  Sequences latest{};
  pack({{{Seat{0}, 1, Ticks{3}, cast}, {Seat{1}, 1, Ticks{9}, {Verb::move, {70}}}}}, latest, frames);
  pack({{{Seat{0}, 1, Ticks{0}, {Verb::away}}, {Seat{0}, 1, Ticks{9}, {Verb::back}}}}, latest, frames);
  const Input input{1, 0, 1, {{cast, Ticks{200}}, {{Verb::move, {7}}, Ticks{230}}}};
  const Report agreeing{.first_hashed = 1, .hashes = {hash}};
  const Hello signed_hello{
      .room = "s", .name = "m", .seat = prove({}, derive({}, to_bytes(net::PeerId{4})), {})};
  return {run_of({{0, input},
                  {1, Input{1}},
                  {2, Input{1}},
                  {spectator, Input{1}},
                  {0, agreeing},
                  {1, agreeing},
                  {2, Report{.first_hashed = 1, .hashes = {5}}},
                  {spectator, agreeing},
                  {0, SnapshotPart{0, 1, part}},
                  {2, Input{2, 1}},
                  {2, Report{.restores_done = 1}},
                  {1, Talk{0, 1, Remark{"hi", true}}},
                  {0, Goodbye{}}}),
          run_of({{4, RoomQuery{}},
                  {4, signed_hello},
                  {0, Report{.saw_the_end = true}},
                  {1, Goodbye{}},
                  {2, Goodbye{}},
                  {0, Hello{.room = "r", .name = "n", .ready = true, .match = 1}},
                  {spectator, Hello{.match = 1}}}),
          run_of({{to_client, Roster{Seat{0}, 2, {"Ada", "Bo"}, 1, true, {{}, {}}}},
                  {to_client, Update{1, {1, 1ms, 1ms, 1}, 0, 1, frames}},
                  {to_client, Status{0, 1, 1, 1, {1, 1, 1, 1}, Restore{1, 0, hash}, SnapshotRequest{1}}},
                  {to_client, SnapshotPart{0, 0, part}},
                  {to_client, Update{2, {2, 90ms, 1ms, 2}, 1, 1, frames}},
                  {to_client, Update{3, {3, 170ms, 1ms, 3}, 1, 3, frames}},
                  {to_client, Chat{0, 1, {{Seat{1}, "Bo", "hi"}}}},
                  {to_client, Greeting{.challenge = {1}}},
                  {to_client, Refusal{Reason::match_over}}})};
}

const Registration registration{{"packets", run, seeds, nullptr, 1000}};

}  // namespace
}  // namespace forestep::fuzz::packets
