#include "shared/net/link.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::net {
namespace {

constexpr std::array<LinkProfile, 6> profiles{{
    {"lan", {.delay_ms = 1}},
    {"broadband", {.delay_ms = 20, .jitter_ms = 5, .loss_pct = 0.5}},
    {"mobile", {.delay_ms = 60, .jitter_ms = 20, .loss_pct = 5}},
    {"awful", {.delay_ms = 125, .jitter_ms = 50, .loss_pct = 20}},
    {"bursty", {.delay_ms = 40, .jitter_ms = 10, .loss_pct = 1, .burst_ms = 150}},
    {"spiky", {.delay_ms = 20, .jitter_ms = 5, .loss_pct = 0.5, .spike_ms = 150}},
}};

Duration from_ms(double milliseconds) {
  return Duration{std::llround(milliseconds * 1000)};
}

}  // namespace

std::span<const LinkProfile> link_profiles() {
  return profiles;
}

LinkSettings link_profile(std::string_view name) {
  std::string names;
  for (const LinkProfile& profile : profiles) {
    if (profile.name == name) return profile.settings();
    names += fmt::format("{}{}", names.empty() ? "" : ", ", profile.name);
  }
  throw BadInput(fmt::format("no link profile named '{}'; there are {}", printable(name), names));
}

std::string_view name_of(const LinkSettings& settings) {
  for (const LinkProfile& profile : profiles) {
    if (profile.settings() == settings) return profile.name;
  }
  return settings == LinkSettings{} ? "none" : "custom";
}

void DelayLine::put(ByteView datagram, const LinkWay& way, Time now) {
  if (in_burst(way, now)) return;
  Duration held{0};
  if (way.spike_ms > 0) held = std::max(held, from_ms(way.spike_ms) - now % from_ms(way.spike_every_ms));
  for (int copies = chance() * 100 < way.duplicate_pct ? 2 : 1; copies > 0; --copies) {
    if (chance() * 100 < way.loss_pct || queue_.size() >= max_queued) continue;
    const double delay_ms = std::max(0.0, way.delay_ms + way.jitter_ms * (2 * chance() - 1));
    queue_.emplace(now + held + from_ms(delay_ms), Bytes(datagram.begin(), datagram.end()));
  }
}

std::optional<Bytes> DelayLine::take(Time now) {
  if (queue_.empty() || queue_.begin()->first > now) return std::nullopt;
  return std::move(queue_.extract(queue_.begin()).mapped());
}

std::optional<Time> DelayLine::next_due() const {
  return queue_.empty() ? std::nullopt : std::optional(queue_.begin()->first);
}

double DelayLine::chance() {
  constexpr std::uint64_t steps = 1'000'000'000;
  return static_cast<double>(random_.below(steps)) / steps;
}

bool DelayLine::in_burst(const LinkWay& way, Time now) {
  if (way.burst_ms <= 0) return false;
  if (!burst_starts_ || now >= *burst_starts_ + from_ms(way.burst_ms)) {
    burst_starts_ = now + from_ms(2 * chance() * std::max(0.0, way.burst_every_ms - way.burst_ms));
  }
  return now >= *burst_starts_;
}

}  // namespace forestep::net
