#pragma once

#include "server/relay/counters.hpp"
#include "server/relay/settings.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/congestion_control.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// What may be in flight to a client before its link has shown a queue.
inline constexpr std::size_t first_window_bytes = 24'000;

/// What all parts of one relay share.
struct RelayContext {
  const Settings settings;
  net::Outbox& outbox;
  Counters counters;
  bool is_draining = false;

  void send(net::PeerId peer, protocol::Message message) { send_measured(peer, std::move(message)); }

  /// Returns the message's size.
  std::size_t send_measured(net::PeerId peer, protocol::Message message) {
    const Bytes datagram = protocol::encode(std::move(message));
    outbox.send(peer, datagram);
    return datagram.size();
  }
};

}  // namespace forestep::relay
