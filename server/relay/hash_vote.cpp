#include "server/relay/hash_vote.hpp"

namespace forestep::relay {

void HashVote::report(Seat seat, FrameNumber first, const std::vector<protocol::ShortHash>& hashes,
                      FrameNumber last_sealed) {
  FrameNumber& through = reported_through_[index_of(seat)];
  FrameNumber frame = first;
  for (const protocol::ShortHash hash : hashes) {
    if (frame++ != through + 1 || through == last_sealed) continue;
    if (++through > first_reports_.size()) first_reports_.push_back({hash, seat});
    const FirstReport& reference = first_reports_[through - 1];
    if (reference.hash != hash && (!mismatch_ || through < mismatch_->frame)) {
      mismatch_ = Mismatch{through, reference.seat, seat};
    }
  }
}

}  // namespace forestep::relay
