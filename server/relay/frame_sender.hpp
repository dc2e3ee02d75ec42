#pragma once

#include "server/relay/context.hpp"
#include "server/relay/frame_log.hpp"

namespace forestep::relay {

/// The frames on their way to one connection. Times count from the match's start.
class FrameSender {
 public:
  explicit FrameSender(net::PeerId to) : peer(to) {}

  void receive(const protocol::Input& input, Time now);

  /// Sends `update` with the frames up to `last` that the client lacks, or with none while `is_held`.
  void send(protocol::Update update, const FrameLog& frames, FrameNumber last, bool is_held, Time now,
            RelayContext& context);

  [[nodiscard]] bool has_sent_input() const { return echo_.serial > 0; }
  [[nodiscard]] bool is_quiet(Time now) const;
  [[nodiscard]] FrameNumber frames_received() const { return frames_received_; }

  net::PeerId peer;

 private:
  protocol::Echo echo_;
  std::uint32_t newest_input_ = 0;
  std::uint32_t updates_sent_ = 0;
  FrameNumber frames_received_ = 0;
  FrameNumber sent_through_ = 0;
  FrameNumber burst_at_ = 0;
  Time advanced_at_{0};
  bool sent_only_newest_ = false;
};

}  // namespace forestep::relay
