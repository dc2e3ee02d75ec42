#include "server/app/metrics.hpp"

#include <prometheus/text_serializer.h>

#include <limits>

#include "server/relay/log_event.hpp"

namespace forestep::server {
namespace {

using prometheus::MetricFamily;
using prometheus::MetricType;

double seconds_in(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

MetricFamily gauge(const char* name, const char* help, auto value) {
  return {name, help, MetricType::Gauge, {{.gauge = {static_cast<double>(value)}}}};
}

MetricFamily counter(const char* name, const char* help, auto value) {
  return {name, help, MetricType::Counter, {{.counter = {static_cast<double>(value)}}}};
}

/// Every reason is there from the start, so that a rate sees its first refusal.
MetricFamily refusals_by_reason(std::map<protocol::Reason, std::uint64_t> counts) {
  MetricFamily family{"forestep_refusals_total", "Connections that were not let in.", MetricType::Counter};
  for (std::uint8_t number = 0; !relay::name_of(protocol::Reason{number}).empty(); ++number) {
    const protocol::Reason reason{number};
    family.metric.push_back({.label = {{"reason", std::string(relay::name_of(reason))}},
                             .counter = {static_cast<double>(counts[reason])}});
  }
  return family;
}

MetricFamily lateness_histogram(const relay::SealLateness& lateness) {
  prometheus::ClientMetric::Histogram histogram{lateness.frames_within(Duration::max()),
                                                seconds_in(lateness.sum)};
  for (const Duration bound : relay::SealLateness::bounds)
    histogram.bucket.push_back({lateness.frames_within(bound), seconds_in(bound)});
  histogram.bucket.push_back({histogram.sample_count, std::numeric_limits<double>::infinity()});
  return {"forestep_seal_lateness_seconds",
          "How long after its time each frame was sealed.",
          MetricType::Histogram,
          {{.histogram = histogram}}};
}

}  // namespace

std::string metrics_page(const hosting::Reading& reading, const os::Usage& usage) {
  const relay::Occupancy& now = reading.occupancy;
  const relay::Counters& ever = reading.counters;
  std::vector<MetricFamily> families{
      gauge("forestep_rooms", "Rooms that are open.", now.rooms),
      gauge("forestep_matches", "Matches that are being played.", now.matches),
      gauge("forestep_players", "Players who are connected.", now.players),
      gauge("forestep_spectators", "Spectators who are connected.", now.spectators),
      gauge("forestep_busy_ratio",
            "The share of its one core that the relay uses; from 0.75 on it opens no room.", now.busy_share),
      gauge("forestep_draining", "1 while the server waits for its last matches to end.",
            reading.is_draining ? 1 : 0),
      counter("forestep_matches_started_total", "Matches that have started.", ever.matches_started),
      lateness_histogram(ever.seal_lateness),
      counter("forestep_frames_resent_total", "Frames sent again to a client that had not acknowledged them.",
              ever.frames_resent),
      refusals_by_reason(ever.refusals),
      counter("forestep_desyncs_total", "Times that the players' hashes differed.", ever.desyncs),
      counter("forestep_datagrams_ignored_total",
              "Datagrams that were forged, repeated, malformed or past a limit.",
              ever.datagrams_ignored + ever.datagrams_forged + ever.datagrams_repeated),
      counter("forestep_datagrams_forged_total", "Datagrams that were forged, or changed on the way.",
              ever.datagrams_forged),
      counter("forestep_datagrams_repeated_total", "Datagrams that had arrived before.",
              ever.datagrams_repeated),
      counter("process_cpu_seconds_total", "User and system CPU time.", seconds_in(usage.cpu)),
  };
  if (reading.reaches_nomad)
    families.push_back(gauge("forestep_nomad_up", "1 while Nomad answers.", *reading.reaches_nomad ? 1 : 0));
  if (usage.resident_bytes)
    families.push_back(gauge("process_resident_memory_bytes", "Resident memory.", *usage.resident_bytes));
  return prometheus::TextSerializer().Serialize(families);
}

}  // namespace forestep::server
