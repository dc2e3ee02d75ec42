#include "shared/net/enet_host.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::net {
namespace {

void start_enet() {
  static const bool started = enet_initialize() == 0 && std::atexit(enet_deinitialize) == 0;
  if (!started) throw std::runtime_error("cannot start the network library");
}

}  // namespace

HostPtr make_host(const ENetAddress* address, std::size_t peers) {
  start_enet();
  HostPtr host(enet_host_create(address, peers, 1, 0, 0), enet_host_destroy);
  if (host) {
    // Both are 32 MB by default, for each peer.
    host->maximumPacketSize = ENET_HOST_DEFAULT_MTU;
    host->maximumWaitingData = 512 * 1024;
  }
  return host;
}

ENetAddress resolve(const std::string& host, std::uint16_t port) {
  start_enet();
  if (host.find(':') != std::string::npos) {
    throw BadInput(fmt::format("'{}' looks like an IPv6 address; only IPv4 is supported", printable(host)));
  }
  ENetAddress address{.host = 0, .port = port};
  if (enet_address_set_host_ip(&address, host.c_str()) != 0 &&
      enet_address_set_host(&address, host.c_str()) != 0) {
    throw std::runtime_error(fmt::format("unknown host '{}'", printable(host)));
  }
  return address;
}

void trust_bad_links(ENetPeer* peer) {
  enet_peer_ping_interval(peer, UINT32_MAX);
  peer->host->recalculateBandwidthLimits = 0;
  peer->mtu = max_datagram_bytes;  // whatever the other end has asked for
}

void send_unsequenced(ENetPeer* peer, ByteView datagram) {
  // ENet would send a larger one in reliable fragments.
  if (datagram.size() > max_datagram_bytes - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment))
    return;
  ENetPacket* packet = enet_packet_create(datagram.data(), datagram.size(), ENET_PACKET_FLAG_UNSEQUENCED);
  if (packet != nullptr && enet_peer_send(peer, 0, packet) != 0) enet_packet_destroy(packet);
}

void flush(ENetPeer& peer) {
  ENetHost& host = *peer.host;
  const std::span<ENetPeer> all = slots_of(host);
  host.peers = &peer;
  host.peerCount = 1;
  // Each call sends or drops one datagram at least.
  while (peer.state != ENET_PEER_STATE_ZOMBIE && !enet_list_empty(&peer.outgoingCommands))
    enet_host_flush(&host);
  host.peers = all.data();
  host.peerCount = all.size();
}

void flush_all(ENetHost& host) {
  for (ENetPeer& peer : slots_of(host)) flush(peer);
}

Bytes take_packet(const ENetEvent& event) {
  Bytes bytes(event.packet->data, event.packet->data + event.packet->dataLength);
  enet_packet_destroy(event.packet);
  return bytes;
}

}  // namespace forestep::net
