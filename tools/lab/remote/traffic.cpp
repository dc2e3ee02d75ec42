#include "client/sandbox/sandbox.hpp"
#include "tools/lab/remote/remote.hpp"

namespace forestep::lab {
namespace {

/// For one player, each second.
struct Load {
  double packets_in = 0;
  double packets_out = 0;
  double bytes_in = 0;
  double bytes_out = 0;
};

/// Counted in a full room. Rooms share nothing, so more players cost in proportion.
Load relay_load(const Conditions& conditions) {
  const std::uint64_t seed = conditions.seeds.front();
  std::vector<sandbox::PlayerSetup> setups(max_seats, {{.tuning = conditions.tuning, .all_modes = false}});
  for (std::size_t seat = 0; seat < setups.size(); ++seat)
    setups[seat].input = sandbox::playing(conditions.script_for(seed + seat));
  sandbox::Sandbox match(conditions.bundle, seed, setups);
  for (std::size_t seat = 0; seat < setups.size(); ++seat) {
    match.player(seat).line.sent_up = match.player(seat).line.sent_down = {};
  }
  const auto span = std::chrono::duration<double>(std::max(conditions.style.seconds, 1.0));
  match.run_for(std::chrono::round<Duration>(span));

  Load load;
  const auto share = [&](std::uint64_t count) {
    return static_cast<double>(count) / span.count() / max_seats;
  };
  for (std::size_t seat = 0; seat < setups.size(); ++seat) {
    const net::VirtualNetwork::Line& line = match.player(seat).line;
    load.packets_in += share(line.sent_up.packets);
    load.packets_out += share(line.sent_down.packets);
    load.bytes_in += share(line.sent_up.bytes);
    load.bytes_out += share(line.sent_down.bytes);
  }
  return load;
}

/// Each position goes on at once, in a packet of its own, to the ten players who see that hero.
Load forwarding_load(double positions_per_second) {
  const double bytes = positions_per_second * (StateFeed::sample_bytes + net::header_bytes);
  return {positions_per_second, positions_per_second * max_seats, bytes, bytes * max_seats};
}

}  // namespace

ReportTable traffic_table(const Conditions& conditions, double positions_per_second) {
  ReportTable table{
      "server_traffic_per_second",
      {{"players"}, {"scheme"}, {"packets_in"}, {"packets_out"}, {"kilobytes_in"}, {"kilobytes_out"}}};
  const std::array<std::pair<std::string, Load>, 2> schemes{
      {{"forwarding positions", forwarding_load(positions_per_second)},
       {"relaying commands", relay_load(conditions)}}};
  for (const double players : {10, 100, 1000}) {
    for (const auto& [name, load] : schemes) {
      table.rows.push_back({players, name, players * load.packets_in, players * load.packets_out,
                            players * load.bytes_in / 1000, players * load.bytes_out / 1000});
    }
  }
  return table;
}

}  // namespace forestep::lab
