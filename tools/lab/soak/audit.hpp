#pragma once

#include <map>

#include "client/view/picture.hpp"

namespace forestep::lab {

/// Compares what each client of a match sent and saw with what the relay sealed. The first fault is kept.
class SoakAudit {
 public:
  /// For the relay. The audit must outlive it.
  std::unique_ptr<protocol::Recorder> recorder();

  /// A spectator has no seat. A `spoiled` world is expected to differ.
  void see(std::optional<Seat> seat, const view::Picture& picture, bool is_spoiled);

  /// What that client had sent but the relay had not accepted may be gone.
  void note_restart(Seat seat);

  /// Once the match has been quiet for a while: all that was sent has run.
  void check_nothing_is_missing();

  /// Whether the own hero has been seen on its logic position since `look_for_rest`, and likewise the others.
  void look_for_rest() { is_looking_for_rest_ = true; }
  [[nodiscard]] bool has_rested(Seat seat) const { return seats_[index_of(seat)].has_rested; }

  void fail(std::string what);
  [[nodiscard]] const std::string& fault() const { return fault_; }
  [[nodiscard]] std::size_t commands_run() const;

 private:
  class Sealed;

  struct Run {
    protocol::Order order;
    FrameNumber frame = 0;
  };
  struct Stillness {
    glm::vec3 logic{0};
    Time since{0};
    FrameNumber since_frame = 0;
    bool was_in_place = false;
  };
  struct SeatRecord {
    std::vector<Run> run;                                ///< by sequence number, from 1
    std::map<protocol::Sequence, protocol::Order> sent;  ///< by the client that has the seat now
    protocol::Sequence confirmed_through = 0;
    std::array<Stillness, max_seats> stillness{};  ///< of each hero, in this client's pictures
    bool has_rested = false;
  };

  void check_commands(Seat seat, const view::Picture& picture);
  void check_rest(Seat seat, const view::Picture& picture);

  std::array<SeatRecord, max_seats> seats_;
  std::map<FrameNumber, std::uint64_t> hashes_;
  bool is_recording_ = true;  ///< the relay stops when the match is over
  bool is_looking_for_rest_ = false;
  std::string fault_;
};

}  // namespace forestep::lab
