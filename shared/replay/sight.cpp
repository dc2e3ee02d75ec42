#include "shared/replay/sight.hpp"

#include <algorithm>

namespace forestep::replay {

Time Sight::acting_time(Time now) const {
  if (offsets.empty()) return now;
  const auto next = std::ranges::upper_bound(offsets, now, {}, &ClockOffset::at);
  if (next == offsets.begin()) return now + next->offset;
  const ClockOffset& last = *std::prev(next);
  if (next == offsets.end()) return now + last.offset;
  // The clock slewed through the picture before each change. A step would show at a higher picture rate.
  constexpr Duration usual_picture{16'000};
  const Duration slew = std::min(next->at - last.at, usual_picture);
  const Duration slewed = std::max(now - (next->at - slew), Duration{0});
  return now + last.offset + (next->offset - last.offset) * slewed.count() / slew.count();
}

std::optional<Time> Sight::arrival_of(FrameNumber frame) const {
  const auto found = std::ranges::lower_bound(arrivals, frame, {}, &Arrival::frame);
  return found != arrivals.end() ? std::optional(found->at) : std::nullopt;
}

}  // namespace forestep::replay
