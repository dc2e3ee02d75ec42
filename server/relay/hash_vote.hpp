#pragma once

#include <map>

#include "shared/protocol/agreement.hpp"

namespace forestep::relay {

/// Finds each frame's hash by majority, and who differs from it.
class HashVote {
 public:
  /// The vote on a frame waits no longer than this for the last voter.
  static constexpr FrameNumber patience_frames = 3 * frames_per_second;

  struct Outcome {
    protocol::ShortHash hash = 0;
    std::uint16_t seats = 0;  ///< a bit for each that reported it; none if nothing was agreed

    /// More than one client's word.
    [[nodiscard]] bool is_confirmed() const { return protocol::Seats(seats).count() >= 2; }
  };

  struct Desync {
    FrameNumber frame = 0;
    protocol::Seats odd;  ///< none if there is no majority
  };

  /// The first vote is on the frame after `base`.
  explicit HashVote(FrameNumber base = 0) : base_(base), confirmed_through_(base) {}

  /// Takes the hashes that are new for this seat, up to the last sealed frame.
  void report(Seat seat, FrameNumber first, const std::vector<protocol::ShortHash>& hashes,
              FrameNumber last_sealed);

  /// Closes the frames that all `voters` have reported, and those up to `overdue` that anyone has.
  void count(protocol::Seats voters, FrameNumber overdue);

  /// Those found since the last call. Who is caught in one has no vote until readmitted.
  std::vector<Desync> take_desyncs() { return std::exchange(desyncs_, {}); }

  /// The seat has a new world, as of this frame.
  void readmit(Seat seat, FrameNumber frame);

  [[nodiscard]] FrameNumber closed_through() const {
    return base_ + static_cast<FrameNumber>(outcomes_.size());
  }
  /// The latest confirmed frame. Its world came of all before it, and so vouches for those too.
  [[nodiscard]] FrameNumber confirmed_through() const { return confirmed_through_; }
  [[nodiscard]] Outcome outcome(FrameNumber frame) const;
  [[nodiscard]] FrameNumber reported_through(Seat seat) const { return reported_through_[index_of(seat)]; }
  [[nodiscard]] bool is_barred(Seat seat) const { return barred_[index_of(seat)]; }

 private:
  struct Ballots {
    std::array<protocol::ShortHash, max_seats> hashes{};
    protocol::Seats cast;
  };

  void compare_late(Seat seat, FrameNumber frame, protocol::ShortHash hash);
  Outcome tally(FrameNumber frame, const Ballots& ballots);
  void bar(FrameNumber frame, protocol::Seats odd);

  FrameNumber base_;
  FrameNumber confirmed_through_;
  std::vector<Outcome> outcomes_;
  std::map<FrameNumber, Ballots> open_;
  std::array<FrameNumber, max_seats> reported_through_{};
  protocol::Seats barred_;
  std::vector<Desync> desyncs_;
};

}  // namespace forestep::relay
