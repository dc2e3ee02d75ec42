#include "shared/net/udp_link.hpp"

#include <array>
#include <stdexcept>

#include "shared/net/enet_host.hpp"

namespace forestep::net {
namespace {

ENetSocket open_socket(ENetAddress& address) {
  const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  if (socket == ENET_SOCKET_NULL || enet_socket_bind(socket, &address) != 0 ||
      enet_socket_get_address(socket, &address) != 0) {
    throw std::runtime_error("cannot open a UDP socket");
  }
  enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
  return socket;
}

void take_in(ENetSocket socket, const ENetAddress& expected, DelayLine& line, const LinkWay& way, Time now) {
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> bytes;
  ENetBuffer buffer;
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  for (std::size_t count = 0; count < DelayLine::max_queued; ++count) {
    ENetAddress sender;
    const int size = enet_socket_receive(socket, &sender, &buffer, 1);
    if (size == 0) return;
    // Only the port is compared: a server with several addresses may answer from another of them.
    if (size > 0 && sender.port == expected.port) line.put(ByteView(bytes).first(size), way, now);
  }
}

void pass_on(DelayLine& line, ENetSocket socket, const ENetAddress& to, Time now) {
  while (std::optional<Bytes> datagram = line.take(now)) {
    ENetBuffer buffer;
    buffer.data = datagram->data();
    buffer.dataLength = datagram->size();
    enet_socket_send(socket, &to, &buffer, 1);
  }
}

}  // namespace

UdpLink::UdpLink(const ENetAddress& server, std::uint64_t seed)
    : server_(server),
      entrance_(resolve("127.0.0.1", 0)),
      inner_(open_socket(entrance_)),
      up_(seed),
      down_(~seed) {
  ENetAddress anywhere{.host = ENET_HOST_ANY, .port = 0};
  outer_ = open_socket(anywhere);
}

UdpLink::~UdpLink() {
  enet_socket_destroy(inner_);
  enet_socket_destroy(outer_);
}

void UdpLink::pump(const LinkSettings& settings, const ENetAddress& client, Time now) {
  take_in(inner_, client, up_, settings.up, now);
  take_in(outer_, server_, down_, settings.down, now);
  pass_on(up_, outer_, server_, now);
  pass_on(down_, inner_, client, now);
}

void UdpLink::wait(Duration patience) const {
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
  enet_socket_wait(outer_, &condition,
                   static_cast<enet_uint32>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
}

}  // namespace forestep::net
