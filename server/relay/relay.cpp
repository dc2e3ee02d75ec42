#include "server/relay/relay.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace forestep::relay {
namespace {

using namespace std::chrono_literals;

constexpr Duration check_interval = 100ms;
constexpr Duration report_interval = 10s;

/// Nobody acknowledges a last word, so it is said several times.
constexpr int last_word_copies = 5;

}  // namespace

Relay::Relay(Settings settings, net::Outbox& outbox) : settings_(std::move(settings)), outbox_(outbox) {}

void Relay::connected(net::PeerId peer, Time now) {
  peers_[peer] = {now, now, now};
  outbox_.send(peer, protocol::encode(protocol::Greeting{}));
}

void Relay::received(net::PeerId id, ByteView datagram, Time now) {
  const auto found = peers_.find(id);
  if (found == peers_.end()) return;
  Peer& peer = found->second;
  if (peer.paid_through > now + 1s) {
    ++ignored_;
    return;
  }
  peer.paid_through = std::max(peer.paid_through, now) + Duration{1s} / max_messages_per_second;
  const std::optional<protocol::Message> message = protocol::decode(datagram);
  if (message) peer.heard_at = now;
  if (!message || !handle(id, peer, *message, now)) ++ignored_;
}

void Relay::disconnected(net::PeerId peer, Time /*now*/) {
  forget(peer, "disconnected");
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
  }
  if (now >= next_report_) {
    next_report_ = now + report_interval;
    report_ignored();
  }
}

Time Relay::next_tick() const {
  Time next = next_check_;
  for (const auto& [name, room] : rooms_) next = std::min(next, room.next_tick());
  return next;
}

void Relay::shut_down() {
  while (!peers_.empty()) {
    dismiss(peers_.begin()->first, protocol::Refusal{protocol::Reason::server_stopping}, "was sent away");
  }
  report_ignored();
}

bool Relay::handle(net::PeerId id, Peer& peer, const protocol::Message& message, Time now) {
  if (const auto* input = std::get_if<protocol::Input>(&message)) {
    return peer.room != nullptr && peer.room->receive(id, *input, now);
  }
  if (const auto* talk = std::get_if<protocol::Talk>(&message)) {
    return peer.room != nullptr && peer.room->receive(id, *talk, now);
  }
  if (const auto* query = std::get_if<protocol::RoomQuery>(&message)) {
    list_rooms(id, peer, *query, now);
    return true;
  }
  if (std::holds_alternative<protocol::Goodbye>(message)) {
    dismiss(id, protocol::Goodbye{}, "left");
    return true;
  }
  const auto* hello = std::get_if<protocol::Hello>(&message);
  if (hello == nullptr) return false;
  if (const auto reason = peer.room == nullptr ? find_seat(id, peer, *hello) : std::nullopt) {
    const protocol::Refusal refusal{*reason};
    outbox_.send(id, protocol::encode(refusal));
    if (std::exchange(peer.was_refused, true)) return true;
    settings_.log(Severity::info,
                  *reason == protocol::Reason::other_version
                      ? fmt::format("refused a client of protocol version {}", hello->protocol_version)
                      : "refused a client: " + protocol::explain(refusal));
    return true;
  }
  peer.room->receive(id, *hello, now);
  return true;
}

std::optional<protocol::Reason> Relay::find_seat(net::PeerId id, Peer& peer, const protocol::Hello& hello) {
  if (hello.protocol_version != protocol::version) return protocol::Reason::other_version;
  if (!protocol::is_valid_name(hello.name) || !protocol::is_valid_name(hello.room))
    return protocol::Reason::bad_name;
  if (!rooms_.contains(hello.room) && rooms_.size() >= settings_.max_rooms)
    return protocol::Reason::server_full;
  Room& room = rooms_.try_emplace(hello.room, hello.room, settings_, outbox_).first->second;
  const protocol::RoomSummary summary = room.summary();
  if (summary.players >= summary.seats) return protocol::Reason::room_full;
  if (summary.started) return protocol::Reason::room_playing;
  room.join(id, hello.name);
  peer.room = &room;
  return std::nullopt;
}

void Relay::list_rooms(net::PeerId id, Peer& peer, const protocol::RoomQuery& query, Time now) {
  if (query.protocol_version != protocol::version) {
    outbox_.send(id, protocol::encode(protocol::Refusal{protocol::Reason::other_version}));
    return;
  }
  peer.seatless_since = now;
  protocol::RoomList list{.total = static_cast<std::uint32_t>(rooms_.size())};
  for (const auto& [name, room] : rooms_) list.rooms.push_back(room.summary());
  std::ranges::stable_partition(list.rooms, &protocol::RoomSummary::is_open);
  list.rooms.resize(std::min(list.rooms.size(), protocol::max_listed_rooms));
  outbox_.send(id, protocol::encode(list));
}

void Relay::check_peers(Time now) {
  for (auto next = peers_.begin(); next != peers_.end();) {
    const auto [id, peer] = *next++;
    if (peer.room == nullptr && now - peer.seatless_since < max_time_without_seat) {
      outbox_.send(id, protocol::encode(protocol::Greeting{}));
    } else if (peer.room == nullptr || now - peer.heard_at > max_silence) {
      dismiss(id, protocol::Refusal{protocol::Reason::silent_too_long}, "fell silent");
    } else if (peer.room->is_out_of_time(id)) {
      dismiss(id, protocol::Refusal{protocol::Reason::match_too_long}, "ran out of time");
    }
  }
}

void Relay::report_ignored() {
  const std::uint64_t count = ignored_ - std::exchange(ignored_reported_, ignored_);
  if (count > 0)
    settings_.log(Severity::warning, fmt::format("ignored {} malformed or excess messages", count));
}

void Relay::dismiss(net::PeerId id, const protocol::Message& last_word, std::string_view why) {
  for (int copy = 0; copy < last_word_copies; ++copy) outbox_.send(id, protocol::encode(last_word));
  outbox_.close(id);
  forget(id, why);
}

void Relay::forget(net::PeerId id, std::string_view why) {
  const auto peer = peers_.extract(id);
  Room* room = peer ? peer.mapped().room : nullptr;
  if (room == nullptr) return;
  room->leave(id, why);
  first_match_is_over_ = first_match_is_over_ || room->has_finished_a_match();
  if (!room->is_empty()) return;
  settings_.log(Severity::info,
                fmt::format("room '{}': closed after {} frames", room->name(), room->frames_sealed()));
  rooms_.erase(rooms_.find(room->name()));
}

}  // namespace forestep::relay
