#pragma once

#include "server/relay/counters.hpp"
#include "server/relay/settings.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// What all parts of one relay share.
struct RelayContext {
  const Settings settings;
  net::Outbox& outbox;
  Counters counters;
  bool is_draining = false;

  void send(net::PeerId peer, protocol::Message message) {
    outbox.send(peer, protocol::encode(std::move(message)));
  }
};

}  // namespace forestep::relay
