#pragma once

#include "server/relay/frame_sender.hpp"
#include "server/relay/snapshot_store.hpp"

namespace forestep::relay {

/// Replaces one client's world: the need arises, a snapshot is offered, and the client answers.
class Resync {
 public:
  /// It waits this long for a snapshot. Then the frames must do.
  static constexpr Duration patience = 2 * SnapshotStore::donor_patience;

  /// A client whose world goes wrong more often than this is left as it is.
  static constexpr int max_repairs = 10;

  enum class Need : std::uint8_t {
    none,
    shortcut,    ///< its world is sound, but far behind
    repair,      ///< its world is wrong
    from_start,  ///< its world is wrong, and no snapshot will do
  };

  void ask(Need need, Time now);

  /// A null world is the match's new one.
  void offer(std::uint32_t number, std::shared_ptr<const ConfirmedWorld> world);

  /// Time in which the client could not have been served does not count against `patience`.
  void wait_from(Time now) { asked_at_ = now; }
  void cancel() { need_ = Need::none; }

  /// The frame of the offered world, if the report says that the client has taken it.
  std::optional<FrameNumber> receive(const protocol::Report& report, Time now);

  /// Whether the report tells of the world that the client has now.
  [[nodiscard]] bool is_current(const protocol::Report& report) const {
    return !is_under_way() && report.restores_done >= latest_taken_;
  }

  /// The client may have been restarted, and count afresh.
  void forget_answers() { latest_taken_ = 0; }

  /// The next parts of the offered snapshot, as far as the link has room.
  void send_parts(FrameSender& sender, protocol::MatchNumber match, Time now, RelayContext& context);

  /// `none` once an offer is made.
  [[nodiscard]] Need unmet_need() const { return offer_ ? Need::none : need_; }
  [[nodiscard]] bool has_waited_enough(Time now) const { return now - asked_at_ >= patience; }
  /// Frames for a world that is about to be dropped would only be in the snapshot's way.
  [[nodiscard]] bool holds_frames() const { return need_ == Need::shortcut; }
  [[nodiscard]] bool is_under_way() const { return need_ != Need::none; }
  [[nodiscard]] const std::optional<protocol::Restore>& offered() const { return offer_; }

 private:
  Need need_ = Need::none;
  Time asked_at_{0};
  int repairs_ = 0;
  std::uint32_t latest_taken_ = 0;
  std::optional<protocol::Restore> offer_;
  std::shared_ptr<const ConfirmedWorld> world_;
  protocol::PartSender parts_;
  std::uint32_t bytes_received_ = 0;
};

}  // namespace forestep::relay
