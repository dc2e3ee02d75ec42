#include "shared/net/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::net {
namespace {

const std::array<LinkProfile, 8> profiles{{
    {"lan", {.delay_ms = 1}},
    {"broadband", {.delay_ms = 20, .jitter_ms = 5, .loss_pct = 0.5}},
    {"mobile", {.delay_ms = 60, .jitter_ms = 20, .loss_pct = 5}},
    {"awful", {.delay_ms = 125, .jitter_ms = 50, .loss_pct = 20}},
    {"bursty", {.delay_ms = 40, .jitter_ms = 10, .loss_pct = 1, .burst_ms = 150}},
    {"spiky", {.delay_ms = 20, .jitter_ms = 5, .loss_pct = 0.5, .spike_ms = 150}},
    {"lte", {.delay_ms = 20, .stall_ms = 4000, .rate_kbit_s = 2000}},
    {"narrow", {.delay_ms = 20, .rate_kbit_s = 64, .queue_ms = 2000}},
}};

Duration from_ms(double milliseconds) {
  return Duration{std::llround(milliseconds * 1000)};
}

double chance(Random& random) {
  constexpr std::uint64_t steps = 1'000'000'000;
  return static_cast<double>(random.below(steps)) / steps;
}

}  // namespace

std::span<const LinkProfile> link_profiles() {
  return profiles;
}

std::optional<LinkSettings> find_link_profile(std::string_view name) {
  const auto found = std::ranges::find(profiles, name, &LinkProfile::name);
  return found == profiles.end() ? std::nullopt : std::optional(found->settings());
}

std::string link_profile_names() {
  std::string names;
  for (const LinkProfile& profile : profiles)
    names += fmt::format("{}{}", names.empty() ? "" : ", ", profile.name);
  return names;
}

LinkSettings link_profile(std::string_view name) {
  if (const std::optional<LinkSettings> found = find_link_profile(name)) return *found;
  throw BadInput(
      fmt::format("no link profile named '{}'; there are {}", printable(name), link_profile_names()));
}

std::string_view name_of(const LinkSettings& settings) {
  for (const LinkProfile& profile : profiles) {
    if (profile.settings() == settings) return profile.name;
  }
  const auto& [up, down] = settings;
  if (up.recording && down.recording && up.recording->path == down.recording->path) return up.recording->name;
  return settings == LinkSettings{} ? "none" : "custom";
}

void DelayLine::put(ByteView datagram, const LinkWay& way, Time now) {
  const std::size_t bytes = datagram.size() + headers_;
  if (in_burst(way, now) || (way.mtu_bytes > 0 && static_cast<double>(bytes) > way.mtu_bytes)) return;
  const LinkSample recorded = way.recording ? way.recording->sample_at(now) : LinkSample{};
  if (recorded.loss > 0 && chance(random_) < recorded.loss) return;
  Time released = std::max(now, end_of_stall(way, now));
  if (way.spike_ms > 0)
    released = std::max(released, now + from_ms(way.spike_ms) - now % from_ms(way.spike_every_ms));
  for (int copies = chance(random_) * 100 < way.duplicate_pct ? 2 : 1; copies > 0; --copies) {
    if (chance(random_) * 100 < way.loss_pct || queue_.size() >= max_queued) continue;
    const std::optional<Time> leaves = pass_bottleneck(bytes, way, released);
    if (!leaves) continue;
    const double delay_ms = std::max(0.0, way.delay_ms + way.jitter_ms * (2 * chance(random_) - 1));
    queue_.emplace(*leaves + recorded.delay + from_ms(delay_ms), Bytes(datagram.begin(), datagram.end()));
  }
}

std::optional<Bytes> DelayLine::take(Time now) {
  if (queue_.empty() || queue_.begin()->first > now) return std::nullopt;
  return std::move(queue_.extract(queue_.begin()).mapped());
}

std::optional<Time> DelayLine::next_due() const {
  return queue_.empty() ? std::nullopt : std::optional(queue_.begin()->first);
}

bool DelayLine::in_burst(const LinkWay& way, Time now) {
  if (way.burst_ms <= 0) return false;
  if (!burst_starts_ || now >= *burst_starts_ + from_ms(way.burst_ms)) {
    burst_starts_ = now + from_ms(2 * chance(random_) * std::max(0.0, way.burst_every_ms - way.burst_ms));
  }
  return now >= *burst_starts_;
}

/// Of the stall that is under way, or a time that has passed.
Time DelayLine::end_of_stall(const LinkWay& way, Time now) {
  // Stalls on LTE follow a power law: those that are twice as long are a little over a third as frequent.
  constexpr double shortest_ms = 20;
  constexpr double exponent = 1.45;
  if (way.stall_ms <= 0) return now;
  while (stall_ends_ <= now) {
    stall_starts_ = stall_ends_ + from_ms(-std::log(1 - chance(stall_random_)) * way.stall_every_ms);
    const double length_ms = shortest_ms * std::pow(1 - chance(stall_random_), -1 / exponent);
    stall_ends_ = stall_starts_ + from_ms(std::min(length_ms, way.stall_ms));
  }
  return now >= stall_starts_ ? stall_ends_ : now;
}

/// When the datagram's last byte has left, after those before it. Nothing if the queue is full.
std::optional<Time> DelayLine::pass_bottleneck(std::size_t bytes, const LinkWay& way, Time now) {
  const bool has_slots = way.recording && !way.recording->slots.empty();
  if (way.rate_kbit_s <= 0 && !has_slots) return now;
  if (way.queue_ms > 0 && busy_until_ - now > from_ms(way.queue_ms)) return std::nullopt;
  Time leaves = now;
  if (way.rate_kbit_s > 0) {
    // A slider passes through rates so near 0 that one datagram would block the line for hours.
    const double sending_ms = 8 * static_cast<double>(bytes) / std::max(way.rate_kbit_s, 1.0);
    leaves = std::max(now, busy_until_) + from_ms(sending_ms);
  }
  busy_until_ = has_slots ? take_slots(bytes, *way.recording, leaves) : leaves;
  return busy_until_;
}

/// Datagrams share a slot, and one may span several.
Time DelayLine::take_slots(std::size_t bytes, const LinkRecording& recording, Time now) {
  const std::vector<Time>& slots = recording.slots;
  const auto moment = [&](std::size_t slot) {
    return recording.length * static_cast<Time::rep>(slot / slots.size()) + slots[slot % slots.size()];
  };
  if (!slot_ || moment(*slot_) < now) {
    const auto next = std::ranges::lower_bound(slots, now % recording.length);
    slot_ = now / recording.length * slots.size() + (next - slots.begin());
    room_in_slot_ = LinkRecording::slot_bytes;
  }
  for (; room_in_slot_ < bytes; room_in_slot_ += LinkRecording::slot_bytes) ++*slot_;
  room_in_slot_ -= bytes;
  return moment(*slot_);
}

}  // namespace forestep::net
