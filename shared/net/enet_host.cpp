#include "shared/net/enet_host.hpp"

#include <fmt/format.h>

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
  constexpr enet_uint32 ten_minutes_ms = 600'000;
  enet_peer_timeout(peer, 0, ten_minutes_ms, ten_minutes_ms);
  enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

void send_unsequenced(ENetPeer* peer, ByteView datagram) {
  ENetPacket* packet = enet_packet_create(datagram.data(), datagram.size(), ENET_PACKET_FLAG_UNSEQUENCED);
  if (packet != nullptr && enet_peer_send(peer, 0, packet) != 0) enet_packet_destroy(packet);
}

Bytes take_packet(const ENetEvent& event) {
  Bytes bytes(event.packet->data, event.packet->data + event.packet->dataLength);
  enet_packet_destroy(event.packet);
  return bytes;
}

}  // namespace forestep::net
