#pragma once

// How soon frames arrive and at what cost, and what a narrow line does after an outage.

#include <array>

#include "tools/lab/common/experiment.hpp"
#include "tools/lab/common/report.hpp"
#include "tools/lab/common/seeds.hpp"

namespace forestep::lab {

struct DeliveryPlan {
  content::Bundle bundle;
  std::vector<NamedLink> links;
  std::vector<std::uint64_t> seeds;
  double seconds = 60;
  std::size_t players = 1;  ///< all on the same kind of link; the first is measured
  bool restless = false;
};

/// For each second, with the headers of IP, UDP and ENet.
struct Flow {
  double datagrams = 0;
  double bytes = 0;
};

struct Delivery {
  std::vector<double> delays_ms;  ///< from each frame's sealing until it and all before it have arrived
  Flow down;
  Flow up;
};

Delivery measure_delivery(const DeliveryPlan& plan, const net::LinkSettings& link, std::uint64_t seed);
ReportTable delivery_table(const DeliveryPlan& plan, const Progress& progress = ignore_progress);

enum class NarrowCase : std::uint8_t {
  player,
  up,  ///< a player whose line is narrow only on the way up
  spectator,
  restart,  ///< a player who starts again late in the match, and needs the content and a snapshot
};
inline constexpr std::array<std::string_view, 4> narrow_case_names{"player", "up", "spectator", "restart"};

/// One client of a room of ten restless players is on this line, and loses it for a while.
struct NarrowLine {
  NarrowCase who = NarrowCase::player;
  double rate_kbit_s = 64;
  double queue_ms = 2000;
  Duration outage = std::chrono::seconds{3};
  double loss_pct = 0;
};

struct Recovery {
  /// From the outage's end until frames, and a player's commands, stay within 0.5 s of live. None for never.
  std::optional<Duration> back_after;

  // Of the last ten seconds:
  Duration most_behind{0};
  double down_kbit_s = 0;  ///< offered to the line
  double up_kbit_s = 0;
};

Recovery measure_recovery(const content::Bundle& bundle, const NarrowLine& line);
ReportTable narrow_table(const content::Bundle& bundle, const std::vector<NarrowLine>& lines,
                         const Progress& progress = ignore_progress);

}  // namespace forestep::lab
