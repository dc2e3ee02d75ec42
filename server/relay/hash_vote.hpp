#pragma once

#include <array>

#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// Compares each seat's world hashes with the first that was reported for the same frame.
class HashVote {
 public:
  struct Mismatch {
    FrameNumber frame = 0;
    Seat first_to_report{};
    Seat differing{};
  };

  /// Takes the hashes that continue this seat's reports, up to the last sealed frame.
  void report(Seat seat, FrameNumber first, const std::vector<protocol::ShortHash>& hashes,
              FrameNumber last_sealed);

  [[nodiscard]] FrameNumber reported_through(Seat seat) const { return reported_through_[index_of(seat)]; }

  /// The earliest so far.
  [[nodiscard]] const std::optional<Mismatch>& mismatch() const { return mismatch_; }

 private:
  struct FirstReport {
    protocol::ShortHash hash = 0;
    Seat seat{};
  };

  std::vector<FirstReport> first_reports_;
  std::array<FrameNumber, max_seats> reported_through_{};
  std::optional<Mismatch> mismatch_;
};

}  // namespace forestep::relay
