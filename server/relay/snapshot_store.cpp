#include "server/relay/snapshot_store.hpp"

#include "shared/core/hash.hpp"

namespace forestep::relay {

bool SnapshotStore::fetch(const HashVote& vote, protocol::Seats donors, FrameNumber last_sealed, Time now) {
  if (upload_ && now < upload_->deadline) return true;
  upload_.reset();
  for (FrameNumber frame = vote.closed_through();
       frame > 0 && last_sealed - frame < protocol::worlds_kept / 2; --frame) {
    const HashVote::Outcome outcome = vote.outcome(frame);
    const protocol::Seats able = donors & protocol::Seats(outcome.seats);
    if (!outcome.is_confirmed() || able.none()) continue;
    do {
      donor_ = (donor_ + 1) % max_seats;
    } while (!able[donor_]);
    upload_ = Upload{frame, outcome.hash, now + donor_patience};
    return true;
  }
  return false;
}

bool SnapshotStore::take(Seat seat, const protocol::SnapshotPart& part, const FrameLog& frames) {
  if (!upload_ || index_of(seat) != donor_ || part.frame != upload_->frame) return true;  // merely late
  if (!upload_->parts.add(part.part)) return false;
  if (!upload_->parts.is_complete()) return true;
  const Upload upload = *std::exchange(upload_, std::nullopt);
  if (static_cast<protocol::ShortHash>(hash_bytes(upload.parts.bytes())) != upload.hash) return false;
  latest = std::make_shared<ConfirmedWorld>(ConfirmedWorld{
      {upload.frame, upload.parts.bytes()}, upload.hash, frames.sequences_after(upload.frame)});
  return true;
}

std::optional<protocol::SnapshotRequest> SnapshotStore::request_for(Seat seat, Time now) const {
  if (!upload_ || index_of(seat) != donor_ || now >= upload_->deadline) return std::nullopt;
  return protocol::SnapshotRequest{upload_->frame, upload_->parts.received()};
}

}  // namespace forestep::relay
