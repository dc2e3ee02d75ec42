#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "server/relay/relay.hpp"

namespace forestep::relay {

/// A relay whose clients are played by hand, with no delay and no loss.
struct Bench : net::Outbox {
  explicit Bench(std::size_t players, Settings settings = {})
      : relay(completed(std::move(settings), players), *this) {}

  Settings completed(Settings settings, std::size_t players) {
    settings.players = players;
    settings.log = [this](LogEvent event) {
      log.push_back(event.sentence);
      events.push_back(std::move(event));
    };
    return settings;
  }

  void send(net::PeerId peer, ByteView datagram) override {
    mail[static_cast<int>(peer)].push_back(protocol::decode(datagram).value());
  }
  void flush(net::PeerId peer) override { ++flushes[static_cast<int>(peer)]; }
  void close(net::PeerId peer) override { closed.insert(static_cast<int>(peer)); }

  void say(int peer, const protocol::Message& message) {
    if (const auto* input = std::get_if<protocol::Input>(&message))
      acknowledged[peer] = std::max(acknowledged[peer], input->frames_received);
    relay.received(static_cast<net::PeerId>(peer), protocol::encode(message), now);
  }

  void connect(int peer) {
    relay.connected(static_cast<net::PeerId>(peer), static_cast<net::Address>(peer), now);
  }

  void join(int peer, const protocol::Hello& hello = {.room = "main", .name = "Ada", .ready = true}) {
    connect(peer);
    say(peer, hello);
  }

  /// Joins peers 0 and up, and lets each speak once.
  void start(int players) {
    for (int peer = 0; peer < players; ++peer) join(peer);
    for (int peer = 0; peer < players; ++peer) say(peer, protocol::Input{1});
  }

  void request(int peer, protocol::Sequence first, std::vector<protocol::Request> requests) {
    say(peer, protocol::Input{.serial = 1, .first_sequence = first, .requests = std::move(requests)});
  }

  void run_until(Time end) {
    while (now < end) {
      now = std::clamp(relay.next_tick(), now, end);
      relay.tick(now);
    }
  }

  template <class Kind>
  Kind last(int peer) {
    std::optional<Kind> found;
    for (const protocol::Message& message : mail[peer]) {
      if (const auto* body = std::get_if<Kind>(&message)) found = *body;
    }
    return found.value();
  }

  /// Those that this peer has been sent and has not acknowledged, up to the first gap.
  std::vector<protocol::Frame> frames(int peer) {
    std::vector<protocol::Frame> all;
    for (const protocol::Message& message : mail[peer]) {
      const auto* update = std::get_if<protocol::Update>(&message);
      if (update == nullptr) continue;
      FrameNumber number = update->first_frame;
      std::vector<protocol::Frame> carried = protocol::unpack(update->frames, max_seats).value();
      for (protocol::Frame& frame : carried) {
        if (number++ == acknowledged[peer] + all.size() + 1) all.push_back(std::move(frame));
      }
    }
    protocol::Sequences sequences{};
    for (protocol::Frame& frame : all) protocol::renumber(frame, sequences);
    return all;
  }

  /// The tick of the match at which each of the players' commands in them acts.
  std::vector<int> moments(int peer) {
    std::vector<int> ticks;
    FrameNumber before = acknowledged[peer];
    for (const protocol::Frame& frame : frames(peer)) {
      for (const protocol::Command& command : frame.commands) {
        if (!command.order.is_relays()) ticks.push_back((end_of_frame(before) + command.offset).count());
      }
      ++before;
    }
    return ticks;
  }

  [[nodiscard]] std::ptrdiff_t lines_with(const std::string& text) const {
    return std::ranges::count_if(
        log, [&](const std::string& line) { return line.find(text) != std::string::npos; });
  }

  Time now{0};
  std::map<int, std::vector<protocol::Message>> mail;
  std::map<int, FrameNumber> acknowledged;
  std::map<int, int> flushes;
  std::set<int> closed;
  std::vector<std::string> log;
  std::vector<LogEvent> events;
  Relay relay;
};

}  // namespace forestep::relay
