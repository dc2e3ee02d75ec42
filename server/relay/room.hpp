#pragma once

#include "server/relay/chat_queue.hpp"
#include "server/relay/spectators.hpp"

namespace forestep::relay {

/// Why a connection has ended.
struct Departure {
  std::string_view reason;
  std::string log_text;   ///< follows the name
  bool has_quit = false;  ///< if not, a match waits for the player
};

/// People who play together, and those who watch them. Each is in a match, or in the lobby for the next one.
class Room {
 public:
  struct Admission {
    std::optional<protocol::Reason> refusal;
    std::optional<net::PeerId> replaced;  ///< the connection that this client had until now
  };

  using Dismissals = std::vector<std::pair<net::PeerId, protocol::Reason>>;

  /// Quick matches fill a public one.
  Room(std::string name, RelayContext& context, bool is_public = false);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] protocol::RoomSummary summary() const;
  [[nodiscard]] bool is_public() const { return is_public_; }
  [[nodiscard]] bool knows(const std::optional<protocol::Key>& token) const;
  [[nodiscard]] bool is_empty() const { return members_.empty() && spectator_count() == 0; }
  [[nodiscard]] std::size_t spectator_count() const { return spectators_.size(); }
  [[nodiscard]] bool is_playing() const { return matches_finished_ < matches_started_; }
  [[nodiscard]] bool has_finished_a_match() const { return matches_finished_ > 0; }
  [[nodiscard]] FrameNumber frames_sealed() const {
    return matches_.empty() ? 0 : matches_.back().frames_sealed();
  }

  /// Whoever proves a known token gets that place back. Newcomers meet `closed_to_newcomers`, if it is set.
  Admission admit(net::PeerId peer, const protocol::Hello& hello, const Credentials& credentials,
                  std::optional<protocol::Reason> closed_to_newcomers);

  /// In a match the seat is kept.
  void leave(net::PeerId peer, const Departure& departure, Time now);

  /// Takes the choices of someone who has been admitted, and answers.
  void greet(net::PeerId peer, const protocol::Hello& hello, Time now);

  // False if the message asks for what no client of ours would.
  bool receive(net::PeerId peer, const protocol::Talk& talk, Time now);
  bool receive(net::PeerId peer, const protocol::Report& report, Time now);
  bool receive(net::PeerId peer, const protocol::Input& input, Time now);
  bool receive(net::PeerId peer, const protocol::SnapshotPart& part, Time now);

  void will_receive(net::PeerId peer) const {
    if (!matches_.empty()) matches_.back().will_receive(peer);
  }

  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  /// What can wait a tenth of a second: it repeats chat, drops old matches, and adds who must go.
  void check(Dismissals& dismissals, Time now);

  /// Adds the room's name.
  void log(LogEvent event) const;

 private:
  struct Member {
    std::optional<net::PeerId> peer;  ///< none while a seat in the match is kept for them
    std::string name;
    std::optional<protocol::Key> token;
    ChatQueue chat;
    std::optional<Seat> seat;  ///< in the latest match; none in the lobby
    protocol::Standing standing;
    std::uint8_t team = 0;
    bool team_is_final = false;
    std::uint32_t hello_serial = 0;
    ContentSender content;
    bool wants_countdown = false;
    std::optional<Seat> former_seat;  ///< in the latest match, once they have left it for the lobby
    std::optional<protocol::Reason> dismissal;
  };

  [[nodiscard]] Match& latest() { return matches_.back(); }
  [[nodiscard]] bool awaits_first_player() const { return members_.empty() && matches_.empty(); }
  [[nodiscard]] std::size_t place_of(net::PeerId peer) const;
  [[nodiscard]] std::optional<protocol::Reason> password_refusal(
      const std::optional<protocol::Key>& password) const;
  [[nodiscard]] protocol::Roster lobby_roster() const;
  std::optional<protocol::Reason> add_player(net::PeerId peer, const protocol::Hello& hello,
                                             const Credentials& credentials);
  bool pass_to_match(net::PeerId peer, const auto& message, Time now);
  void apply_lobby_choices(Member& member, const protocol::Hello& hello);
  [[nodiscard]] FrameSender* sender_to(const Member& member);
  [[nodiscard]] std::optional<protocol::Reason> reason_to_dismiss(const Member& member) const;
  void repeat_chat(Member& member, Time now);
  void send_chat(const Member& member);
  void obey_first_player(const protocol::Hello& hello);
  void keep_deadline(Time now);
  [[nodiscard]] bool is_ready() const;
  void start_if_ready(Time now);
  void start_match(Time now);
  void note_end();
  void answer_hello(net::PeerId peer, const protocol::Hello& hello, Match* match, std::optional<Seat> seat,
                    ContentSender& content, Time now);

  std::string name_;
  RelayContext& context_;
  bool is_public_;
  std::vector<Member> members_;
  std::uint32_t members_ever_ = 0;
  std::vector<protocol::Key> removed_tokens_;  ///< the latest
  std::optional<protocol::Key> password_;      ///< the identity of its Proof, which the first player set
  std::uint8_t bot_level_ = protocol::usual_bot_level;
  std::uint32_t rosters_sent_ = 0;
  protocol::MatchNumber matches_started_ = 0;
  protocol::MatchNumber matches_finished_ = 0;
  std::optional<Time> starts_at_;  ///< during the countdown
  std::optional<Time> deadline_;   ///< of a quick match or a rematch
  bool is_due_ = false;            ///< that has come
  bool is_new_group_ = true;       ///< its players came to a room with none, and have started no match
  /// Oldest first. The players' is the last; the others are kept for spectators.
  std::list<Match> matches_;
  Spectators spectators_{matches_, context_};
};

}  // namespace forestep::relay
