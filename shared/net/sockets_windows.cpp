#include "shared/net/sockets.hpp"

// After ENet's header, which brings Winsock.
#include <mswsock.h>
#include <ws2tcpip.h>

#include <array>
#include <cstring>
#include <vector>

namespace forestep::net {

void wait_for_datagram(std::span<const ENetSocket> sockets, Duration patience) {
  std::vector<WSAPOLLFD> watched;
  for (const ENetSocket socket : sockets) watched.push_back({.fd = socket, .events = POLLRDNORM});
  WSAPoll(watched.data(), static_cast<ULONG>(watched.size()),
          static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
}

std::error_code last_socket_error() {
  const int error = WSAGetLastError();
  if (error == WSAEADDRINUSE) return make_error_code(std::errc::address_in_use);
  if (error == WSAEADDRNOTAVAIL) return make_error_code(std::errc::address_not_available);
  return {error, std::system_category()};
}

int receive_buffer_bytes(ENetSocket socket) {
  int bytes = 0;
  int size = sizeof bytes;
  getsockopt(socket, SOL_SOCKET, SO_RCVBUF, reinterpret_cast<char*>(&bytes), &size);
  return bytes;
}

void note_asked_addresses(ENetSocket socket) {
  const DWORD on = 1;
  setsockopt(socket, IPPROTO_IP, IP_PKTINFO, reinterpret_cast<const char*>(&on), sizeof on);
}

std::optional<enet_uint32> peek_asked_address(ENetSocket socket) {
  GUID name = WSAID_WSARECVMSG;
  LPFN_WSARECVMSG receive = nullptr;
  DWORD bytes = 0;
  if (WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, &receive, sizeof receive,
               &bytes, nullptr, nullptr) != 0)
    return std::nullopt;
  std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> data{};
  alignas(WSACMSGHDR) std::array<char, WSA_CMSG_SPACE(sizeof(IN_PKTINFO))> control{};
  WSABUF buffer{data.size(), data.data()};
  WSAMSG message{.lpBuffers = &buffer,
                 .dwBufferCount = 1,
                 .Control = {control.size(), control.data()},
                 .dwFlags = MSG_PEEK};
  if (receive(socket, &message, &bytes, nullptr, nullptr) != 0 && WSAGetLastError() != WSAEMSGSIZE)
    return std::nullopt;
  IN_PKTINFO info{};
  if (WSACMSGHDR* note = WSA_CMSG_FIRSTHDR(&message)) std::memcpy(&info, WSA_CMSG_DATA(note), sizeof info);
  return info.ipi_addr.s_addr;
}

}  // namespace forestep::net
