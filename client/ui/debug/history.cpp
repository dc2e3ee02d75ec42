#include "client/ui/debug/history.hpp"

#include <algorithm>

namespace forestep::debug {
namespace {

std::size_t things_in(const view::Picture& picture) {
  return picture.units.size() + picture.bolts.size() + picture.effects.size() + picture.zones.size() +
         picture.events.size() + picture.launches.size() + picture.impacts.size() + picture.blasts.size();
}

}  // namespace

void History::add(view::Picture picture) {
  things_ += things_in(picture);
  pictures_.push_back(std::move(picture));
  while (pictures_.size() > max_pictures || latest().time - pictures_.front().time > max_age ||
         (things_ > max_things && pictures_.size() > 1)) {
    things_ -= things_in(pictures_.front());
    pictures_.pop_front();
  }
}

History::Span History::before(Time end, Duration length) const {
  return {std::ranges::lower_bound(pictures_, end - length, {}, &view::Picture::time),
          std::ranges::upper_bound(pictures_, end, {}, &view::Picture::time)};
}

Rates rates_in(const History::Span& span) {
  if (span.empty()) return {};
  const float seconds = presentation::in_seconds(std::prev(span.last)->time - span.first->time);
  if (seconds <= 0) return {};
  Rates rates;
  // What the first picture holds happened before the stretch began.
  for (const view::Picture& picture : History::Span{std::next(span.first), span.last}) {
    rates.pictures += 1 / seconds;
    rates.frames += static_cast<float>(picture.frames_run.size()) / seconds;
    rates.commands += static_cast<float>(picture.sent.size()) / seconds;
  }
  return rates;
}

}  // namespace forestep::debug
