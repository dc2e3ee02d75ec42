#pragma once

// How often a message is sent, and how far apart. The receiver sees which datagrams are lost, and so it
// chooses; the sender follows.

#include <cstdint>
#include <optional>

#include "units.hpp"

namespace forestep::presentation {

enum class LossPattern : std::uint8_t {
  light,  ///< single losses; also assumed of a link that is not measured yet
  none,
  heavy,
  severe,
  bursts,
};

struct RepeatPlan {
  int copies = 1;  ///< with the first
  std::chrono::microseconds spacing{0};
};

/// For news that comes every `interval`. The copies leave less than about 1 % to wait for the next news.
RepeatPlan repeats_for(LossPattern loss, std::chrono::microseconds interval);

/// Decides when a client's next packet leaves: at once with a new command, soon again until the relay has
/// accepted that, and otherwise often enough to keep the clock.
class RepeatTimer {
 public:
  /// A little over the time between two changes of a moving stick, so that those need no packet between them.
  static constexpr std::chrono::microseconds busy_interval{34'800};
  static constexpr std::chrono::microseconds idle_interval = 2 * busy_interval;

  /// Whether a packet must leave now, which is then taken to be sent. Ask as often as you can, and not only
  /// once a picture. `is_waiting` is for the relay to accept a command, and `loss` is that of the way up.
  bool take_turn(Seconds now, bool has_new_command, bool is_waiting, LossPattern loss);

  // The two halves of `take_turn`, for a sender that may hold a packet back:
  [[nodiscard]] std::chrono::microseconds interval(bool is_waiting, LossPattern loss) const;
  void sent(bool has_new_command, LossPattern loss);

 private:
  int repeats_left_ = 0;
  std::optional<Seconds> sent_at_;
};

/// Finds the pattern in the serial numbers that arrive, over the last few hundred.
class LossMeter {
 public:
  void arrived(std::uint32_t serial);
  [[nodiscard]] LossPattern pattern() const;
  [[nodiscard]] float lost_share() const { return lost_share_; }

 private:
  void judge(bool has_arrived);

  std::uint32_t judged_through_ = 0;
  std::uint32_t waiting_ = 0;  ///< a bit for each serial after that one, set if it has arrived
  int run_ = 0;                ///< of losses, that is not over yet
  int samples_ = 0;
  float lost_share_ = 0;
  float runs_share_ = 0;  ///< runs of losses for each datagram
};

}  // namespace forestep::presentation
