#include "server/relay/world_sync.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/core/hash.hpp"

namespace forestep::relay {
namespace {

using Need = Resync::Need;

/// Up to here a client catches up from the frames, which keeps its own replay in one piece.
constexpr FrameNumber max_frames_behind = protocol::max_absence / std::chrono::seconds{1} * frames_per_second;

}  // namespace

WorldSync::WorldSync(std::vector<std::string> names, const FrameLog& frames,
                     const std::optional<protocol::Snapshot>& opening, Counters& counters, LogSink log)
    : names_(std::move(names)),
      frames_(frames),
      counters_(counters),
      log_(std::move(log)),
      vote_(frames.base()),
      settled_through_(frames.base()) {
  verdict_.compared_through = frames.base();
  if (!opening) return;
  opening_ = std::make_shared<ConfirmedWorld>(
      ConfirmedWorld{*opening, static_cast<protocol::ShortHash>(hash_bytes(opening->world))});
}

void WorldSync::receive(Seat seat, const protocol::Report& report, Time now) {
  if (const std::optional<FrameNumber> frame = resync(seat).receive(report, now)) {
    if (vote_.is_barred(seat)) {
      const std::string& name = names_[index_of(seat)];
      const std::string source = *frame > 0 ? fmt::format("the snapshot of frame {}", *frame) : "the frames";
      log_({.kind = "repaired",
            .sentence = fmt::format("'{}' is repaired, from {}", name, source),
            .player = name,
            .frame = frame});
    }
    vote_.readmit(seat, *frame);
  }
  // A report that was overtaken tells of a world that the client has dropped.
  if (resync(seat).is_current(report)) vote_.report(seat, report.first_hashed, report.hashes, frames_.last());
}

void WorldSync::receive(SpectatorWorld& spectator, const protocol::Report& report, Time now) const {
  Resync& resync = spectator.resync;
  protocol::Verdict& verdict = spectator.verdict;
  if (const std::optional<FrameNumber> frame = resync.receive(report, now)) verdict.compared_through = *frame;
  FrameNumber next = report.first_hashed;
  for (const protocol::ShortHash hash : report.hashes) {
    const FrameNumber frame = next++;
    if (frame > vote_.closed_through() || !resync.is_current(report)) return;
    if (frame <= verdict.compared_through) continue;
    verdict.compared_through = frame;
    const HashVote::Outcome outcome = vote_.outcome(frame);
    if (outcome.seats == 0) continue;
    if (outcome.hash == hash) {
      verdict.repaired = verdict.desyncs > 0;
      continue;
    }
    const bool is_new = !verdict.is_apart();
    if (is_new) verdict = {frame, verdict.desyncs + 1, frame};
    // Only the first, or false hashes could fill the log.
    if (is_new && verdict.desyncs == 1) {
      log_({.kind = "spectator_desync",
            .sentence = fmt::format("desync: spectator '{}' differs from the players after frame {}",
                                    spectator.name, frame),
            .severity = Severity::warning,
            .player = spectator.name,
            .frame = frame});
    }
    if (outcome.is_confirmed()) {
      resync.ask(Need::repair, now);
    } else if (is_new && ++spectator.reruns <= max_reruns) {
      resync.ask(Need::from_start, now);  // one player's word confirms no snapshot
    }
  }
}

protocol::Status WorldSync::SpectatorWorld::status() const {
  const FrameNumber checked = resync.is_under_way() ? 0 : verdict.compared_through;
  return {.hashed_through = checked, .agreed_through = verdict.is_apart() ? 0 : checked, .verdict = verdict};
}

void WorldSync::note_first_input(Resync& client, FrameNumber frames_received, FrameNumber last,
                                 Time now) const {
  if (opening_ && frames_received <= frames_.base()) {
    client.ask(Need::from_start, now);
  } else if (last > frames_received + max_frames_behind) {
    client.ask(Need::shortcut, now);
  }
}

void WorldSync::count(protocol::Seats voters, protocol::Seats contenders, protocol::Recorder* recorder,
                      Time now) {
  voters_ = voters;
  const FrameNumber last = frames_.last();
  vote_.count(voters, last - std::min(last, HashVote::patience_frames));
  for (const HashVote::Desync& desync : vote_.take_desyncs()) handle_desync(desync, now);
  verdict_.compared_through = vote_.closed_through();
  settle_hashes(contenders, recorder);
  verdict_.repaired = verdict_.desyncs > 0;
  for (std::size_t index = 0; index < names_.size() && verdict_.repaired; ++index) {
    const auto seat = static_cast<Seat>(index);
    const bool matters = voters[index] && (verdict_.odd_seats == 0 || verdict_.blames(seat));
    verdict_.repaired = !matters || !vote_.is_barred(seat);
  }
}

void WorldSync::serve(Resync& client, FrameNumber last, Time now) {
  const Need need = client.unmet_need();
  if (need == Need::none) return;
  if (need != Need::from_start) {
    // No new snapshot is old enough for a spectator who is kept behind.
    const bool is_delayed = last < frames_.last();
    const auto& world = snapshots_.latest;
    if (world && world->snapshot.frame <= last &&
        (is_delayed || last - world->snapshot.frame < SnapshotStore::fresh_frames))
      return client.offer(++offers_made_, world);
    if (!is_delayed && !client.has_waited_enough(now) && snapshots_.fetch(vote_, voters_, last, now)) return;
  }
  need == Need::shortcut ? client.cancel() : client.offer(++offers_made_, opening_);
}

protocol::Status WorldSync::status_for(Seat seat, Time now) const {
  const FrameNumber reported = vote_.reported_through(seat);
  protocol::Verdict verdict = verdict_;
  verdict.repaired = verdict.repaired && !vote_.is_barred(seat);
  return {.hashed_through = reported,
          .agreed_through = vote_.is_barred(seat) ? 0 : std::min(reported, settled_through_),
          .verdict = verdict,
          .request = snapshots_.request_for(seat, now)};
}

/// A replay cannot take a hash back, so one player's word waits for whoever may yet contradict it.
void WorldSync::settle_hashes(protocol::Seats contenders, protocol::Recorder* recorder) {
  for (; settled_through_ < vote_.closed_through(); ++settled_through_) {
    const FrameNumber frame = settled_through_ + 1;
    const HashVote::Outcome outcome = vote_.outcome(frame);
    const protocol::Seats doubters =
        frame <= vote_.confirmed_through() ? protocol::Seats() : contenders & ~protocol::Seats(outcome.seats);
    for (std::size_t index = 0; index < names_.size(); ++index) {
      const auto seat = static_cast<Seat>(index);
      if (doubters[index] && (vote_.is_barred(seat) || vote_.reported_through(seat) < frame)) return;
    }
    if (recorder != nullptr && outcome.seats != 0 && doubters.none()) recorder->add_hash(frame, outcome.hash);
  }
}

void WorldSync::handle_desync(const HashVote::Desync& desync, Time now) {
  ++counters_.desyncs;
  verdict_ = {verdict_.compared_through, verdict_.desyncs + 1, desync.frame,
              static_cast<std::uint16_t>(desync.odd.to_ulong())};
  const bool reruns = desync.odd.none() && ++reruns_ <= max_reruns;
  const std::string blame =
      desync.odd.any() ? "the majority outvotes " + names_of(desync.odd)
                       : fmt::format("there is no majority, so the relay cannot tell who is wrong; {}",
                                     reruns ? "all run the frames again" : "the worlds stay apart");
  LogEvent event{.kind = "desync",
                 .sentence = fmt::format("desync: the worlds differ after frame {}; {}", desync.frame, blame),
                 .severity = Severity::warning,
                 .frame = desync.frame,
                 .reason = desync.odd.any() ? "outvoted" : "no_majority"};
  for (std::size_t seat = 0; seat < names_.size(); ++seat) {
    if (reruns || desync.odd[seat]) resyncs_[seat].ask(reruns ? Need::from_start : Need::repair, now);
    if (desync.odd[seat]) event.outvoted.push_back(names_[seat]);
  }
  log_(std::move(event));
}

std::string WorldSync::names_of(protocol::Seats seats) const {
  std::vector<std::string> quoted;
  for (std::size_t seat = 0; seat < names_.size(); ++seat) {
    if (seats[seat]) quoted.push_back(fmt::format("'{}' (seat {})", names_[seat], seat));
  }
  return fmt::format("{}", fmt::join(quoted, " and "));
}

}  // namespace forestep::relay
