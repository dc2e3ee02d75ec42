#pragma once

#include "server/relay/command_queue.hpp"
#include "server/relay/frame_sender.hpp"
#include "server/relay/world_sync.hpp"

namespace forestep::relay {

/// One match of a room. It owns time and order, and knows no rule of the game.
class Match {
 public:
  /// Its seats are empty until `seat` is called. `setup` holds the roster's names.
  Match(protocol::Roster roster, const protocol::MatchSetup& setup, Time now, RelayContext& context,
        LogSink log);

  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  [[nodiscard]] protocol::MatchNumber number() const { return number_; }
  [[nodiscard]] std::uint64_t id() const { return roster_.match_id; }
  [[nodiscard]] FrameNumber frames_sealed() const { return frames_.last(); }
  [[nodiscard]] bool is_out_of_time() const { return frames_.last() >= protocol::max_match_frames; }

  /// Everyone has reported the end or gone, so nobody can end it for another.
  [[nodiscard]] bool is_over() const { return watchable_until_ != Time::max(); }
  [[nodiscard]] bool was_decided() const;

  /// For spectators, who may be kept behind, it is not over yet.
  [[nodiscard]] bool is_watchable(Time now) const { return now < watchable_until_; }

  /// Gives the seat to this connection, for the first time or again.
  void seat(Seat seat, net::PeerId peer);

  /// The connection is lost. The player is waited for.
  void lose(Seat seat);
  void quit(Seat seat, Time now);

  [[nodiscard]] std::optional<Seat> seat_of(net::PeerId peer) const;
  void will_receive(net::PeerId peer) const;

  /// From an opening: this seat's hero goes to its player, and those of the other `people` go to bots.
  void hand_over(Seat seat, std::size_t people);

  void add_spectator(net::PeerId peer, const std::string& name) {
    spectators_.try_emplace(peer, SpectatorFeed{FrameSender(peer), {name}});
  }
  void remove_spectator(net::PeerId peer) { spectators_.erase(peer); }
  [[nodiscard]] bool has_spectators() const { return !spectators_.empty(); }

  /// The players have gone, and this spectator has every frame, or has had time enough for that.
  [[nodiscard]] bool has_shown_all_to(net::PeerId spectator) const;

  // False if the message asks for what no client of ours would.
  bool receive(Seat seat, const protocol::Input& input, Time now);
  bool receive(Seat seat, const protocol::Report& report, Time now);
  bool receive(Seat seat, const protocol::SnapshotPart& part, Time /*now*/) { return sync_.take(seat, part); }
  bool receive(net::PeerId spectator, const protocol::Input& input, Time now);
  bool receive(net::PeerId spectator, const protocol::Report& report, Time now);
  static bool receive(net::PeerId /*spectator*/, const protocol::SnapshotPart& /*part*/, Time /*now*/) {
    return false;
  }

  /// Seals the frames that are due, waiting for nobody, and sends each client what it lacks.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  /// The way to this player, unless they have no connection.
  [[nodiscard]] FrameSender* sender_to(Seat seat) {
    std::optional<FrameSender>& sender = players_[index_of(seat)].sender;
    return sender ? &*sender : nullptr;
  }
  [[nodiscard]] Time time_at(Time now) const { return now - started_at_; }

  /// No seat is a spectator's.
  void send_roster(net::PeerId peer, std::optional<Seat> seat);

  protocol::Seats seats_in_lobby;  ///< the room sets it, for the clients' Status

 private:
  struct Player {
    std::optional<FrameSender> sender;  ///< none without a connection
    CommandQueue commands;
    protocol::Verb presence = protocol::Verb::back;  ///< the latest of the relay's verbs for this seat
    Time in_control_at{0};
    bool saw_the_end = false;

    [[nodiscard]] bool has_gone() const { return !sender && presence == protocol::Verb::leave; }
  };

  struct SpectatorFeed {
    FrameSender sender;
    WorldSync::SpectatorWorld world;
  };

  [[nodiscard]] bool is_deserted() const;
  [[nodiscard]] FrameNumber last_for_spectators() const;
  void count_votes(Time now);
  void take_input(FrameSender& sender, Resync& resync, const protocol::Input& input, FrameNumber last,
                  Time now);
  void announce(Seat seat, protocol::Verb verb, Ticks earliest);
  void note_absences(Time now);
  void note_end(Time now);
  void seal_frame(Time now);
  [[nodiscard]] Time next_half_frame() const;
  void send_frames(FrameSender& sender, const Resync& resync, protocol::Sequence accepted_through,
                   FrameNumber last, Time now);
  void serve(FrameSender& sender, Resync& resync, protocol::Status status,
             protocol::Sequence accepted_through, FrameNumber last, Time now);
  void send_repeats(Time now);

  // What each Input needs comes first, and so shares a few cache lines.
  std::array<std::optional<net::PeerId>, max_seats> peers_;  ///< those of the players' senders
  std::vector<Player> players_;
  protocol::MatchNumber number_;
  FrameLog frames_;
  Time started_at_;
  std::int64_t half_frames_done_;
  bool wants_half_frame_ = true;  ///< some client waits for more than the next frame
  std::uint32_t ticks_done_ = 0;
  Time next_repeat_ = Time::max();      ///< the earliest of any client's
  Time watchable_until_ = Time::max();  ///< set when the match is over
  RelayContext& context_;
  std::map<net::PeerId, SpectatorFeed> spectators_;
  std::unique_ptr<protocol::Recorder> recorder_;
  protocol::Roster roster_;
  LogSink log_;
  WorldSync sync_;
};

/// The roster as this player gets it, or with no seat, a spectator.
protocol::Roster roster_for(protocol::Roster roster, std::optional<Seat> seat, const Settings& settings);

}  // namespace forestep::relay
