#include "server/relay/relay.hpp"

#include <fmt/format.h>

#include <algorithm>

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
  const auto found = peers_.find(id);
  if (found == peers_.end()) return;
  Peer& peer = found->second;
  std::optional<protocol::Message> message;
  if (peer.paid_through <= now + 1s) {
    peer.paid_through = std::max(peer.paid_through, now) + Duration{1s} / max_messages_per_second;
    message = protocol::decode(datagram);
  }
  if (message) peer.heard_at = now;
  const auto handle_body = [&](const auto& body) { return this->handle(id, peer, body, now); };
  if (!message || !std::visit(handle_body, *message)) ++context_.counters.datagrams_ignored;
}

void Relay::disconnected(net::PeerId peer, Time now) {
  forget(peer, {"disconnected", "disconnected"}, now);
}

void Relay::tick(Time now) {
  for (auto& [name, room] : rooms_) {
    room.tick(now);
    if (now >= next_check_) room.repeat_chat();
    first_match_is_over_ = first_match_is_over_ || room.has_finished_a_match();
  }
  if (now >= next_check_) {
    next_check_ = now + check_interval;
    check_peers(now);
    close_empty_rooms();
    if (now >= drain_deadline_ && !rooms_.empty()) shut_down(now);
  }
  if (now >= next_report_) {
    next_report_ = now + report_interval;
    report_counts();
  }
}

Time Relay::next_tick() const {
  Time next = next_check_;
  for (const auto& [name, room] : rooms_) next = std::min(next, room.next_tick());
  return next;
}

Occupancy Relay::occupancy() const {
  Occupancy occupancy{.rooms = rooms_.size()};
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
  rooms_.clear();
  report_counts();
}

bool Relay::handle(net::PeerId id, Peer& peer, const protocol::Hello& hello, Time now) {
  if (peer.room == nullptr && !peer.refusal) {
    peer.refusal = admit(id, peer, hello, now);
    if (peer.refusal) note_refusal(*peer.refusal, hello);
  }
  // It is answered with many parts of the content.
  constexpr Duration download_cost = 50ms;
  if (hello.content_received < settings().content.size()) peer.paid_through += download_cost;
  if (peer.room != nullptr) return peer.room->receive(id, hello, now);
  context_.send(id, protocol::Refusal{*peer.refusal});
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
  protocol::RoomList list{.total = static_cast<std::uint32_t>(rooms_.size())};
  for (const auto& [name, room] : rooms_) list.rooms.push_back(room.summary());
  std::ranges::stable_partition(list.rooms, &protocol::RoomSummary::is_open);
  list.rooms.resize(std::min(list.rooms.size(), protocol::max_listed_rooms));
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

std::optional<Reason> Relay::admit(net::PeerId id, Peer& peer, const protocol::Hello& hello, Time now) {
  if (hello.protocol_version != protocol::version) return Reason::other_version;
  if (!protocol::is_valid_name(hello.name) || !protocol::is_valid_name(hello.room)) return Reason::bad_name;
  const protocol::Key challenge = greeting_for(id).challenge;
  Credentials credentials;
  if (hello.seat && protocol::answers(*hello.seat, challenge)) credentials.seat = hello.seat->identity;
  if (hello.password && !protocol::answers(*hello.password, challenge)) return Reason::wrong_password;
  if (hello.password) credentials.password = hello.password->identity;

  // Nobody should wait for a place on a server that is stopping.
  const Reason no_place = is_draining() ? Reason::server_stopping : Reason::server_full;
  if (!rooms_.contains(hello.room) && rooms_.size() >= settings().max_rooms) return no_place;
  const auto [entry, is_new] = rooms_.try_emplace(hello.room, hello.room, context_);
  const bool is_full = people_ >= settings().max_people;
  const Room::Admission admission =
      entry->second.admit(id, hello, credentials, is_full ? std::optional(no_place) : std::nullopt);
  if (admission.refusal) {
    if (is_new) rooms_.erase(entry);
    return admission.refusal;
  }
  peer.room = &entry->second;
  if (admission.replaced) {
    peers_.at(*admission.replaced).room = nullptr;
    send_away(*admission.replaced, Reason::seat_retaken, now);
  } else {
    ++people_;
  }
  return std::nullopt;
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
  for (auto next = peers_.begin(); next != peers_.end();) {
    const auto [id, peer] = *next++;
    if (peer.room == nullptr && now - peer.seatless_since < max_time_without_seat) {
      context_.send(id, greeting_for(id));
    } else if (peer.room == nullptr || now - peer.heard_at > max_silence) {
      // With no final message: a client that can still hear must not give up, but connect again.
      context_.outbox.close(id);
      forget(id, {"silent", "fell silent"}, now);
    } else if (const std::optional<Reason> reason = peer.room->reason_to_dismiss(id, now)) {
      send_away(id, *reason, now);
    }
  }
}

void Relay::close_empty_rooms() {
  std::erase_if(rooms_, [](const auto& entry) {
    const Room& room = entry.second;
    if (!room.is_empty()) return false;
    room.log({.kind = "room_closed",
              .sentence = fmt::format("closed after {} frames", room.frames_sealed()),
              .frame = room.frames_sealed()});
    return true;
  });
}

void Relay::report_counts() {
  const std::uint64_t ignored = datagrams_ignored() - std::exchange(ignored_reported_, datagrams_ignored());
  if (ignored > 0) {
    settings().log({.kind = "ignored",
                    .sentence = fmt::format("ignored {} malformed or excess messages", ignored),
                    .severity = Severity::warning,
                    .count = ignored});
  }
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
  dismiss(id, protocol::Refusal{reason},
          {name_of(reason), "was sent away: " + protocol::explain({reason}), true}, now);
}

void Relay::dismiss(net::PeerId id, const protocol::Message& final_message, const Departure& departure,
                    Time now) {
  for (int copy = 0; copy < final_message_copies; ++copy) context_.send(id, final_message);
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
  first_match_is_over_ = first_match_is_over_ || peer.room->has_finished_a_match();
  if (peer.room->is_empty()) close_empty_rooms();
}

}  // namespace forestep::relay
