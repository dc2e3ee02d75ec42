#include "server/relay/relay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/core/prefetch.hpp"

namespace forestep::relay {
namespace {

using namespace std::chrono_literals;
using protocol::Reason;

constexpr Duration check_interval = 100ms;
constexpr Duration report_interval = 10s;

/// In one report interval. The rest are only counted.
constexpr std::size_t max_refusals_logged = 20;

/// Nobody acknowledges a final message, so it is sent several times.
constexpr int final_message_copies = 5;

}  // namespace

Relay::Relay(Settings settings, net::Outbox& outbox)
    : context_{std::move(settings), outbox}, salt_(protocol::derive(context_.settings.secret, {})) {}

void Relay::connected(net::PeerId peer, net::Address address, Time now) {
  peers_[peer] = {address, now, now, now};
  if (++connections_from_[address] <= settings().max_connections_per_address)
    return context_.send(peer, greeting_for(peer));
  note_refusal(Reason::too_many_connections);
  send_away(peer, Reason::too_many_connections, now);
}

void Relay::received(net::PeerId id, ByteView datagram, Time now) {
  Peer* const found = peers_.find(id);
  if (found == nullptr) return;
  Peer& peer = *found;
  if (peer.paid_through > now + 1s) {
    ++context_.counters.datagrams_ignored;
    return;
  }
  peer.paid_through = std::max(peer.paid_through, now) + Duration{1s} / max_messages_per_second;
  const std::optional<protocol::Message> message = protocol::decode(datagram);
  if (message) peer.heard_at = now;
  const auto handle_body = [&](const auto& body) { return this->handle(id, peer, body, now); };
  if (!message || !std::visit(handle_body, *message)) ++context_.counters.datagrams_ignored;
}

void Relay::will_receive(net::PeerId id) {
  const Peer* const peer = peers_.find(id);
  if (peer == nullptr || peer->room == nullptr) return;
  prefetch(peer->heard_at);
  peer->room->will_receive(id);
}

void Relay::disconnected(net::PeerId peer, Time now) {
  forget(peer, {"disconnected", "disconnected"}, now);
}

void Relay::rejected(net::Rejection why) {
  switch (why) {
    case net::Rejection::forged: ++context_.counters.datagrams_forged; return;
    case net::Rejection::repeated: ++context_.counters.datagrams_repeated; return;
    case net::Rejection::other_version: return note_refusal(Reason::other_version);
  }
}

void Relay::tick(Time now) {
  for (auto& [due_at, room] : schedule_) {
    if (now < due_at) continue;
    room->tick(now);
    due_at = room->next_tick();
  }
  if (now >= next_check_) {
    next_check_ = now + check_interval;
    check_peers(now);
    check_rooms(now);
    if (settings().directory) report_to_directory(now);
    if (now >= drain_deadline_ && !rooms_.empty()) shut_down(now);
  }
  if (now >= next_report_) {
    next_report_ = now + report_interval;
    report_counts();
  }
}

Time Relay::next_tick() const {
  Time next = next_check_;
  for (const auto& [due_at, room] : schedule_) next = std::min(next, due_at);
  return next;
}

/// For a room that is new, or whose matches may have changed.
void Relay::reschedule(Room& room) {
  auto entry = std::ranges::find(schedule_, &room, &std::pair<Time, Room*>::second);
  if (entry == schedule_.end()) entry = schedule_.emplace(entry, Time{0}, &room);
  entry->first = room.next_tick();
}

Occupancy Relay::occupancy() const {
  Occupancy occupancy{.rooms = rooms_.size(), .busy_share = busy_share_};
  for (const auto& [name, room] : rooms_) {
    occupancy.matches += room.is_playing() ? 1 : 0;
    occupancy.spectators += room.spectator_count();
  }
  occupancy.players = people_ - occupancy.spectators;
  return occupancy;
}

void Relay::drain(Duration patience, Time now) {
  if (std::exchange(context_.is_draining, true)) return;
  drain_deadline_ = now + patience;
  const std::size_t matches = occupancy().matches;
  if (matches == 0) return;
  settings().log({.kind = "draining",
                  .sentence = fmt::format("taking no new matches, and waiting up to {} s for {} to end",
                                          patience / 1s, matches),
                  .count = matches});
}

void Relay::shut_down(Time now) {
  for (const auto& [name, room] : rooms_) {
    if (!room.is_playing()) continue;
    room.log({.kind = "match_cut_short",
              .sentence = "the match is cut short, because the server is stopping",
              .severity = Severity::warning,
              .frame = room.frames_sealed()});
  }
  while (!peers_.empty()) send_away(peers_.begin()->first, Reason::server_stopping, now);
  schedule_.clear();
  rooms_.clear();
  report_counts();
}

bool Relay::handle(net::PeerId id, Peer& peer, const protocol::Hello& hello, Time now) {
  if (peer.room == nullptr && !peer.refusal) {
    peer.refusal = check(id, peer, hello);
    if (!peer.refusal) {
      Room* const room = room_for(hello, *peer.credentials);
      const Directory::Placement placement =
          room != nullptr ? Directory::Here{} : place(hello, now - peer.seatless_since, now);
      if (std::holds_alternative<Directory::Unknown>(placement)) {
        context_.send(id, greeting_for(id));  // a sign of life, so that it goes on asking
        return true;
      }
      if (const auto* const redirect = std::get_if<protocol::Redirect>(&placement)) {
        dismiss(id, *redirect, {}, now);
        return true;
      }
      const auto* const reason = std::get_if<Reason>(&placement);
      peer.refusal = reason != nullptr ? *reason : admit(id, peer, hello, room, now);
    }
    if (peer.refusal) note_refusal(*peer.refusal, hello);
  }
  // It is answered with many parts of the content.
  constexpr Duration download_cost = 50ms;
  if (hello.content_received < settings().content.size()) peer.paid_through += download_cost;
  if (peer.room == nullptr) {
    context_.send(id, protocol::Refusal{*peer.refusal});
    return true;
  }
  peer.room->greet(id, hello, now);
  reschedule(*peer.room);
  return true;
}

bool Relay::handle(net::PeerId id, Peer& peer, const protocol::RoomQuery& query, Time now) {
  if (query.protocol_version != protocol::version) {
    context_.send(id, protocol::Refusal{Reason::other_version});
    return true;
  }
  // A list costs a look at every room.
  constexpr Duration cost = 100ms;
  peer.paid_through += cost;
  peer.seatless_since = now;
  protocol::RoomList list = own_rooms();
  if (Directory* const directory = settings().directory.get()) {
    if (directory->has_lost(query.silent_relay)) {
      context_.send(id, protocol::Refusal{Reason::relay_lost});
      return true;
    }
    directory->add_other_rooms(list);
    list.keep_the_most_open();
  }
  context_.send(id, std::move(list));
  return true;
}

bool Relay::handle(net::PeerId id, Peer& /*peer*/, const protocol::Goodbye& goodbye, Time now) {
  dismiss(id, goodbye, {"quit", "left", true}, now);
  return true;
}

bool Relay::handle(net::PeerId id, Peer& peer, const auto& message, Time now) {
  if constexpr (requires { peer.room->receive(id, message, now); }) {
    // On a new connection it may have overtaken the Hello.
    return peer.room == nullptr || peer.room->receive(id, message, now);
  } else {
    return false;
  }
}

protocol::Greeting Relay::greeting_for(net::PeerId id) const {
  return {.salt = salt_, .challenge = protocol::derive(settings().secret, to_bytes(id))};
}

void Relay::note_refusal(Reason reason, const protocol::Hello& hello) {
  ++context_.counters.refusals[reason];
  if (++refusals_since_report_ > max_refusals_logged) return;
  const auto if_valid = [](const std::string& name) { return protocol::is_valid_name(name) ? name : ""; };
  settings().log({.kind = "refused",
                  .sentence = reason == Reason::other_version
                                  ? "refused a client of another protocol version"
                                  : "refused a client: " + protocol::explain({reason}),
                  .room = if_valid(hello.room),
                  .player = if_valid(hello.name),
                  .reason = name_of(reason)});
}

void Relay::check_peers(Time now) {
  if (peers_.size() == people_ && now < next_silence_check_) return;
  next_silence_check_ = now + 1s;
  for (auto next = peers_.begin(); next != peers_.end();) {
    const net::PeerId id = next->first;
    const Peer& peer = next++->second;
    if (peer.room == nullptr && now - peer.seatless_since < max_time_without_seat) {
      // Whoever has said Hello gets answers. To greet a waiting crowd here, all at once, would hold up
      // frames.
      if (!peer.credentials && !peer.refusal) context_.send(id, greeting_for(id));
    } else if (peer.room == nullptr || now - peer.heard_at > max_silence) {
      // With no final message: a client that can still hear must not give up, but connect again.
      context_.outbox.close(id);
      forget(id, {"silent", "fell silent"}, now);
    }
  }
}

void Relay::check_rooms(Time now) {
  Room::Dismissals dismissals;
  for (auto& [due_at, room] : schedule_) room->check(dismissals, now);
  for (const auto& [id, reason] : dismissals) send_away(id, reason, now);
  sweep_rooms();
}

/// Notes whether a match has ended, and closes those that are empty.
void Relay::sweep_rooms() {
  std::erase_if(rooms_, [&](const auto& entry) {
    const Room& room = entry.second;
    first_match_is_over_ = first_match_is_over_ || room.has_finished_a_match();
    if (!room.is_empty()) return false;
    std::erase_if(schedule_, [&](const auto& scheduled) { return scheduled.second == &room; });
    room.log({.kind = "room_closed",
              .sentence = fmt::format("closed after {} frames", room.frames_sealed()),
              .frame = room.frames_sealed()});
    return true;
  });
}

void Relay::report_counts() {
  const auto report = [&](std::uint64_t total, std::uint64_t& reported, const char* kind, const char* what,
                          Severity severity) {
    const std::uint64_t count = total - std::exchange(reported, total);
    if (count == 0) return;
    settings().log({.kind = kind,
                    .sentence = fmt::format("ignored {} {}", count, what),
                    .severity = severity,
                    .count = count});
  };
  report(datagrams_ignored(), ignored_reported_, "ignored", "malformed or excess messages",
         Severity::warning);
  report(counters().datagrams_forged, forged_reported_, "forged", "forged or changed datagrams",
         Severity::warning);
  report(counters().datagrams_repeated, repeated_reported_, "repeated", "repeated datagrams", Severity::info);
  const std::size_t refusals = std::exchange(refusals_since_report_, 0);
  if (refusals > max_refusals_logged) {
    const std::size_t unlogged = refusals - max_refusals_logged;
    settings().log({.kind = "refused_more",
                    .sentence = fmt::format("refused {} more clients", unlogged),
                    .severity = Severity::warning,
                    .count = unlogged});
  }
}

void Relay::send_away(net::PeerId id, Reason reason, Time now) {
  protocol::Message last_word = protocol::Refusal{reason};
  if (reason == Reason::server_stopping && settings().directory) {
    if (const auto other = settings().directory->other_relay()) last_word = *other;
  }
  dismiss(id, last_word, {name_of(reason), "was sent away: " + protocol::explain({reason}), true}, now);
}

void Relay::dismiss(net::PeerId id, const protocol::Message& final_message, const Departure& departure,
                    Time now) {
  for (int copy = 0; copy < final_message_copies; ++copy) {
    context_.send(id, final_message);
    context_.outbox.flush(id);
  }
  context_.outbox.close(id);
  forget(id, departure, now);
}

void Relay::forget(net::PeerId id, const Departure& departure, Time now) {
  const auto gone = peers_.extract(id);
  if (!gone) return;
  const Peer& peer = gone.mapped();
  if (--connections_from_[peer.address] == 0) connections_from_.erase(peer.address);
  if (peer.room == nullptr) return;
  --people_;
  peer.room->leave(id, departure, now);
  reschedule(*peer.room);
  if (peer.room->is_empty()) sweep_rooms();
}

}  // namespace forestep::relay
