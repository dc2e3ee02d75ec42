#include "client/session/input_pacer.hpp"

#include <algorithm>

namespace forestep::session {
namespace {

using presentation::RepeatTimer;

/// Updates come once a frame, so more echoes would only say the same.
constexpr Duration echo_interval = std::chrono::milliseconds{50};
constexpr std::size_t bytes_per_echo = 1500;
constexpr Duration least_interval = std::chrono::milliseconds{10};

}  // namespace

void InputPacer::take_update(std::uint32_t serial, const protocol::Echo& echo, Time now) {
  updates_.arrived(serial, now);
  congestion.acknowledge(echo, now);
}

Time InputPacer::next_input(bool is_waiting) const {
  if (!tried_at_) return Time::min();
  if (is_held_back_) return *tried_at_ + RepeatTimer::busy_interval / 2;
  Duration interval = repeats_.interval(is_waiting, congestion.loss());
  if (unechoed_bytes_ >= bytes_per_echo && updates_.has_heard())
    interval = std::min(interval, least_interval);
  return *tried_at_ + interval;
}

bool InputPacer::may_send(bool has_new_command, Time now) {
  tried_at_ = now;
  const bool is_news = has_new_command || now - sent_at_ >= RepeatTimer::idle_interval;
  const bool owes_echo = unechoed_bytes_ >= bytes_per_echo && congestion.has_room(now);
  is_held_back_ = !(is_news ? congestion.allows_news(now) : owes_echo || congestion.allows_repeats(now));
  if (is_held_back_) return false;
  sent_at_ = now;
  repeats_.sent(has_new_command, congestion.loss());
  return true;
}

protocol::Echo InputPacer::take_echo(Time now) {
  const bool is_due = !echoed_at_ || now - *echoed_at_ >= echo_interval || unechoed_bytes_ >= bytes_per_echo;
  if (!is_due || !updates_.has_heard()) return {};
  echoed_at_ = now;
  unechoed_bytes_ = 0;
  return updates_.echo(now);
}

}  // namespace forestep::session
