#include "shared/net/enet_listener.hpp"

#include <sodium.h>

#include <algorithm>
#include <utility>

#include "shared/net/enet_filter.hpp"

namespace forestep::net {
namespace {

bool is_free(const ENetPeer& peer) {
  return peer.state == ENET_PEER_STATE_DISCONNECTED;
}

}  // namespace

EnetListener::EnetListener(HostPtr host)
    : host_(std::move(host)), socket_(host_->socket), ids_(host_->peerCount) {
  enet_socket_set_option(socket_, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
  enet_socket_set_option(socket_, ENET_SOCKOPT_SNDBUF, socket_buffer_bytes);
  host_->peers->data = this;  // a host has no place for its owner
  host_->intercept = [](ENetHost* receiver, ENetEvent* /*event*/) {
    return static_cast<EnetListener*>(receiver->peers->data)->admit_datagram() ? 0 : 1;
  };
}

bool EnetListener::read(ENetEvent& first, Time now, std::optional<ENetSocket> other_socket) {
  now_ = now;
  for (; !handshakes_.empty(); handshakes_.pop_front()) {
    const Handshake& oldest = handshakes_.front();
    if (!oldest.is_open()) continue;
    if (now - oldest.began < longest_handshake) break;
    enet_peer_reset(oldest.peer);
  }
  // Each call into ENet walks all of its slots, so we show it only those in use.
  while (host_->peerCount > 0 && is_free(host_->peers[host_->peerCount - 1])) --host_->peerCount;
  // Before it reads, it has nothing to send but the repeats of handshakes.
  if (handshakes_.empty()) hidden_slots_ = std::exchange(host_->peerCount, 0);

  constexpr enet_uint32 datagrams_per_call = 256;  // ENet's limit
  const enet_uint32 received_before = host_->totalReceivedPackets;
  host_->socket = other_socket.value_or(socket_);
  const int result = enet_host_service(host_.get(), &first, 0);
  restore_host();
  // ENet stops reading at a new connection, at an oversized datagram and at a failure to send.
  return result < 0 || first.type == ENET_EVENT_TYPE_CONNECT ||
         host_->totalReceivedPackets - received_before >= datagrams_per_call;
}

bool EnetListener::is_idle() const {
  return std::ranges::all_of(slots_of(*host_), is_free);
}

void EnetListener::restore_host() {
  host_->socket = socket_;
  host_->peerCount += std::exchange(hidden_slots_, 0);
}

bool EnetListener::admit_datagram() {
  restore_host();  // before ENet answers
  const Filtered filtered = filter_datagram(*host_, Role::server);
  if (filtered.is_suspect) ++datagrams_ignored;
  return filtered.connect != nullptr ? admit_handshake(filtered.connect->connectID) : filtered.is_wanted;
}

/// When there is no room, the oldest handshake makes way: forged ones must not keep real players out.
bool EnetListener::admit_handshake(enet_uint32 connect_id) {
  const ENetAddress& sender = host_->receivedAddress;
  std::size_t from_address = 0;
  for (const ENetPeer& peer : slots_of(*host_)) {
    if (is_free(peer) || peer.address.host != sender.host) continue;
    if (peer.address.port == sender.port && peer.connectID == connect_id) return false;
    ++from_address;
  }
  if (from_address >= host_->duplicatePeers && !drop_oldest_handshake(sender.host)) return false;
  if (handshakes_.size() >= max_handshakes) drop_oldest_handshake(std::nullopt);

  const std::span all_slots(host_->peers, ids_.size());
  auto slot = std::ranges::find_if(all_slots, is_free);  // the one that ENet will take
  if (slot == all_slots.end() && drop_oldest_handshake(std::nullopt))
    slot = std::ranges::find_if(all_slots, is_free);
  if (slot == all_slots.end()) return false;
  host_->peerCount = std::max<std::size_t>(host_->peerCount, slot->incomingPeerID + 1);
  // The client must echo the number of ENet's answer, which would always be 1.
  slot->outgoingReliableSequenceNumber = static_cast<enet_uint16>(randombytes_random());
  handshakes_.push_back({&*slot, connect_id, now_});
  return true;
}

bool EnetListener::drop_oldest_handshake(std::optional<enet_uint32> of_address) {
  std::erase_if(handshakes_, [](const Handshake& handshake) { return !handshake.is_open(); });
  const auto oldest = std::ranges::find_if(handshakes_, [&](const Handshake& handshake) {
    return !of_address || handshake.peer->address.host == of_address;
  });
  if (oldest == handshakes_.end()) return false;
  enet_peer_reset(oldest->peer);
  handshakes_.erase(oldest);
  return true;
}

}  // namespace forestep::net
