#include "tools/lab/load/load.hpp"

#include <fmt/format.h>

#include "client/sandbox/sandbox.hpp"
#include "client/session/room_browser.hpp"
#include "shared/net/socket_client.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/secure/secure_connection.hpp"
#include "tools/lab/common/standard_walk.hpp"
#include "tools/lab/load/bare_loops.hpp"
#include "tools/lab/load/crowd.hpp"
#include "tools/lab/load/load_client.hpp"
#include "tools/lab/load/relay_load.hpp"

namespace forestep::lab {
namespace {

using namespace std::chrono_literals;
using Rows = std::vector<Measurement>;

/// A relay and one room of restless clients at a time, in virtual time and with nothing between them.
class LoadRoom final : net::Outbox {
 public:
  /// Returns the most that the heap held meanwhile.
  std::size_t play(Duration length) {
    const std::string name = std::to_string(first_peer_);
    for (std::uint32_t seat = 0; seat < max_seats; ++seat) {
      clients_.emplace_back(name, true, first_peer_ + seat);
      relay_.connected(net::PeerId{first_peer_ + seat}, net::Address{first_peer_ + seat}, now_);
    }
    std::size_t most_bytes = 0;
    for (const Time end = now_ + length; now_ < end; now_ += 1667us) {
      for (std::uint32_t seat = 0; seat < max_seats; ++seat) {
        if (const std::optional<Bytes> datagram = clients_[seat].next_datagram(now_))
          relay_.received(net::PeerId{first_peer_ + seat}, *datagram, now_);
      }
      relay_.tick(now_);
      if (now_ % 1s < 1667us) most_bytes = std::max(most_bytes, os::heap_bytes().value_or(0));
    }
    for (std::uint32_t seat = 0; seat < max_seats; ++seat)
      relay_.received(net::PeerId{first_peer_ + seat}, protocol::encode(protocol::Goodbye{}), now_);
    if (end_of_frame(clients_.front().frames_received()) < length - 1s || relay_.room_count() != 0)
      throw std::runtime_error("a simulated match did not run its course");
    clients_.clear();
    first_peer_ += max_seats;
    return most_bytes;
  }

 private:
  void send(net::PeerId peer, ByteView datagram) override {
    clients_[static_cast<std::uint32_t>(peer) - first_peer_].receive(datagram, now_);
  }
  void close(net::PeerId /*peer*/) override {}

