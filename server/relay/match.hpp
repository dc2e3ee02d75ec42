#pragma once

#include "server/relay/command_queue.hpp"
#include "server/relay/frame_log.hpp"
#include "server/relay/hash_vote.hpp"
#include "server/relay/settings.hpp"
#include "shared/net/transport.hpp"

namespace forestep::relay {

/// One match of a room. It owns time and order, and knows no rule of the game.
class Match {
 public:
  /// `peers` are in the order of the roster's seats.
  Match(protocol::Roster roster, const std::vector<net::PeerId>& peers, Time now, net::Outbox& outbox,
        Log log);

  [[nodiscard]] std::optional<Seat> seat_of(net::PeerId peer) const;

  /// Everyone has reported the end or left, so nobody can end it for another.
  [[nodiscard]] bool is_over() const;
  [[nodiscard]] bool is_empty() const;
  [[nodiscard]] bool is_out_of_time() const { return frames_.last() >= protocol::max_match_frames; }
  [[nodiscard]] FrameNumber frames_sealed() const { return frames_.last(); }

  void leave(Seat seat);

  /// False if the message asks for what no client of ours would.
  bool receive(Seat seat, const protocol::Input& input, Time now);

  /// Seals the frames that are due, waiting for nobody, and sends each player all that they lack.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  void send_roster(Seat seat);

 private:
  struct Player {
    std::optional<net::PeerId> peer;  ///< none once they have left
    CommandQueue commands;
    FrameNumber frames_received = 0;
    protocol::Echo echo;
    std::uint32_t updates_sent = 0;
    bool saw_the_end = false;
  };

  [[nodiscard]] protocol::Verdict verdict() const;
  void seal_frame();
  void send_frames(Seat seat, const protocol::Verdict& verdict, Time match_time);

  protocol::Roster roster_;
  net::Outbox& outbox_;
  Log log_;
  std::vector<Player> players_;
  Time started_at_;
  std::int64_t half_frames_done_ = 0;
  FrameLog frames_;
  HashVote hashes_;
};

}  // namespace forestep::relay
