#pragma once

#include "server/relay/resync.hpp"

namespace forestep::relay {

/// Keeps the worlds of one match the same: it counts the hashes, names who is wrong, and finds them a world.
class WorldSync {
 public:
  /// With no majority everybody runs the match again, which cures a passing fault. A lasting one is left.
  static constexpr int max_reruns = 3;

  /// A spectator has no vote: its hashes are held against the players' result.
  struct SpectatorWorld {
    std::string name;
    Resync resync;
    protocol::Verdict verdict;  ///< on its own world alone
    int reruns = 0;

    [[nodiscard]] protocol::Status status() const;
  };

  /// The frames must outlive it. The match starts from `opening`, if there is one.
  WorldSync(std::vector<std::string> names, const FrameLog& frames,
            const std::optional<protocol::Snapshot>& opening, Counters& counters, LogSink log);

  void receive(Seat seat, const protocol::Report& report, Time now);
  void receive(SpectatorWorld& spectator, const protocol::Report& report, Time now) const;
  bool take(Seat seat, const protocol::SnapshotPart& part) { return snapshots_.take(seat, part, frames_); }

  /// A client speaks for the first time on its connection. It may be given frames up to `last`.
  void note_first_input(Resync& client, FrameNumber frames_received, FrameNumber last, Time now) const;

  /// Closes the votes that are due. `voters` are the players in control, and `contenders` all who have not
  /// left.
  void count(protocol::Seats voters, protocol::Seats contenders, protocol::Recorder* recorder, Time now);

  /// Makes an offer if the client needs one and a world up to frame `last` can be had.
  void serve(Resync& client, FrameNumber last, Time now);

  [[nodiscard]] Resync& resync(Seat seat) { return resyncs_[index_of(seat)]; }
  [[nodiscard]] protocol::Status status_for(Seat seat, Time now) const;

 private:
  void settle_hashes(protocol::Seats contenders, protocol::Recorder* recorder);
  void handle_desync(const HashVote::Desync& desync, Time now);
  [[nodiscard]] std::string names_of(protocol::Seats seats) const;

  std::vector<std::string> names_;
  const FrameLog& frames_;
  Counters& counters_;
  LogSink log_;
  HashVote vote_;
  SnapshotStore snapshots_;
  std::shared_ptr<const ConfirmedWorld> opening_;
  std::array<Resync, max_seats> resyncs_;
  protocol::Seats voters_;
  protocol::Verdict verdict_;
  FrameNumber settled_through_;  ///< these hashes may go into replays
  std::uint32_t offers_made_ = 0;
  int reruns_ = 0;
};

}  // namespace forestep::relay
