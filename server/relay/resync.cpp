#include "server/relay/resync.hpp"

namespace forestep::relay {

void Resync::ask(Need need, Time now) {
  if (need <= need_ || (need != Need::shortcut && repairs_ == max_repairs)) return;
  if (need != Need::shortcut) ++repairs_;
  need_ = need;
  asked_at_ = now;
  offer_.reset();
}

void Resync::offer(std::uint32_t number, std::shared_ptr<const ConfirmedWorld> world) {
  world_ = std::move(world);
  offer_ = world_ ? protocol::Restore{number, world_->snapshot.frame, world_->hash, world_->sequences}
                  : protocol::Restore{number};
  parts_ = {};
  bytes_received_ = 0;
}

std::optional<FrameNumber> Resync::receive(const protocol::Report& report, Time now) {
  if (!offer_) return std::nullopt;
  bytes_received_ = report.snapshot_received;
  if (report.restores_done != offer_->number) return std::nullopt;
  latest_taken_ = report.restores_done;
  const FrameNumber frame = std::exchange(offer_, std::nullopt)->frame;
  const Need need = std::exchange(need_, Need::none);
  world_.reset();
  if (!report.refused_restore) return frame;
  if (need != Need::shortcut) ask(Need::from_start, now);
  return std::nullopt;
}

void Resync::send_parts(FrameSender& sender, protocol::MatchNumber match, Time now, RelayContext& context) {
  constexpr std::size_t parts_at_a_time = 6;
  if (!offer_ || !world_) return;
  const Bytes& world = world_->snapshot.world;
  for (std::size_t left = std::min(parts_at_a_time, protocol::parts_left(world.size(), bytes_received_));
       left > 0 && sender.congestion().has_room(now); --left)
    sender.send(protocol::SnapshotPart{match, offer_->frame, parts_.next(world, bytes_received_, 1).front()},
                context);
}

}  // namespace forestep::relay
