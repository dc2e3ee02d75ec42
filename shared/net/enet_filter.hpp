#pragma once

#include <enet/enet.h>

// ENet's own commands are not authenticated, so anybody could disconnect a peer with one, throttle it, fill
// its buffers or move its window past the real packets. We need only its handshake and unsequenced packets.
namespace forestep::net {

enum class Role { client, server };

struct Filtered {
  const ENetProtocolConnect* connect = nullptr;  ///< a request for a new connection
  bool is_wanted = false;                        ///< something is left for ENet to read
  bool is_suspect = false;                       ///< it held what no program of ours sends
};

/// Takes every other command out of the datagram that the host has just received. For `host.intercept`.
Filtered filter_datagram(ENetHost& host, Role role);

/// Until then a server lets this peer withdraw its handshake.
void ignore_disconnects(ENetPeer& peer);

}  // namespace forestep::net
