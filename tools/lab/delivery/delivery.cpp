#include "tools/lab/delivery/delivery.hpp"

#include "client/presentation/percentile.hpp"
#include "client/sandbox/sandbox.hpp"

namespace forestep::lab {
namespace {

using namespace std::chrono_literals;
using sandbox::Sandbox;

double seconds_in(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

Flow flow_of(const net::Traffic& traffic, Duration span) {
  return {static_cast<double>(traffic.packets) / seconds_in(span),
          static_cast<double>(traffic.bytes) / seconds_in(span)};
}

FrameNumber frames_sealed_in(Sandbox& match) {
  return static_cast<FrameNumber>(match.relay().counters().seal_lateness.frames_within(Duration::max()));
}

/// The age of the oldest frame that the client lacks, or of its oldest command that no frame has brought
/// back.
Duration time_behind(Sandbox& match, std::size_t index) {
  const session::Session& session = match.player(index).game.session;
  const auto frames =
      std::chrono::ceil<Duration>(end_of_frame(frames_sealed_in(match) - session.frames.received_through()));
  const auto& commands = session.commands.unconfirmed();
  return commands.empty() ? frames : std::max(frames, match.now() - commands.front().sent_at);
}

}  // namespace

Delivery measure_delivery(const DeliveryPlan& plan, const net::LinkSettings& link, std::uint64_t seed) {
  std::vector<sandbox::PlayerSetup> setups(plan.players, {{.tuning = {.link = link}, .all_modes = false}});
  for (std::size_t seat = 0; seat < setups.size(); ++seat) {
    const WalkStyle keys{.seconds = plan.seconds + 10, .skills = false};
    setups[seat].input =
        plan.restless ? shaking_stick(seed + seat) : sandbox::playing(standard_walk(seed + seat, keys));
  }
  Sandbox match(plan.bundle, seed, setups);
  Sandbox::Player& player = match.player(0);
  player.line.sent_up = player.line.sent_down = {};

  Delivery delivery;
  const auto span = std::chrono::round<Duration>(plan.seconds * 1s);
  const FrameNumber before = frames_sealed_in(match);
  std::vector<Time> sealed_at;
  for (const Time end = match.now() + span; match.now() < end;) {
    match.run_for(1ms);
    sealed_at.resize(frames_sealed_in(match) - before, match.now());
    while (before + delivery.delays_ms.size() < player.game.session.frames.received_through())
      delivery.delays_ms.push_back(1000 * seconds_in(match.now() - sealed_at[delivery.delays_ms.size()]));
  }
  // A link that never recovers must not look good for having delivered nothing.
  for (std::size_t index = delivery.delays_ms.size(); index < sealed_at.size(); ++index) {
    const Duration waited = match.now() - sealed_at[index];
    if (waited > 1s) delivery.delays_ms.push_back(1000 * seconds_in(waited));
  }
  delivery.down = flow_of(player.line.sent_down, span);
  delivery.up = flow_of(player.line.sent_up, span);
  return delivery;
}

ReportTable delivery_table(const DeliveryPlan& plan, const Progress& progress) {
  ReportTable table{"frames",
                    {{"link"},
                     {"median_ms"},
                     {"p99_ms"},
                     {"worst_ms"},
                     {"datagrams_down", 1},
                     {"datagrams_up", 1},
                     {"bytes_down"},
                     {"bytes_up"}}};
  for (const NamedLink& link : plan.links) {
    const std::vector<Delivery> runs = for_each_seed(
        plan.seeds, [&](std::uint64_t seed) { return measure_delivery(plan, link.settings, seed); });
    std::vector<double> delays_ms;
    for (const Delivery& run : runs)
      delays_ms.insert(delays_ms.end(), run.delays_ms.begin(), run.delays_ms.end());
    const auto delay = [&](double share) { return presentation::percentile(delays_ms, share); };
    const auto mean = [&](Flow Delivery::*way, double Flow::*measure) {
      double sum = 0;
      for (const Delivery& run : runs) sum += (run.*way).*measure;
      return sum / static_cast<double>(runs.size());
    };
    table.rows.push_back({link.name, delay(0.5), delay(0.99), delay(1),
                          mean(&Delivery::down, &Flow::datagrams), mean(&Delivery::up, &Flow::datagrams),
                          mean(&Delivery::down, &Flow::bytes), mean(&Delivery::up, &Flow::bytes)});
    progress(table.rows.size(), plan.links.size());
  }
  return table;
}

Recovery measure_recovery(const content::Bundle& bundle, const NarrowLine& line) {
  constexpr Duration live = 500ms;
  constexpr Duration time_to_recover = 20s;
  constexpr Duration settled_span = 10s;

  std::vector<sandbox::PlayerSetup> setups(
      max_seats, {{.tuning = {.link = net::link_profile("broadband")}, .all_modes = false}});
  for (std::size_t seat = 0; seat < max_seats; ++seat) setups[seat].input = shaking_stick(seat + 1);
  net::LinkSettings narrow = net::link_profile("narrow");
  for (net::LinkWay* way : {&narrow.up, &narrow.down}) {
    way->rate_kbit_s = line.rate_kbit_s;
    way->queue_ms = line.queue_ms;
    way->loss_pct = line.loss_pct;
  }
  if (line.who == NarrowCase::up) narrow.down = net::link_profile("broadband").down;

  const bool spectates = line.who == NarrowCase::spectator;
  const std::size_t index = spectates ? max_seats : 0;
  if (!spectates) setups[index].choices.tuning.link = narrow;
  Sandbox match(bundle, 1, setups);
  if (spectates) match.add({.choices = {.tuning = {.link = narrow}, .all_modes = false}, .spectates = true});
  match.run_for(line.who == NarrowCase::restart ? protocol::max_absence : 10s);

  net::LinkSettings& link = match.player(index).game.choices.tuning.link;
  link.up.loss_pct = link.down.loss_pct = 100;
  match.run_for(line.outage);
  link = narrow;
  if (line.who == NarrowCase::restart) match.restart(index);

  Recovery recovery;
  const Time restored_at = match.now();
  Time behind_at = restored_at;
  const auto watch_for = [&](Duration span) {
    recovery.most_behind = {};
    match.player(index).line.sent_up = match.player(index).line.sent_down = {};
    for (const Time end = match.now() + span; match.now() < end;) {
      match.run_for(20ms);
      const Duration behind = time_behind(match, index);
      recovery.most_behind = std::max(recovery.most_behind, behind);
      if (behind > live) behind_at = match.now();
    }
  };
  watch_for(time_to_recover);
  watch_for(settled_span);
  if (recovery.most_behind <= live) recovery.back_after = behind_at - restored_at;
  recovery.down_kbit_s = flow_of(match.player(index).line.sent_down, settled_span).bytes * 8 / 1000;
  recovery.up_kbit_s = flow_of(match.player(index).line.sent_up, settled_span).bytes * 8 / 1000;
  return recovery;
}

ReportTable narrow_table(const content::Bundle& bundle, const std::vector<NarrowLine>& lines,
                         const Progress& progress) {
  ReportTable table{"narrow",
                    {{"case"},
                     {"line_kbit_s"},
                     {"back_after_s", 1},
                     {"then_behind_s", 2},
                     {"offered_down_kbit_s"},
                     {"offered_up_kbit_s"}}};
  for (const NarrowLine& line : lines) {
    const Recovery recovery = measure_recovery(bundle, line);
    ReportTable::Cell back_after;
    if (recovery.back_after) back_after = seconds_in(*recovery.back_after);
    table.rows.push_back({std::string(narrow_case_names[static_cast<std::size_t>(line.who)]),
                          line.rate_kbit_s, back_after, seconds_in(recovery.most_behind),
                          recovery.down_kbit_s, recovery.up_kbit_s});
    progress(table.rows.size(), lines.size());
  }
  return table;
}

}  // namespace forestep::lab
