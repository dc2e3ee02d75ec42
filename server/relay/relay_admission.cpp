// Which room a newcomer goes to, and whether there is space.

#include <fmt/format.h>

#include "server/relay/relay.hpp"

namespace forestep::relay {

using protocol::Reason;

std::optional<Reason> Relay::check(net::PeerId id, Peer& peer, const protocol::Hello& hello) const {
  if (hello.protocol_version != protocol::version) return Reason::other_version;
  const bool is_quick = hello.room.empty() && !hello.spectates;
  if (!protocol::is_valid_name(hello.name) || !(is_quick || protocol::is_valid_name(hello.room)))
    return Reason::bad_name;
  // While a fleet looks for the room, the same connection asks again.
  if (peer.credentials) return std::nullopt;
  const auto holds = [&](const protocol::Proof& proof) {
    return protocol::answers(proof, greeting_for(id).challenge, context_.outbox.handshake_hash(id));
  };
  if (hello.password && is_quick) return Reason::needs_no_password;
  if (hello.password && !holds(*hello.password)) return Reason::wrong_password;
  Credentials& credentials = peer.credentials.emplace();
  if (hello.seat && holds(*hello.seat)) credentials.seat = hello.seat->identity;
  if (hello.password) credentials.password = hello.password->identity;
  return std::nullopt;
}

/// For a quick match, that is the one in which this player has a place, or else the fullest open lobby.
Room* Relay::room_for(const protocol::Hello& hello, const Credentials& credentials) {
  if (const auto named = rooms_.find(hello.room); named != rooms_.end()) return &named->second;
  if (!hello.room.empty()) return nullptr;
  Room* fullest = nullptr;
  for (auto& [name, room] : rooms_) {
    if (!room.is_public()) continue;
    if (room.knows(credentials.seat)) return &room;
    if (room.summary().is_open() &&
        (fullest == nullptr || room.summary().players > fullest->summary().players))
      fullest = &room;
  }
  return is_draining() ? nullptr : fullest;
}

Directory::Placement Relay::place(const protocol::Hello& hello, Duration waited, Time now) {
  // Joining costs more than playing, so a rush may pass. Until then the newcomer asks again.
  if (is_busy() && waited < max_wait_for_calm) return Directory::Unknown{};
  if (settings().directory && hello.whence != protocol::Whence::match)
    return settings().directory->place(hello.room, has_space(), hello.is_redirected, now);
  if (has_space()) return Directory::Here{};
  return reason_for_no_place();
}

/// Nobody should wait for a place on a server that is stopping.
Reason Relay::reason_for_no_place() const {
  return is_draining() ? Reason::server_stopping : Reason::server_full;
}

bool Relay::has_space() const {
  return !is_draining() && rooms_.size() < settings().max_rooms && people_ < settings().max_people &&
         !is_busy();
}

std::optional<Reason> Relay::admit(net::PeerId id, Peer& peer, const protocol::Hello& hello, Room* room,
                                   Time now) {
  const bool is_new = room == nullptr;
  if (is_new) {
    // Or one quiet moment would let in all who wait. Joining costs more than playing, and the measure lags.
    constexpr double caution = 4;
    promised_share_ += caution * busy_share_ * static_cast<double>(settings().players) /
                       static_cast<double>(std::max<std::size_t>(people_, 200));
    std::string name = hello.room;
    // No other relay of a fleet comes upon the same name.
    while (name.empty() || rooms_.contains(name)) {
      const protocol::Key drawn =
          protocol::derive(settings().secret, to_bytes(std::to_string(++public_rooms_ever_)));
      name = fmt::format("quick-{:02x}{:02x}{:02x}{:02x}", drawn[0], drawn[1], drawn[2], drawn[3]);
    }
    room = &rooms_.try_emplace(name, name, context_, hello.room.empty()).first->second;
  }
  const bool is_full = people_ >= settings().max_people || busy_share_ >= busy_for_people;
  const Room::Admission admission = room->admit(
      id, hello, *peer.credentials, is_full ? std::optional(reason_for_no_place()) : std::nullopt);
  if (admission.refusal) {
    if (is_new) rooms_.erase(std::string(room->name()));
    return admission.refusal;
  }
  peer.room = room;
  if (admission.replaced) {
    peers_[*admission.replaced].room = nullptr;
    send_away(*admission.replaced, Reason::seat_retaken, now);
  } else {
    ++people_;
  }
  return std::nullopt;
}

protocol::RoomList Relay::own_rooms() const {
  protocol::RoomList list{.total = static_cast<std::uint32_t>(rooms_.size())};
  for (const auto& [name, room] : rooms_) list.rooms.push_back(room.summary());
  list.keep_the_most_open();
  return list;
}

void Relay::report_to_directory(Time now) {
  Directory::Report report{has_space(), people_, own_rooms()};
  for (const auto& [name, room] : rooms_) {
    report.rooms.insert(name);
    if (room.is_public() && room.summary().is_open() && !is_draining()) report.rooms.insert("");
  }
  settings().directory->report(std::move(report), now);
}

}  // namespace forestep::relay
