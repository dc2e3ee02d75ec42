#pragma once

#include <memory>

#include "server/relay/context.hpp"

namespace forestep::relay {

/// The content on its way to one connection, in answer to its Hellos.
class ContentSender {
 public:
  void answer(net::PeerId peer, const protocol::Hello& hello, Time now, RelayContext& context) {
    constexpr int parts_per_hello = 12;

    const Bytes& content = context.settings.content;
    const std::size_t parts =
        std::min<std::size_t>(protocol::parts_left(content.size(), hello.content_received), parts_per_hello);
    if (parts == 0) return congestion_.reset();
    if (!congestion_) congestion_ = std::make_unique<protocol::CongestionControl>(first_window_bytes);
    congestion_->acknowledge(hello.content_echo, now);
    // Going round would take a slow link through many parts that it has, before each that it lacks.
    const bool is_probe = !congestion_->has_room(now) && congestion_->is_time_for(sent_at_, now);
    if (congestion_->in_flight_bytes() == 0 || is_probe) parts_ = {};
    for (std::size_t sent = 0; sent < parts; ++sent) {
      if (!congestion_->is_time_for(sent_at_, now)) return;
      protocol::ContentPart part{parts_.next(content, hello.content_received, 1).front(),
                                 congestion_->next_serial()};
      congestion_->sent_numbered(context.send_measured(peer, std::move(part)), now);
      sent_at_ = now;
    }
  }

 private:
  protocol::PartSender parts_;
  std::unique_ptr<protocol::CongestionControl> congestion_;  ///< while it is under way
  Time sent_at_{0};
};

}  // namespace forestep::relay
