#include "client/session/link_meter.hpp"

#include <algorithm>

namespace forestep::session {

std::uint32_t LinkMeter::next_input(Time now) {
  departures_[++last_serial_ % departures_.size()] = now;
  return last_serial_;
}

std::optional<Time> LinkMeter::observe(const protocol::Update& update, std::size_t bytes, Time now) {
  const protocol::Echo& echo = update.echo;
  ++totals_.updates_received;
  totals_.bytes_down += bytes;
  totals_.updates_sent = std::max<std::uint64_t>(totals_.updates_sent, update.serial);
  totals_.inputs_sent = std::max<std::uint64_t>(totals_.inputs_sent, echo.serial);
  totals_.inputs_received = std::max<std::uint64_t>(totals_.inputs_received, echo.received);
  refresh_rates(now);

  if (echo.serial > last_serial_ || last_serial_ - echo.serial >= departures_.size()) return std::nullopt;
  const std::optional<Time> departed =
      std::exchange(departures_[echo.serial % departures_.size()], std::nullopt);
  if (departed) {
    constexpr int smoothing = 10;
    const Duration round_trip = std::max(now - *departed - echo.held, Duration{1});
    quality_.round_trip +=
        (round_trip - quality_.round_trip) / (quality_.round_trip.count() == 0 ? 1 : smoothing);
  }
  return departed;
}

void LinkMeter::refresh_rates(Time now) {
  using namespace std::chrono_literals;
  if (!history_.empty() && now - history_.back().time < 250ms) return;
  totals_.time = now;
  history_.push_back(totals_);
  while (now - history_.front().time > 4s) history_.pop_front();
  const Totals& then = history_.front();
  if (then.time == now) return;

  const auto gained = [&](std::uint64_t Totals::*total) {
    return static_cast<float>(totals_.*total - then.*total);
  };
  const auto loss = [](float received, float sent) { return sent > received ? 1 - received / sent : 0; };
  const float seconds = std::chrono::duration<float>(now - then.time).count();
  quality_.loss_up = loss(gained(&Totals::inputs_received), gained(&Totals::inputs_sent));
  quality_.loss_down = loss(gained(&Totals::updates_received), gained(&Totals::updates_sent));
  quality_.bytes_up_per_second = gained(&Totals::bytes_up) / seconds;
  quality_.bytes_down_per_second = gained(&Totals::bytes_down) / seconds;
}

}  // namespace forestep::session
