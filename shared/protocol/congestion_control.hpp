#pragma once

#include <optional>
#include <vector>

#include "shared/protocol/echo.hpp"

namespace forestep::protocol {

/// Keeps one direction of a connection from filling a queue. It reads delay, so a radio's loss does not slow
/// it.
///
/// A *window* bounds the bytes in flight. While the way there takes longer than it can, the window is set to
/// what the link has just delivered in a round trip without that queue; otherwise a full window grows.
/// A queue that is too short to be seen drops most of a download instead, and that halves the window.
/// *News* is small and cannot wait, so it passes a full window, unless the queue is long.
class CongestionControl {
 public:
  /// What the layers below add to a message: IP, UDP, ENet and encryption.
  static constexpr std::size_t overhead_bytes = 56;

  explicit CongestionControl(std::size_t first_window_bytes) : window_bytes_(first_window_bytes) {}

  /// For the next message that the other end will echo; they count from 1.
  [[nodiscard]] std::uint32_t next_serial() const { return last_serial_ + 1; }
  void sent_numbered(std::size_t bytes, Time now);

  /// Any other message. It is in flight until a later one is echoed.
  void sent(std::size_t bytes) { sent_bytes_ += bytes + overhead_bytes; }

  void acknowledge(const Echo& echo, Time now);

  /// For what can wait or be left out: downloads, backlogs and slow news.
  [[nodiscard]] bool has_room(Time now) const {
    return in_flight_bytes() < window_bytes_ && !is_stalled(now);
  }

  [[nodiscard]] std::size_t room_bytes(Time now) const {
    return has_room(now) ? window_bytes_ - in_flight_bytes() : 0;
  }

  /// Repeats never end, so they also pause until a queue has drained. Otherwise it would pass for the link's
  /// own delay in the end.
  [[nodiscard]] bool allows_repeats(Time now) const { return has_room(now) && now >= drains_until_; }

  /// For what is sent now and then: when it is `due` if there is room, and otherwise half a second later.
  [[nodiscard]] bool is_time_for(Time due, Time now) const {
    return now >= due + (has_room(now) ? Duration{0} : std::chrono::milliseconds{500});
  }

  /// False only behind a long queue or deep into an outage. It is then true a few times a second, to probe.
  [[nodiscard]] bool allows_news(Time now) const;

  /// Echoes are overdue. The link may be holding all that was sent, or losing it, or only the way back may.
  [[nodiscard]] bool is_stalled(Time now) const;

  [[nodiscard]] LossPattern loss() const { return loss_; }
  [[nodiscard]] Duration queue() const { return queue_; }
  [[nodiscard]] std::size_t window_bytes() const { return window_bytes_; }
  [[nodiscard]] std::size_t in_flight_bytes() const { return sent_bytes_ - acknowledged_bytes_; }

 private:
  struct Sent {
    Time at{0};
    std::size_t sent_bytes = 0;  ///< ever, with this message
    std::size_t in_flight_bytes = 0;
  };

  /// The least of the values of the last one to two periods.
  class RecentMinimum {
   public:
    Duration add(Duration value, Time now);

   private:
    Duration current_ = Duration::max();
    Duration previous_ = Duration::max();
    Time period_ends_ = Time::min();
  };

  struct Wait {
    Time echoed_at{0};
    Duration length{0};
  };

  struct Sample {
    std::size_t messages = 0;
    std::size_t lost = 0;
    std::size_t bytes = 0;  ///< with those of the unnumbered ones between them

    [[nodiscard]] bool is_download() const;
  };

  void watch_loss(const Sample& echoed, std::size_t flight_bytes);
  Duration measure_wait(Duration way_there, Duration round_trip, Time now);
  void watch_drain(Duration way_there, Duration flight, Time now);
  [[nodiscard]] Duration overdue_by(Time now) const;

  std::size_t window_bytes_;
  std::size_t sent_bytes_ = 0;
  std::size_t acknowledged_bytes_ = 0;
  std::uint32_t last_serial_ = 0;
  std::vector<Sent> unacknowledged_;  ///< the last is `last_serial_`
  Time sent_at_{0};
  std::optional<Time> waits_since_;  ///< for an echo; none before the first, or with nothing in flight
  bool has_echo_ = false;
  std::uint32_t received_ = 0;  ///< by the latest echo
  Sample sample_;

  RecentMinimum least_way_there_;
  RecentMinimum least_round_trip_;
  std::vector<Wait> waits_;
  Duration jitter_ = std::chrono::milliseconds{15};
  Duration queue_{0};
  Duration base_round_trip_{0};
  Time drains_until_ = Time::min();
  Duration drained_to_{0};  ///< the way there, when it last fell
  LossPattern loss_{};
};

}  // namespace forestep::protocol
