#pragma once

#include <deque>

#include "shared/protocol/agreement.hpp"

namespace forestep::session {

/// The hashes of this client's worlds, for the relay's vote, and the latest of those worlds whole.
class HashHistory {
 public:
  /// Past this many unacknowledged hashes the oldest are dropped, as when a whole match is caught up with.
  static constexpr std::size_t max_unreported = 1024;

  /// Of the next frame. It keeps the world's bytes, and leaves an old buffer in their place.
  void add(protocol::ShortHash hash, Bytes& world);

  /// The frames go on from another world.
  void start_over(FrameNumber frame);

  void fill(protocol::Report& report) const;
  void observe(const protocol::Status& status);

  /// The next parts of the world that the relay asks for, if it does: no more than `most`.
  std::vector<protocol::SnapshotPart> parts_to_send(std::size_t most);

  /// This client's world of the first frame of a desync, once.
  std::optional<protocol::Snapshot> take_desync_snapshot() {
    return std::exchange(desync_snapshot_, std::nullopt);
  }

  [[nodiscard]] const protocol::Verdict& verdict() const { return verdict_; }
  [[nodiscard]] FrameNumber agreed_through() const { return agreed_through_; }

 private:
  [[nodiscard]] const Bytes* world_of(FrameNumber frame) const;
  [[nodiscard]] FrameNumber first_unreported() const {
    return last_frame_ + 1 - static_cast<FrameNumber>(hashes_.size());
  }
  void keep_desync_snapshot();

  std::vector<Bytes> worlds_{protocol::worlds_kept};  ///< by frame, round and round
  FrameNumber started_after_ = 0;
  FrameNumber last_frame_ = 0;
  std::deque<protocol::ShortHash> hashes_;  ///< not yet acknowledged
  FrameNumber agreed_through_ = 0;
  protocol::Verdict verdict_;
  bool has_heard_ = false;
  std::optional<FrameNumber> desync_frame_;
  std::optional<protocol::Snapshot> desync_snapshot_;
  std::optional<protocol::SnapshotRequest> request_;
  protocol::PartSender parts_;
};

}  // namespace forestep::session
