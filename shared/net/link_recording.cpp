#include "shared/net/link_recording.hpp"

#include <algorithm>
#include <cmath>

namespace forestep::net {
namespace {

struct LossRun {
  std::size_t first = 0;
  std::size_t count = 0;
};

/// One lost ping a second does not mean that the link was dead for a second. So only a run of losses that
/// chance would not have made stays where it is, as an outage. The others become a rate of loss around them.
/// Samples come in with a loss of 0 or 1. Each is a passage over `ways` lines, which share its loss.
void spread_single_losses(std::vector<LinkSample>& samples, int ways) {
  constexpr Duration shortest_outage = std::chrono::milliseconds{100};
  constexpr double rare = 0.1;
  constexpr std::size_t window = 50;
  std::vector<LossRun> runs;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    if (samples[index].loss == 0) continue;
    if (runs.empty() || runs.back().first + runs.back().count != index) runs.push_back({index});
    ++runs.back().count;
  }
  const auto arrived = std::max<std::ptrdiff_t>(std::ranges::count(samples, 0.0, &LinkSample::loss), 1);
  const double chance_of_loss = static_cast<double>(runs.size()) / static_cast<double>(arrived);
  std::vector<bool> is_outage(samples.size());
  for (const auto& [first, count] : runs) {
    const double expected = static_cast<double>(runs.size()) * std::pow(chance_of_loss, count - 1);
    const Duration length = samples[std::min(first + count, samples.size() - 1)].sent - samples[first].sent;
    if (expected >= rare || length < shortest_outage) continue;
    for (std::size_t index = first; index < first + count; ++index) is_outage[index] = true;
  }
  // The windows are equal, so that a short last one does not turn one loss into a high rate.
  const std::size_t windows = std::max<std::size_t>(samples.size() / window, 1);
  for (std::size_t number = 0; number < windows; ++number) {
    std::vector<LinkSample*> others;
    double lost = 0;
    for (std::size_t index = number * samples.size() / windows;
         index < (number + 1) * samples.size() / windows; ++index) {
      if (!is_outage[index]) lost += others.emplace_back(&samples[index])->loss;
    }
    for (LinkSample* sample : others)
      sample->loss = 1 - std::pow(1 - lost / static_cast<double>(others.size()), 1.0 / ways);
  }
}

LinkRecording recording_of(std::vector<LinkSample> samples, Duration length, int ways) {
  // A lost sample has no delay of its own. It takes the one before it, around the recording's end if need be.
  const auto last_arrived = std::ranges::find(samples.rbegin(), samples.rend(), 0.0, &LinkSample::loss);
  Duration delay = last_arrived == samples.rend() ? Duration{0} : last_arrived->delay;
  for (LinkSample& sample : samples) delay = sample.delay = sample.loss == 0 ? sample.delay : delay;
  spread_single_losses(samples, ways);
  return {.length = length, .samples = std::move(samples)};
}

LinkSample sample_of(Time sent, std::optional<Duration> delay) {
  return {sent, delay.value_or(Duration{0}), delay ? 0.0 : 1.0};
}

}  // namespace

LinkSample LinkRecording::sample_at(Time now) const {
  if (samples.empty()) return {};
  const Time within = now % length;
  const auto next = std::ranges::upper_bound(samples, within, {}, &LinkSample::sent);
  LinkSample sample = *std::prev(next);
  if (next == samples.end()) return sample;
  // What is sent between two samples arrives no later than both of them, so that a stall ends in a burst.
  const Time latest = std::max(sample.sent + sample.delay, next->sent + next->delay);
  sample.delay = std::min(sample.delay, latest - within);
  return sample;
}

RecordedWays recording_of_probes(std::span<const LinkProbe> probes) {
  std::vector<LinkSample> up;
  std::vector<LinkSample> down;
  for (const LinkProbe& probe : probes) {
    up.push_back(sample_of(probe.sent - probes.front().sent, probe.up));
    down.push_back(sample_of(probe.sent - probes.front().sent, probe.down));
  }
  const Duration length = up.back().sent + std::max(up.back().sent / std::ssize(up), Duration{1});
  return {recording_of(std::move(up), length, 1), recording_of(std::move(down), length, 1)};
}

RecordedWays recording_of_pings(std::span<const std::optional<Duration>> round_trips, Duration interval) {
  std::vector<LinkSample> samples;
  for (const std::optional<Duration>& round_trip : round_trips) {
    samples.push_back(sample_of(interval * std::ssize(samples), round_trip));
    samples.back().delay /= 2;
  }
  const LinkRecording up = recording_of(std::move(samples), interval * std::ssize(round_trips), 2);
  // An answer sets out when its ping has arrived.
  LinkRecording down = up;
  for (std::size_t index = 1; index < down.samples.size(); ++index) {
    LinkSample& sample = down.samples[index];
    sample.sent =
        std::clamp(sample.sent + sample.delay, down.samples[index - 1].sent, down.length - Duration{1});
  }
  return {up, std::move(down)};
}

}  // namespace forestep::net
