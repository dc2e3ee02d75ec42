#pragma once

#include "server/relay/chat_box.hpp"
#include "server/relay/match.hpp"

namespace forestep::relay {

/// Who a connection has proved to be.
struct Credentials {
  std::optional<protocol::Key> seat;
  std::optional<protocol::Key> password;
};

/// Why a connection has ended.
struct Departure {
  std::string_view reason;
  std::string words;      ///< that follow the name in the log
  bool has_quit = false;  ///< if not, a match waits for the player
};

/// People who play together, and those who watch them. Each is in a match, or in the lobby for the next one.
class Room {
 public:
  struct Admission {
    std::optional<protocol::Reason> refusal;
    std::optional<net::PeerId> replaced;  ///< the connection that this client had until now
  };

  Room(std::string name, Context& context);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] protocol::RoomSummary summary() const;
  [[nodiscard]] bool is_empty() const { return members_.empty() && spectators_.empty(); }
  [[nodiscard]] std::size_t spectator_count() const { return spectators_.size(); }
  [[nodiscard]] bool is_playing() const { return matches_finished_ < matches_started_; }
  [[nodiscard]] bool has_finished_a_match() const { return matches_finished_ > 0; }
  [[nodiscard]] FrameNumber frames_sealed() const { return match_ ? match_->frames_sealed() : 0; }

  /// Whoever proves a known token gets that place back. Newcomers meet `closed_to_newcomers`, if it is set.
  Admission admit(net::PeerId peer, const protocol::Hello& hello, const Credentials& credentials,
                  std::optional<protocol::Reason> closed_to_newcomers);

  /// In a match the seat is kept.
  void leave(net::PeerId peer, const Departure& departure, Time now);

  [[nodiscard]] std::optional<protocol::Reason> reason_to_dismiss(net::PeerId peer, Time now) const;

  // False if the message asks for what no client of ours would.
  bool receive(net::PeerId peer, const protocol::Hello& hello, Time now);
  bool receive(net::PeerId peer, const protocol::Talk& talk, Time now);
  bool receive(net::PeerId peer, const protocol::Input& input, Time now);
  bool receive(net::PeerId peer, const protocol::Report& report, Time now);
  bool receive(net::PeerId peer, const protocol::SnapshotPart& part, Time now);

  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  /// Sends again the lines of chat that have not been acknowledged.
  void repeat_chat();

  /// Adds the room's name.
  void log(Event event) const;

 private:
  struct Member {
    std::optional<net::PeerId> peer;  ///< none while a seat in the match is kept for them
    std::string name;
    std::optional<protocol::Key> token;
    ChatBox chat;
    std::optional<Seat> seat;  ///< in the latest match; none in the lobby
    protocol::Standing standing;
    std::uint8_t team = 0;
    bool team_is_final = false;
    std::uint32_t hello_serial = 0;
    protocol::PartSender content;
  };

  struct Spectator {
    std::string name;
    std::optional<protocol::Key> token;
    std::optional<protocol::Key> password;
    std::optional<protocol::MatchNumber> watches;
    protocol::PartSender content;
  };

  [[nodiscard]] std::size_t place_of(net::PeerId peer) const;
  [[nodiscard]] Match* match_numbered(std::optional<protocol::MatchNumber> number) const;
  [[nodiscard]] Match* first_on_air(protocol::MatchNumber from, Time now) const;
  [[nodiscard]] std::optional<protocol::Reason> fault_in(const std::optional<protocol::Key>& password) const;
  [[nodiscard]] protocol::Roster lobby_roster() const;
  std::optional<protocol::Reason> add_player(net::PeerId peer, const protocol::Hello& hello,
                                             const Credentials& credentials);
  Admission admit_spectator(net::PeerId peer, const protocol::Hello& hello, const Credentials& credentials,
                            std::optional<protocol::Reason> closed_to_newcomers);
  void remove_spectator(net::PeerId peer);
  void greet_spectator(net::PeerId peer, Spectator& spectator, const protocol::Hello& hello, Time now);
  bool pass_to_match(net::PeerId peer, const auto& message, Time now);
  void take_wishes(Member& member, const protocol::Hello& hello);
  void start_if_ready(Time now);
  void note_end();
  void send_lobby(net::PeerId peer, std::optional<Seat> seat);
  void send_content(net::PeerId peer, protocol::PartSender& parts, std::size_t bytes_received);

  std::string name_;
  Context& context_;
  std::vector<Member> members_;
  std::map<net::PeerId, Spectator> spectators_;
  std::optional<protocol::Key> password_;  ///< the identity of its Proof, which the first player set
  std::uint8_t bot_level_ = protocol::usual_bot_level;
  std::uint32_t rosters_sent_ = 0;
  protocol::MatchNumber matches_started_ = 0;
  protocol::MatchNumber matches_finished_ = 0;
  bool is_new_group_ = true;      ///< its players came to a room with none, and have started no match
  std::unique_ptr<Match> match_;  ///< the latest
  /// Oldest first: those that spectators still watch, and the last while it is on air.
  std::vector<std::unique_ptr<Match>> earlier_matches_;
};

}  // namespace forestep::relay
