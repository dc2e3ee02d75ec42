#include "shared/net/enet_filter.hpp"

#include <algorithm>
#include <cstring>

namespace forestep::net {
namespace {

enum class Verdict { keep, skip, suspect };

/// In a peer's `eventData`, which we have no other use for.
constexpr enet_uint32 authenticated_mark = 1;

/// ENet would drop repeats uncounted, and trust a forged number. The encryption keeps the real window.
void make_new(ENetProtocolSendUnsequenced& packet, ENetPeer& peer, int index_in_datagram) {
  peer.incomingUnsequencedGroup = 0;
  std::ranges::fill(peer.unsequencedWindow, 0);
  packet.unsequencedGroup = ENET_HOST_TO_NET_16(static_cast<enet_uint16>(index_in_datagram));
}

Verdict judge(const ENetProtocol& command, const ENetPeer& peer, Role role) {
  const auto keep_if = [](bool is_due) { return is_due ? Verdict::keep : Verdict::skip; };
  switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
      return (command.header.command & ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE) == 0 ? Verdict::keep
                                                                                    : Verdict::suspect;
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
      return role == Role::client ? keep_if(command.verifyConnect.connectID == peer.connectID)
                                  : Verdict::suspect;
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
      return keep_if(peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT &&
                     ENET_NET_TO_HOST_16(command.acknowledge.receivedReliableSequenceNumber) ==
                         peer.outgoingReliableSequenceNumber);
    case ENET_PROTOCOL_COMMAND_DISCONNECT:  // a client withdraws the handshakes that lost its race
      return role == Role::server && peer.eventData != authenticated_mark ? Verdict::keep : Verdict::suspect;
    default: return Verdict::suspect;
  }
}

}  // namespace

void ignore_disconnects(ENetPeer& peer) {
  peer.eventData = authenticated_mark;
}

Filtered filter_datagram(ENetHost& host, Role role) {
  enet_uint8* const data = host.receivedData;
  const std::size_t size = host.receivedDataLength;
  if (size <= sizeof(ENetProtocolHeader)) return {.is_suspect = true};
  const int head = data[0] << 8 | data[1];
  const std::size_t slot = head & ENET_PROTOCOL_MAXIMUM_PEER_ID;
  const std::size_t header_size = (head & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? 4 : 2;
  if ((head & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) return {.is_suspect = true};

  if (slot == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
    if (role != Role::server || size != header_size + sizeof(ENetProtocolConnect) ||
        (data[header_size] & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT) {
      // A handshake that is withdrawn before its answer has no slot yet.
      return {.is_suspect =
                  (data[header_size] & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_DISCONNECT};
    }
    return {.connect = reinterpret_cast<const ENetProtocolConnect*>(data + header_size), .is_wanted = true};
  }
  if (slot >= host.peerCount) return {.is_suspect = true};
  ENetPeer& peer = host.peers[slot];
  // It may be meant for the slot's last connection.
  if (peer.state == ENET_PEER_STATE_DISCONNECTED || peer.address.host != host.receivedAddress.host ||
      peer.address.port != host.receivedAddress.port)
    return {};

  Filtered result;
  std::size_t kept = header_size;
  for (std::size_t at = header_size, index = 0; at < size; ++index) {
    const auto kind = static_cast<enet_uint8>(data[at] & ENET_PROTOCOL_COMMAND_MASK);
    std::size_t length = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(kind) : 0;
    auto& command = *reinterpret_cast<ENetProtocol*>(data + at);
    const bool is_packet = kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED;
    if (is_packet && length <= size - at) length += ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
    if (length == 0 || length > size - at) {
      result.is_suspect = true;
      break;
    }
    const Verdict verdict = judge(command, peer, role);
    result.is_suspect = result.is_suspect || verdict == Verdict::suspect;
    if (verdict == Verdict::keep) {
      if (is_packet) make_new(command.sendUnsequenced, peer, static_cast<int>(index));
      std::memmove(data + kept, data + at, length);
      kept += length;
    }
    at += length;
  }
  host.receivedDataLength = kept;
  result.is_wanted = kept > header_size;
  return result;
}

}  // namespace forestep::net
