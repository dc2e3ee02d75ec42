#pragma once

// What both ends need from ENet. Only this folder's sources include it.

#include <enet/enet.h>

#include <memory>
#include <string>

#include "shared/core/bytes.hpp"

namespace forestep::net {

using HostPtr = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

/// Empty if the address cannot be bound.
HostPtr make_host(const ENetAddress* address, std::size_t peers);

/// Throws BadInput for an IPv6 address, and std::runtime_error for an unknown host.
ENetAddress resolve(const std::string& host, std::uint16_t port);

/// Turns off ENet's throttle and time-outs, which drop packets and live peers on a bad link.
void trust_bad_links(ENetPeer* peer);

void send_unsequenced(ENetPeer* peer, ByteView datagram);

/// Takes the bytes of a receive event, and frees its packet.
Bytes take_packet(const ENetEvent& event);

}  // namespace forestep::net
