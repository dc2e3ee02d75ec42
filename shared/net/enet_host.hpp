#pragma once

// What both ends need from ENet. Only this folder's sources include it.

#include <enet/enet.h>

#include <memory>
#include <span>
#include <string>

#include "shared/core/bytes.hpp"

namespace forestep::net {

/// Of UDP's payload. It passes a tunnel with an MTU of 1,280, which may drop what is larger without a word.
inline constexpr enet_uint32 max_datagram_bytes = 1200;

using HostPtr = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

/// Empty if the address cannot be bound.
HostPtr make_host(const ENetAddress* address, std::size_t peers);

/// Throws BadInput for an IPv6 address, and std::runtime_error for an unknown host.
ENetAddress resolve(const std::string& host, std::uint16_t port);

/// For a peer that has just connected. ENet then sends nothing of its own, and so neither throttles nor times
/// out, which would drop packets and live peers on a bad link.
void trust_bad_links(ENetPeer* peer);

void send_unsequenced(ENetPeer* peer, ByteView datagram);

// Unlike with `enet_host_flush`, a peer that cannot be sent to holds up no other.
void flush(ENetPeer& peer);
void flush_all(ENetHost& host);

inline std::span<ENetPeer> slots_of(const ENetHost& host) {
  return {host.peers, host.peerCount};
}

/// Takes the bytes of a receive event, and frees its packet.
Bytes take_packet(const ENetEvent& event);

}  // namespace forestep::net
