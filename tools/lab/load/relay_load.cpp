#include "tools/lab/load/relay_load.hpp"

#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "server/service/service.hpp"
#include "tools/lab/load/crowd.hpp"

namespace forestep::lab {
namespace {

using namespace std::chrono_literals;

class MeasuredRelay {
 public:
  explicit MeasuredRelay(int slowdown = 1)
      : service_(settings(), loopback, 0, net::max_peers),
        thread_([this, slowdown](const std::stop_token& stop) {
          Duration cpu_time = os::thread_cpu_time();
          service_.run([&](const relay::Relay& relay) {
            if (slowdown > 1) {
              cpu_time += slowdown * (os::thread_cpu_time() - cpu_time);
              while (os::thread_cpu_time() < cpu_time) std::this_thread::yield();
            }
            if (is_measuring_ && !meter_) {
              meter_.emplace();
              before_ = relay.counters().seal_lateness;
            }
            if (stop.stop_requested() && meter_) note(relay.counters().seal_lateness);
            return stop.stop_requested();
          });
        }) {}

  [[nodiscard]] net::Endpoint endpoint() const { return {loopback, service_.port()}; }
  void start_measuring() { is_measuring_ = true; }

  ServerLoad stop() {
    thread_.request_stop();
    thread_.join();
    return load_;
  }

 private:
  static relay::Settings settings() {
    relay::Settings settings = service::settings_for_map("arena");
    settings.max_connections_per_address = net::max_peers;
    return settings;
  }

  void note(const relay::SealLateness& lateness) {
    const auto sealed_within = [&](Duration bound) {
      return static_cast<double>(lateness.frames_within(bound) - before_.frames_within(bound));
    };
    load_.core_share = meter_->share();
    if (const double all = sealed_within(Duration::max()); all > 0)
      load_.sealed_on_time_share = sealed_within(5ms) / all;
  }

  service::Service service_;
  std::atomic<bool> is_measuring_ = false;
  std::optional<CpuMeter> meter_;
  relay::SealLateness before_;
  ServerLoad load_;
  std::jthread thread_;
};

}  // namespace

ServerLoad measure_relay(std::size_t players, Duration span) {
  MeasuredRelay relay;
  Crowd crowd(relay.endpoint());
  crowd.join(players, players * 2500us);
  if (const std::size_t playing = crowd.tally().playing; playing < players)
    throw std::runtime_error(
        fmt::format("only {} of {} simulated players got into a match", playing, players));
  if (players > 0) crowd.run_for(2s);
  crowd.take_counts(span);
  relay.start_measuring();
  if (const double share = crowd.least_share_of_frames(span); share * Seconds(span) < span - 500ms) {
    throw std::runtime_error(fmt::format(
        "one of {} simulated players got only {:.0f} % of the frames; this machine is too busy for so many",
        players, 100 * share));
  }
  ServerLoad load = relay.stop();
  load.datagrams = crowd.take_counts(span);
  return load;
}

Rush measure_rush(std::size_t newcomers, Duration span, int slowdown) {
  MeasuredRelay relay(slowdown);
  Crowd crowd(relay.endpoint());
  crowd.join(100, 1s);
  const std::size_t before = crowd.tally().playing;
  relay.start_measuring();
  crowd.join(newcomers, span);
  const double share = crowd.least_share_of_frames(2s);
  Crowd::Tally tally = crowd.tally();
  return {tally.playing - before, tally.refused[protocol::Reason::server_full], tally.waiting,
          relay.stop().sealed_on_time_share, share};
}

}  // namespace forestep::lab
