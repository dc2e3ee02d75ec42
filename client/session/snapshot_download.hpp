#pragma once

#include "shared/protocol/agreement.hpp"
#include "shared/sim/world.hpp"

namespace forestep::session {

struct Restored {
  protocol::Restore order;
  std::optional<sim::World> world;  ///< none for the match's new world
};

/// Downloads the world that the relay offers, and takes it only if it is the agreed one and fit to run.
class SnapshotDownload {
 public:
  void observe(const std::optional<protocol::Restore>& offer);

  /// False if the part is malformed.
  bool add(const protocol::SnapshotPart& part);

  /// Once for each offer, when its world is here. Throws BadInput, naming the cause, to refuse it.
  std::optional<Restored> finish(const sim::Rules& rules, std::size_t people);

  void fill(protocol::Report& report) const;
  [[nodiscard]] std::size_t progress() const { return parts_.progress(); }
  [[nodiscard]] bool is_under_way() const { return offer_.has_value(); }

 private:
  std::optional<protocol::Restore> offer_;
  protocol::PartReceiver parts_{protocol::max_snapshot_bytes};
  std::uint32_t done_ = 0;
  bool refused_ = false;
};

}  // namespace forestep::session
