#include "tools/lab/remote/state_feed.hpp"

#include <map>
#include <set>

#include "client/view/mover_rule.hpp"

namespace forestep::lab {
namespace {

using presentation::Milliseconds;

/// One leg of the feed. Samples travel as their index among the owner's poses.
class Hop {
 public:
  Hop(LossRepair repair, const net::LinkWay& forth, const net::LinkWay& back, std::uint64_t seed)
      : repair_(repair), forth_way_(forth), back_way_(back), forth_(seed), back_(~seed) {}

  void send(std::size_t index, Time now) {
    recent_.push_back(index);
    if (recent_.size() > (repair_ == LossRepair::redundant ? StateFeed::redundant_copies : 1))
      recent_.erase(recent_.begin());
    forth_.put(to_bytes(recent_), forth_way_, now);
    if (repair_ == LossRepair::resend) unacknowledged_[index] = now;
  }

  /// The samples that have just come through for the first time.
  std::vector<std::size_t> receive(Time now) {
    std::vector<std::size_t> fresh;
    while (const std::optional<Bytes> datagram = forth_.take(now)) {
      if (repair_ == LossRepair::resend) back_.put(*datagram, back_way_, now);
      for (const std::size_t index : indices_in(*datagram)) {
        if (seen_.insert(index).second) fresh.push_back(index);
      }
    }
    while (const std::optional<Bytes> receipt = back_.take(now))
      unacknowledged_.erase(indices_in(*receipt).front());
    const Milliseconds slowest_round_trip{forth_way_.delay_ms + forth_way_.jitter_ms + back_way_.delay_ms +
                                          back_way_.jitter_ms + 2};
    for (const auto& [index, sent] : unacknowledged_) {
      if (now - sent > slowest_round_trip) send(index, now);
    }
    return fresh;
  }

 private:
  static std::vector<std::size_t> indices_in(const Bytes& datagram) {
    return *from_bytes<std::vector<std::size_t>>(datagram);
  }

  LossRepair repair_;
  net::LinkWay forth_way_;
  net::LinkWay back_way_;
  net::DelayLine forth_;
  net::DelayLine back_;
  std::vector<std::size_t> recent_;
  std::map<std::size_t, Time> unacknowledged_;
  std::set<std::size_t> seen_;
};

}  // namespace

DrawnPoses watch_state_feed(const DrawnPoses& owner, const StateFeed& feed, tuning::Strategy strategy,
                            const tuning::Tuning& tuning, const sim::Terrain& terrain, std::uint64_t seed) {
  const view::TerrainGround ground(terrain);
  const auto sample_at = [&](std::size_t index) {
    const DrawnPose& drawn = owner[index];
    return presentation::Sample{Milliseconds{drawn.time_ms}, drawn.pose, drawn.stick,
                                static_cast<float>(drawn.speed) / ground.pace(drawn.pose)};
  };
  const Milliseconds interval{1000 / feed.samples_per_second};
  Random random{seed};
  Hop up(feed.repair, tuning.link.up, tuning.link.down, random.next());
  Hop down(feed.repair, tuning.link.down, tuning.link.up, random.next());
  presentation::Track track(sample_at(0), sample_at(0).time);
  presentation::RemoteClock clock(interval);
  const std::unique_ptr<presentation::Presenter> presenter = presentation::make_presenter(strategy);
  const std::vector<presentation::Polyline> no_routes;

  DrawnPoses viewer;
  Milliseconds next_sample{owner.front().time_ms};
  auto now = std::chrono::floor<Time>(next_sample);
  for (std::size_t index = 0; index < owner.size(); ++index) {
    const Milliseconds picture_time{owner[index].time_ms};
    for (; now < picture_time; now += std::chrono::milliseconds{1}) {
      for (const std::size_t forwarded : up.receive(now)) down.send(forwarded, now);
      for (const std::size_t arrived : down.receive(now)) {
        track.add(sample_at(arrived), now);
        clock.observe(sample_at(arrived).time, now, tuning.remote);
      }
    }
    if (picture_time >= next_sample) {
      up.send(index, now);
      next_sample += interval;
    }
    const presentation::Pose pose =
        presenter->show(track, clock.advance(picture_time, ground, no_routes, tuning.remote)).pose;
    viewer.push_back({picture_time.count(), pose, track.newest().speed * ground.pace(pose)});
  }
  return viewer;
}

}  // namespace forestep::lab
