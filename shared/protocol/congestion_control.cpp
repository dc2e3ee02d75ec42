#include "shared/protocol/congestion_control.hpp"

#include <algorithm>
#include <utility>

namespace forestep::protocol {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t least_window_bytes = 300;
constexpr std::size_t most_window_bytes = 256'000;
constexpr std::size_t max_remembered = 256;

/// A wait is a queue only if every echo of this long has met it. A stall does not pass that test: the burst
/// that ends it ends with messages that hardly waited.
constexpr Duration standing_time = 300ms;
constexpr std::size_t least_standing_echoes = 3;
constexpr std::size_t max_standing_echoes = 32;

/// Beside the link's own jitter.
constexpr Duration tolerated_wait = 25ms;
constexpr Duration most_jitter = 50ms;
constexpr Duration long_queue = 200ms;

/// A first round trip that is longer may have met a queue that was there already.
constexpr Duration longest_usual_round_trip = 500ms;

constexpr std::size_t least_messages_to_judge_loss = 12;
constexpr std::size_t largest_news_bytes = 500;

constexpr Duration stall_after = 350ms;

/// Until then news goes on, since a link that stalls delivers it all the moment that it is back.
constexpr Duration outage_after = 3s;
constexpr Duration probe_interval = 190ms;

/// A longer route is taken for a queue for at most twice this long.
constexpr Duration minimum_period = 15s;

}  // namespace

void CongestionControl::sent_numbered(std::size_t bytes, Time now) {
  sent(bytes);
  ++last_serial_;
  sent_at_ = now;
  if (has_echo_ && !waits_since_) waits_since_ = now;
  if (unacknowledged_.size() == max_remembered) unacknowledged_.erase(unacknowledged_.begin());
  unacknowledged_.push_back({now, sent_bytes_, in_flight_bytes()});
}

void CongestionControl::acknowledge(const Echo& echo, Time now) {
  if (echo.serial == 0 || echo.serial > last_serial_ || !echo.is_plausible()) return;
  const std::size_t later = last_serial_ - echo.serial;
  if (later >= unacknowledged_.size()) return;
  // Those before it have arrived or are lost. Either way they fill no queue.
  const auto rest = unacknowledged_.end() - static_cast<std::ptrdiff_t>(later);
  const Sent message = *std::prev(rest);
  const std::size_t covered = unacknowledged_.size() - later;
  unacknowledged_.erase(unacknowledged_.begin(), rest);
  const bool was_filling = 2 * in_flight_bytes() >= window_bytes_;
  const std::size_t delivered_bytes =
      message.sent_bytes - std::exchange(acknowledged_bytes_, message.sent_bytes);
  waits_since_ = later > 0 ? std::optional(now) : std::nullopt;
  loss_ = echo.loss;
  const std::size_t arrived = echo.received - std::exchange(received_, echo.received);
  const Sample echoed{covered, covered - std::min(arrived, covered), delivered_bytes};
  watch_loss(echoed, message.in_flight_bytes);

  const Duration flight = std::max(now - message.at, Duration{1});
  const Duration wait =
      measure_wait(echo.arrived - message.at, std::max(flight - echo.held, Duration{0}), now);
  // The echo is of the copy that came last, so on a link that jitters every wait looks long.
  const Duration tolerance = tolerated_wait + 4 * jitter_;
  const Duration standing = std::ranges::min(waits_, {}, &Wait::length).length;
  queue_ = standing > tolerance ? standing : Duration{0};
  watch_drain(echo.arrived - message.at, flight, now);
  has_echo_ = true;
  if (queue_ > 0s) {
    // All that was in flight with this message got through in the time of its flight.
    const double share = std::chrono::duration<double>(flight - wait + tolerance) / flight;
    const auto shown_bytes = static_cast<std::size_t>(static_cast<double>(message.in_flight_bytes) * share);
    window_bytes_ = std::clamp(shown_bytes, least_window_bytes, window_bytes_);
  } else if (was_filling && wait <= tolerance && !(echoed.lost > 0 && echoed.is_download())) {
    window_bytes_ = std::min(window_bytes_ + std::min(delivered_bytes, window_bytes_), most_window_bytes);
  }
}

bool CongestionControl::allows_news(Time now) const {
  const bool meets_long_queue = queue_ > long_queue && in_flight_bytes() >= window_bytes_;
  const bool may_hide_one = now < drains_until_ && base_round_trip_ > longest_usual_round_trip;
  const bool is_backed_up = (meets_long_queue || may_hide_one) && !is_stalled(now);
  return (!is_backed_up && overdue_by(now) < outage_after) || now - sent_at_ >= probe_interval;
}

bool CongestionControl::is_stalled(Time now) const {
  return overdue_by(now) > stall_after;
}

bool CongestionControl::Sample::is_download() const {
  return bytes > messages * largest_news_bytes;
}

void CongestionControl::watch_loss(const Sample& echoed, std::size_t flight_bytes) {
  sample_ = {sample_.messages + echoed.messages, sample_.lost + echoed.lost, sample_.bytes + echoed.bytes};
  if (sample_.messages < least_messages_to_judge_loss) return;
  if (2 * sample_.lost > sample_.messages && sample_.is_download())
    window_bytes_ = std::max(std::min(window_bytes_, flight_bytes) / 2, least_window_bytes);
  sample_ = {};
}

/// A drain goes on for as long as the delay keeps falling.
void CongestionControl::watch_drain(Duration way_there, Duration flight, Time now) {
  const bool is_suspect = queue_ > 0s || (!has_echo_ && base_round_trip_ > longest_usual_round_trip);
  const bool is_falling = now < drains_until_ && way_there < drained_to_ - tolerated_wait;
  if (!is_suspect && !is_falling) return;
  // Repeats that have just made a queue would soon make the next.
  constexpr Duration rest = 4s;
  const bool made_queue = queue_ > 0s && base_round_trip_ <= longest_usual_round_trip;
  drains_until_ = std::max(drains_until_, now + flight + (made_queue ? rest : 2 * standing_time));
  drained_to_ = way_there;
}

Duration CongestionControl::overdue_by(Time now) const {
  if (!waits_since_) return Duration{0};
  return now - std::max(*waits_since_, unacknowledged_.front().at + base_round_trip_);
}

/// How much longer than it can a message took to get there.
Duration CongestionControl::measure_wait(Duration way_there, Duration round_trip, Time now) {
  // The way there holds the difference between two clocks, which may jump. The round trip bounds that.
  base_round_trip_ = least_round_trip_.add(round_trip, now);
  const Duration wait =
      std::min(way_there - least_way_there_.add(way_there, now), round_trip - base_round_trip_);
  if (!waits_.empty()) {
    constexpr int smoothing = 16;
    jitter_ += (std::min(std::chrono::abs(wait - waits_.back().length), most_jitter) - jitter_) / smoothing;
  }
  waits_.push_back({now, wait});
  while (waits_.size() > max_standing_echoes ||
         (waits_.size() > least_standing_echoes && now - waits_[1].echoed_at >= standing_time))
    waits_.erase(waits_.begin());
  return wait;
}

Duration CongestionControl::RecentMinimum::add(Duration value, Time now) {
  if (now >= period_ends_) {
    previous_ = std::exchange(current_, value);
    period_ends_ = now + minimum_period;
  }
  current_ = std::min(current_, value);
  return std::min(current_, previous_);
}

}  // namespace forestep::protocol
