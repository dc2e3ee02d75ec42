#pragma once

#include <memory>

#include "server/relay/frame_log.hpp"
#include "server/relay/hash_vote.hpp"

namespace forestep::relay {

/// A world that the relay passes on unread: it knows only that its hash is the agreed one.
struct ConfirmedWorld {
  protocol::Snapshot snapshot;
  protocol::ShortHash hash = 0;
  protocol::Sequences sequences{};
};

/// Fetches a recent world from the players, one of them at a time, and keeps the latest.
class SnapshotStore {
 public:
  static constexpr Duration donor_patience = std::chrono::milliseconds{1500};

  /// One is used again for this long, so that many who need a world cost the players one upload.
  static constexpr FrameNumber fresh_frames = 20 * frames_per_second;

  /// Asks the next of `donors`, unless one is at it. False if none of them has a world that another confirms.
  bool fetch(const HashVote& vote, protocol::Seats donors, FrameNumber last_sealed, Time now);

  /// False if the part is malformed, or completes a world with another hash.
  bool take(Seat seat, const protocol::SnapshotPart& part, const FrameLog& frames);

  [[nodiscard]] std::optional<protocol::SnapshotRequest> request_for(Seat seat, Time now) const;

  std::shared_ptr<const ConfirmedWorld> latest;

 private:
  struct Upload {
    FrameNumber frame = 0;
    protocol::ShortHash hash = 0;
    Time deadline{0};
    protocol::PartReceiver parts{protocol::max_snapshot_bytes};
  };

  std::size_t donor_ = max_seats - 1;
  std::optional<Upload> upload_;
};

}  // namespace forestep::relay
