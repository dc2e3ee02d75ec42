#pragma once

#include "server/relay/context.hpp"
#include "server/relay/frame_log.hpp"

namespace forestep::relay {

/// The frames on their way to one connection, and all else that a match sends there. Times count from the
/// match's start.
///
/// Each frame is sent as news, again in the next few Updates and their repeats if there is room, and after
/// that only if an echo shows it missing. So what is sent does not grow with the length of a queue.
class FrameSender {
 public:
  explicit FrameSender(net::PeerId to) : peer(to) {}

  void receive(const protocol::Input& input, Time now);

  /// Sends what is due, in copies of `update`: frames up to `last`, or none while `is_held`. There is an
  /// Update for each `beat`, even without a new frame.
  void send(const protocol::Update& update, const FrameLog& frames, FrameNumber last, bool is_held,
            std::int64_t beat, Time now, RelayContext& context);

  /// Any other message. Ask `congestion` first.
  void send(protocol::Message message, RelayContext& context);

  /// Sends it if it is time for one: a few times a second, and at each call while it asks for an answer.
  void offer_status(const protocol::Status& status, Time now, RelayContext& context);

  /// When `send` has the next repeat.
  [[nodiscard]] Time next_repeat() const { return repeats_left_ > 0 ? next_repeat_ : Time::max(); }

  [[nodiscard]] const protocol::CongestionControl& congestion() const { return congestion_; }
  [[nodiscard]] bool has_sent_input() const { return inputs_.has_heard(); }
  /// Some are still to be sent, or the link loses them, so that an echo may soon show one missing.
  [[nodiscard]] bool may_lack_frames(FrameNumber last) const {
    return sent_through_ < last || congestion_.loss() != protocol::LossPattern::none;
  }
  [[nodiscard]] bool is_quiet(Time now) const;
  [[nodiscard]] FrameNumber frames_received() const { return frames_received_; }

  net::PeerId peer;

 private:
  /// Whoever has got the Update with this serial lacks no frame through this one, unless one was lost.
  struct Milestone {
    std::uint32_t serial = 0;
    FrameNumber through = 0;
  };

  void send_run(protocol::Update update, const FrameLog::Run& run, FrameNumber last, Time now,
                RelayContext& context);
  [[nodiscard]] std::size_t overlap_bytes(bool is_repeat, Time now) const;

  protocol::CongestionControl congestion_{first_window_bytes};
  protocol::Echoer inputs_{Time{0}};
  std::uint32_t newest_input_ = 0;
  FrameNumber frames_received_ = 0;
  FrameNumber sent_through_ = 0;  ///< falls back when a frame is found missing
  FrameNumber ever_sent_through_ = 0;
  std::vector<Milestone> milestones_;
  Time advanced_at_{0};
  std::optional<std::int64_t> beat_;
  FrameNumber repeats_after_ = 0;
  int repeats_left_ = 0;
  Time next_repeat_{0};
  Time status_sent_at_{0};
};

}  // namespace forestep::relay
