#pragma once

#include "server/relay/settings.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// Since the relay started.
struct Counters {
  std::uint64_t matches_started = 0;
  std::uint64_t frames_resent = 0;
  std::uint64_t desyncs = 0;
  std::uint64_t datagrams_ignored = 0;
};

/// What all parts of one relay share.
struct Context {
  const Settings settings;
  net::Outbox& outbox;
  Counters counters;

  void send(net::PeerId peer, protocol::Message message) {
    outbox.send(peer, protocol::encode(std::move(message)));
  }
};

}  // namespace forestep::relay
