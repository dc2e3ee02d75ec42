#include "client/session/hash_history.hpp"

#include <algorithm>

namespace forestep::session {

void HashHistory::add(protocol::ShortHash hash, Bytes& world) {
  worlds_[++last_frame_ % worlds_.size()].swap(world);
  if (hashes_.size() == max_unreported) hashes_.pop_front();
  hashes_.push_back(hash);
  keep_desync_snapshot();
}

void HashHistory::start_over(FrameNumber frame) {
  started_after_ = last_frame_ = frame;
  hashes_.clear();
  agreed_through_ = 0;
  desync_frame_.reset();
}

void HashHistory::fill(protocol::Report& report) const {
  report.first_hashed = first_unreported();
  std::copy_n(hashes_.begin(), std::min(hashes_.size(), protocol::max_hashes_per_report),
              std::back_inserter(report.hashes));
}

void HashHistory::observe(const protocol::Status& status) {
  // A client that comes to a running match had no part in its desyncs, and its world would only mislead.
  constexpr FrameNumber opening_frames = 3 * frames_per_second;
  const bool is_history =
      !std::exchange(has_heard_, true) && status.verdict.compared_through > opening_frames;
  if (status.verdict.desyncs != verdict_.desyncs && !is_history)
    desync_frame_ = status.verdict.first_mismatch;
  verdict_ = status.verdict;
  keep_desync_snapshot();
  request_ = status.request;
  // During a restore the relay's counts are of the world that is dropped.
  if (status.restore) return;
  while (!hashes_.empty() && first_unreported() <= status.hashed_through) hashes_.pop_front();
  agreed_through_ = status.agreed_through;
}

std::vector<protocol::SnapshotPart> HashHistory::parts_to_send(std::size_t most) {
  // A few for each Status, so that they never hold up this player's commands.
  constexpr std::size_t parts_at_a_time = 3;
  const std::optional<protocol::SnapshotRequest> request = std::exchange(request_, std::nullopt);
  const Bytes* world = request ? world_of(request->frame) : nullptr;
  if (world == nullptr) return {};
  std::vector<protocol::SnapshotPart> messages;
  for (protocol::Part& part : parts_.next(*world, request->received, std::min(most, parts_at_a_time)))
    messages.push_back({.frame = request->frame, .part = std::move(part)});
  return messages;
}

const Bytes* HashHistory::world_of(FrameNumber frame) const {
  const bool is_kept = frame > started_after_ && frame <= last_frame_ && last_frame_ - frame < worlds_.size();
  return is_kept ? &worlds_[frame % worlds_.size()] : nullptr;
}

void HashHistory::keep_desync_snapshot() {
  if (!desync_frame_ || *desync_frame_ > last_frame_) return;
  if (const Bytes* world = world_of(*desync_frame_)) desync_snapshot_ = {*desync_frame_, *world};
  desync_frame_.reset();
}

}  // namespace forestep::session
