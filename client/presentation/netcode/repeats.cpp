#include "repeats.hpp"

#include <algorithm>

namespace forestep::presentation {
namespace {

/// A datagram counts as lost once this many later ones could have overtaken it.
constexpr std::uint32_t max_reordering = 16;

/// A longer run of losses is an outage, against which no repeat helps.
constexpr int longest_burst = 24;

constexpr int least_judged = 32;
constexpr int remembered_samples = 400;

}  // namespace

RepeatPlan repeats_for(LossPattern loss, std::chrono::microseconds interval) {
  // Apart, or the transport would join the copies into one datagram.
  constexpr std::chrono::microseconds soon = std::chrono::milliseconds{4};
  switch (loss) {
    case LossPattern::none: return {1, interval};
    case LossPattern::heavy: return {3, soon};
    case LossPattern::severe: return {4, soon};
    case LossPattern::bursts: return {3, interval / 3};
    case LossPattern::light: break;
  }
  return {2, soon};
}

bool RepeatTimer::take_turn(Seconds now, bool has_new_command, bool is_waiting, LossPattern loss) {
  if (!has_new_command && sent_at_ && now < *sent_at_ + interval(is_waiting, loss)) return false;
  sent_at_ = now;
  sent(has_new_command, loss);
  return true;
}

std::chrono::microseconds RepeatTimer::interval(bool is_waiting, LossPattern loss) const {
  // Where losses are rare, the relay need hear no more often than it speaks.
  if (!is_waiting) return loss == LossPattern::none ? idle_interval : busy_interval;
  if (loss == LossPattern::bursts) return busy_interval / 2;
  return repeats_left_ > 0 ? repeats_for(loss, busy_interval).spacing : busy_interval;
}

void RepeatTimer::sent(bool has_new_command, LossPattern loss) {
  repeats_left_ =
      std::max((has_new_command ? repeats_for(loss, busy_interval).copies : repeats_left_) - 1, 0);
}

void LossMeter::arrived(std::uint32_t serial) {
  if (serial <= judged_through_) return;
  for (int steps = 0; serial - judged_through_ > max_reordering; ++steps) {
    judge((waiting_ & 1) != 0);
    waiting_ >>= 1;
    const bool is_outage = steps > longest_burst && waiting_ == 0 && run_ > longest_burst;
    judged_through_ = is_outage ? serial - max_reordering : judged_through_ + 1;
  }
  waiting_ |= 1U << (serial - judged_through_ - 1);
}

void LossMeter::judge(bool has_arrived) {
  if (!has_arrived) {
    run_ = std::min(run_, longest_burst) + 1;
    return;
  }
  // What is sent before a conversation stands may go unheard.
  const int lost = run_ > longest_burst || samples_ == 0 ? 0 : run_;
  run_ = 0;
  samples_ = std::min(samples_ + lost + 1, remembered_samples);
  const auto blend = [&](float& share, int count) {
    share +=
        (static_cast<float>(count) - share * static_cast<float>(lost + 1)) / static_cast<float>(samples_);
  };
  blend(lost_share_, lost);
  blend(runs_share_, std::min(lost, 1));
}

LossPattern LossMeter::pattern() const {
  if (samples_ < least_judged) return LossPattern::light;
  if (lost_share_ < 0.001F) return LossPattern::none;
  // Losses that know nothing of each other come in runs of 1 / (1 − loss).
  const float mean_run = lost_share_ / runs_share_;
  if (mean_run * (1 - lost_share_) > 1.6F) return LossPattern::bursts;
  if (lost_share_ < 0.11F) return LossPattern::light;
  return lost_share_ < 0.3F ? LossPattern::heavy : LossPattern::severe;
}

}  // namespace forestep::presentation
