#pragma once

#include "server/relay/command_queue.hpp"
#include "server/relay/frame_log.hpp"
#include "server/relay/hash_vote.hpp"
#include "server/relay/settings.hpp"
#include "shared/net/transport.hpp"

namespace forestep::relay {

/// The players of one match. It owns time and order, and knows no rule of the game.
class Room {
 public:
  Room(std::string name, const Settings& settings, net::Outbox& outbox);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool has_space() const { return players_.size() < settings_.players; }
  [[nodiscard]] bool has_started() const { return started_at_.has_value(); }
  [[nodiscard]] bool is_empty() const;
  [[nodiscard]] bool is_out_of_time() const { return frames_.last() >= protocol::max_match_frames; }
  [[nodiscard]] FrameNumber frames_sealed() const { return frames_.last(); }

  void join(net::PeerId peer, const std::string& player_name);
  void leave(net::PeerId peer, std::string_view why);

  void receive(net::PeerId peer, const protocol::Hello& hello, Time now);

  /// False if the message asks for what no client of ours would.
  bool receive(net::PeerId peer, const protocol::Input& input, Time now);

  /// Seals the frames that are due, waiting for nobody, and sends each player all that they lack.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

 private:
  struct Player {
    std::optional<net::PeerId> peer;  ///< none once they have left
    std::string name;
    bool ready = false;
    CommandQueue commands;
    FrameNumber frames_received = 0;
    protocol::Echo echo;
    std::uint32_t updates_sent = 0;
  };

  [[nodiscard]] Seat seat_of(net::PeerId peer) const;
  [[nodiscard]] protocol::Verdict verdict() const;
  void seal_frame();
  void send_roster(Seat seat);
  void send_content(net::PeerId peer, std::size_t bytes_received);
  void send_frames(Seat seat, const protocol::Verdict& verdict, Time match_time);
  void log(Severity severity, const std::string& what) const;

  std::string name_;
  const Settings& settings_;
  net::Outbox& outbox_;
  std::vector<Player> players_;
  std::optional<Time> started_at_;
  std::int64_t half_frames_done_ = 0;
  FrameLog frames_;
  HashVote hashes_;
};

}  // namespace forestep::relay
