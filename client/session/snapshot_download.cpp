#include "client/session/snapshot_download.hpp"

#include "shared/core/bad_input.hpp"
#include "shared/core/hash.hpp"
#include "shared/sim/snapshot.hpp"

namespace forestep::session {

void SnapshotDownload::observe(const std::optional<protocol::Restore>& offer) {
  if (offer && offer_ && offer->number == offer_->number) return;
  offer_ = offer && offer->number > done_ ? offer : std::nullopt;
  parts_ = protocol::PartReceiver(protocol::max_snapshot_bytes);
}

bool SnapshotDownload::add(const protocol::SnapshotPart& part) {
  return !offer_ || part.frame != offer_->frame || parts_.add(part.part);
}

std::optional<Restored> SnapshotDownload::finish(const sim::Rules& rules, std::size_t people) {
  if (!offer_ || (offer_->hash && !parts_.is_complete())) return std::nullopt;
  Restored restored{*std::exchange(offer_, std::nullopt)};
  const protocol::Restore& order = restored.order;
  done_ = order.number;
  refused_ = true;
  if (order.hash) {
    if (static_cast<protocol::ShortHash>(hash_bytes(parts_.bytes())) != *order.hash)
      throw BadInput("its hash is not the agreed one");
    restored.world = sim::read_snapshot(parts_.bytes(), rules);
    if (restored.world->heroes.size() < people) throw BadInput("it has too few heroes");
  }
  if (order.frame != (restored.world ? restored.world->frame : 0) || order.frame > protocol::max_match_frames)
    throw BadInput("it is of another frame");
  refused_ = false;
  return restored;
}

void SnapshotDownload::fill(protocol::Report& report) const {
  report.restores_done = done_;
  report.refused_restore = refused_;
  report.snapshot_received = offer_ ? parts_.received() : 0;
}

}  // namespace forestep::session