  relay::Relay relay_{{.players = max_seats, .content = {0}}, *this};
  std::vector<LoadClient> clients_;
  std::uint32_t first_peer_ = 0;
  Time now_{0};
};

double kilobytes(std::size_t bytes) {
  return static_cast<double>(bytes) / 1000;
}

Rows memory_rows(const LoadPlan& plan) {
  if (os::heap_bytes().value_or(0) == 0) return {};
  constexpr Duration short_match = 5s;
  LoadRoom room;
  const std::size_t empty = *os::heap_bytes();
  const std::size_t fullest = room.play(plan.room_age);
  // The allocator's own caches count as used, so they are filled first.
  for (int match = 0; match < 100; ++match) room.play(short_match);
  const std::size_t before = *os::heap_bytes();
  for (int match = 0; match < plan.matches; ++match) room.play(short_match);
  return {{fmt::format("a room of {} minutes", plan.room_age.count()), "KB", kilobytes(fullest - empty), 4000,
           "the limit", Measurement::Bound::at_most, 1},
          {fmt::format("heap after {} more matches", plan.matches), "KB", kilobytes(*os::heap_bytes()),
           kilobytes(before), "after 100", Measurement::Bound::at_most, 1.01}};
}

Rows traffic_rows() {
  constexpr Duration span = 60s;
  std::vector<sandbox::PlayerSetup> setups(
      max_seats, {{.tuning = {.link = net::link_profile("mobile")}, .all_modes = false}});
  for (std::size_t seat = 0; seat < max_seats; ++seat) setups[seat].input = shaking_stick(seat + 1);
  sandbox::Sandbox match(content::gather_bundle("field", os::asset_directory(), os::read_file), 1, setups);
  // Counters and times take more bytes late in a match.
  match.run_for(10min);
  for (std::size_t seat = 0; seat < max_seats; ++seat)
    match.player(seat).line.sent_up = match.player(seat).line.sent_down = {};
  match.run_for(span);
  double down = 0;
  double up = 0;
  for (std::size_t seat = 0; seat < max_seats; ++seat) {
    down = std::max(down, kilobytes(match.player(seat).line.sent_down.bytes) / (span / 1s));
    up = std::max(up, kilobytes(match.player(seat).line.sent_up.bytes) / (span / 1s));
  }
  return {{"traffic down", "KB/s", down, 6.5, "the limit", Measurement::Bound::at_most, 1},
          {"traffic up", "KB/s", up, 6, "the limit", Measurement::Bound::at_most, 1}};
}

std::vector<ReportTable::Cell> socket_row(std::string name, std::size_t players, const ServerLoad& load) {
  const Datagrams& rates = load.datagrams;
  return {std::move(name), static_cast<double>(players), 100 * load.core_share, rates.count_in,
          rates.count_out, rates.bytes_in / 1000,        rates.bytes_out / 1000};
}

std::vector<ReportTable::Cell> rush_row(std::string name, const Rush& rush) {
  return {std::move(name),
          static_cast<double>(rush.playing),
          static_cast<double>(rush.told_full),
          static_cast<double>(rush.waiting),
          100 * rush.sealed_on_time_share,
          100 * rush.least_share_of_frames};
}

double rooms_listed(const net::Endpoint& server) {
  net::SocketClient socket(server, 0);
  secure::SecureConnection connection(socket, server.key);
  session::RoomBrowser browser(connection);
  for (; !browser.list() && browser.failure().empty(); os::sleep_for(5ms)) browser.service(os::now());
  return browser.list().value_or(protocol::RoomList{}).total;
}

}  // namespace

Report load_report(const LoadPlan& plan) {
  using Bound = Measurement::Bound;
  constexpr std::size_t steps = 12;
  std::size_t done = 0;
  const auto step = [&](auto result) {
    plan.progress(++done, steps);
    return result;
  };
  // First, while the heap holds little else.
  const Rows memory = step(memory_rows(plan));
  const auto in_whole_rooms = [](std::size_t players) { return players / max_seats * max_seats; };
  const std::size_t many = in_whole_rooms(plan.players);
  const std::size_t few = in_whole_rooms(many / 10);
  const ServerLoad light = step(measure_relay(few, plan.span));
  ReportTable sockets{"sockets",
                      {{"server"},
                       {"players"},
                       {"core_pct", 1},
                       {"datagrams_in"},
                       {"datagrams_out"},
                       {"kilobytes_in"},
                       {"kilobytes_out"}},
                      {socket_row("relay", few, light)}};
  Rows rows;
  ServerLoad busy;
  for (const std::size_t players : {in_whole_rooms(many / 2), many}) {
    busy = step(measure_relay(players, plan.span));
    const ServerLoad udp = step(measure_bare_udp(busy.datagrams, plan.span));
    const ServerLoad enet = step(measure_bare_enet(players, busy.datagrams, plan.span));
    rows.push_back({fmt::format("CPU for {} players", players), "% of a core", 100 * busy.core_share,
                    100 * udp.core_share, "a bare UDP loop", Bound::at_most, 2});
    rows.push_back({fmt::format("CPU for {}, beside ENet", players), "% of a core", 100 * busy.core_share,
                    100 * enet.core_share, "a bare, encrypted ENet loop", Bound::at_most, 1.25});
    sockets.rows.insert(sockets.rows.end(),
                        {socket_row("relay", players, busy), socket_row("bare loop", players, udp),
                         socket_row("bare ENet loop", players, enet)});
  }
  const ServerLoad idle = step(measure_relay(0, plan.span / 2));
  const Rush storm = step(measure_rush(many, 5s));
  const Rush overload = step(measure_rush(many, 10s, 3));

  const double busy_us = 1e6 * busy.core_share / static_cast<double>(many);
  const double light_us = 1e6 * light.core_share / static_cast<double>(few);
  const auto crowd_of = [&](bool is_many) { return fmt::format("{} players", is_many ? many : few); };
  const auto on_time = [](std::string name, double share) {
    return Measurement{std::move(name), "%", 100 * share, 100, "all frames", Bound::at_least, 0.99};
  };
  const Rows others{
      on_time("frames sealed within 5 ms", busy.sealed_on_time_share),
      on_time(fmt::format("the same while {} join in 5 s", many), storm.sealed_on_time_share),
      {"of whom got in", "players", static_cast<double>(storm.playing), static_cast<double>(many), "all",
       Bound::at_least, 1},
      on_time("the same on a core too slow for them", overload.sealed_on_time_share),
      {"CPU a player, of " + crowd_of(busy_us > light_us), "us/s", std::max(busy_us, light_us),
       std::min(busy_us, light_us), crowd_of(busy_us <= light_us), Bound::at_most, 1.3},
      {"CPU when idle", "% of a core", 100 * idle.core_share, 100, "a core", Bound::at_most, 0.01}};
  for (const Rows& more : {others, memory, step(traffic_rows())})
    rows.insert(rows.end(), more.begin(), more.end());
  return {
      speed_table(rows),
      sockets,
      {"rushes",
       {{"core"}, {"playing"}, {"told_full"}, {"waiting"}, {"sealed_in_5_ms_pct", 2}, {"least_frames_pct"}},
       {rush_row("this one", storm), rush_row("a third as fast", overload)}}};
}

Report remote_load_report(const net::Endpoint& server, const LoadPlan& plan) {
  Crowd crowd(server);
  const Time began = os::now();
  crowd.join(plan.players, plan.join_span);
  const double share = crowd.least_share_of_frames(plan.span);
  const Crowd::Tally tally = crowd.tally();
  const double listed = rooms_listed(server);
  crowd.leave();
  const double rooms = static_cast<double>(tally.playing) / static_cast<double>(crowd.room_size());
  ReportTable refusals{"refusals", {{"players"}, {"reason"}}};
  for (const auto& [reason, count] : tally.refused)
    refusals.rows.push_back({static_cast<double>(count), protocol::explain({reason})});
  return {
      {"server",
       {{"playing"}, {"waiting"}, {"rooms"}, {"rooms_listed"}, {"rooms_per_second", 1}, {"least_frames_pct"}},
       {{static_cast<double>(tally.playing), static_cast<double>(tally.waiting), rooms, listed,
         rooms > 0 ? rooms / Seconds(tally.last_started_at - began).count() : 0, 100 * share}}},
      refusals};
}

}  // namespace forestep::lab
