#include "shared/net/udp_link.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "shared/net/enet_host.hpp"

namespace forestep::net {
namespace {

bool pass_on(DelayLine& line, ENetSocket socket, const ENetAddress& to, Time now) {
  bool has_sent = false;
  for (; std::optional<Bytes> datagram = line.take(now); has_sent = true) {
    ENetBuffer buffer;
    buffer.data = datagram->data();
    buffer.dataLength = datagram->size();
    enet_socket_send(socket, &to, &buffer, 1);
  }
  return has_sent;
}

}  // namespace

UdpLink::UdpLink(const ENetHost& host, const ENetAddress& server, std::uint64_t seed)
    : host_(host),
      server_(server),
      entrance_(resolve("127.0.0.1", 0)),
      socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)),
      up_(seed, ip_and_udp_header_bytes),
      down_(~seed, ip_and_udp_header_bytes) {
  if (enet_socket_bind(socket_, &entrance_) != 0 || enet_socket_get_address(socket_, &entrance_) != 0) {
    enet_socket_destroy(socket_);
    throw std::runtime_error("cannot open a UDP socket for the simulated link");
  }
  enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
}

bool UdpLink::pump(const LinkWay& up, Time now) {
  const Time age = age_at(now);
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> bytes;
  ENetBuffer buffer;
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  for (std::size_t count = 0; count < DelayLine::max_queued; ++count) {
    ENetAddress sender;
    const int size = enet_socket_receive(socket_, &sender, &buffer, 1);
    if (size == 0) break;
    if (size > 0 && sender.port == host_.address.port) up_.put(ByteView(bytes).first(size), up, age);
  }
  pass_on(up_, host_.socket, server_, age);
  return pass_on(down_, socket_, {entrance_.host, host_.address.port}, age);
}

Time UdpLink::age_at(Time now) {
  if (!began_) began_ = now;
  return std::max(now - *began_, Time{0});
}

}  // namespace forestep::net
