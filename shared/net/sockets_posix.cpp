#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <vector>

#include "shared/net/sockets.hpp"

namespace forestep::net {

void wait_for_datagram(std::span<const ENetSocket> sockets, Duration patience) {
  std::vector<pollfd> watched;
  watched.reserve(sockets.size());
  for (const ENetSocket socket : sockets) watched.push_back({.fd = socket, .events = POLLIN});
  poll(watched.data(), watched.size(),
       static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
}

std::error_code last_socket_error() {
  return {errno, std::generic_category()};
}

int receive_buffer_bytes(ENetSocket socket) {
  int bytes = 0;
  socklen_t size = sizeof bytes;
  getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, &size);
  return bytes / 2;  // Linux doubles it, for its own bookkeeping
}

void note_asked_addresses(ENetSocket socket) {
  const int on = 1;
  setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &on, sizeof on);
}

std::optional<enet_uint32> peek_asked_address(ENetSocket socket) {
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> control{};
  msghdr message{};
  message.msg_control = control.data();
  message.msg_controllen = control.size();
  if (recvmsg(socket, &message, MSG_PEEK | MSG_DONTWAIT) < 0) return std::nullopt;
  in_pktinfo info{};
  if (const cmsghdr* note = CMSG_FIRSTHDR(&message)) std::memcpy(&info, CMSG_DATA(note), sizeof info);
  return info.ipi_spec_dst.s_addr;
}

}  // namespace forestep::net
