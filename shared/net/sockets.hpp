#pragma once

#include <enet/enet.h>

#include <optional>
#include <span>
#include <system_error>

#include "shared/core/time.hpp"

// What ENet's sockets lack. Each platform has a file of its own for it.
namespace forestep::net {

/// Until one of them has a datagram, or a signal comes.
void wait_for_datagram(std::span<const ENetSocket> sockets, Duration patience);

/// Of the last call that failed. The two that `binding_fault` knows have the same code on every system.
std::error_code last_socket_error();

/// What the system has really given, of what was asked for.
int receive_buffer_bytes(ENetSocket socket);

/// From here on the socket notes at which of this machine's addresses each datagram arrives.
void note_asked_addresses(ENetSocket socket);
/// That of the next datagram, which stays in the socket. Nothing if there is none.
std::optional<enet_uint32> peek_asked_address(ENetSocket socket);

}  // namespace forestep::net
