#pragma once

#include "server/relay/chat_box.hpp"
#include "server/relay/match.hpp"

namespace forestep::relay {

/// People who play together. Each is in the room's match, or in its lobby for the next one.
class Room {
 public:
  Room(std::string name, const Settings& settings, net::Outbox& outbox);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] protocol::RoomSummary summary() const;
  [[nodiscard]] bool is_empty() const { return members_.empty(); }
  [[nodiscard]] bool has_finished_a_match() const { return matches_finished_ > 0; }
  [[nodiscard]] bool is_out_of_time(net::PeerId peer) const;
  [[nodiscard]] FrameNumber frames_sealed() const { return match_ ? match_->frames_sealed() : 0; }

  void join(net::PeerId peer, const std::string& player_name);
  void leave(net::PeerId peer, std::string_view why);

  void receive(net::PeerId peer, const protocol::Hello& hello, Time now);

  // False if the message asks for what no client of ours would.
  bool receive(net::PeerId peer, const protocol::Input& input, Time now);
  bool receive(net::PeerId peer, const protocol::Talk& talk, Time now);

  void tick(Time now);
  [[nodiscard]] Time next_tick() const { return match_ ? match_->next_tick() : Time::max(); }

  /// Sends again the lines of chat that have not been acknowledged.
  void repeat_chat();

 private:
  struct Member {
    net::PeerId peer{};
    std::string name;
    protocol::Standing standing;
    std::uint8_t team = 0;
    bool team_is_final = false;
    std::uint32_t hello_serial = 0;
    ChatBox chat;
  };

  [[nodiscard]] std::size_t place_of(net::PeerId peer) const;
  [[nodiscard]] std::optional<Seat> seat_in_match(net::PeerId peer) const;
  [[nodiscard]] protocol::Roster lobby_roster() const;
  void take_wishes(Member& member, const protocol::Hello& hello);
  void start_if_ready(Time now);
  void note_end();
  void send_content(net::PeerId peer, std::size_t bytes_received);
  void log(Severity severity, const std::string& what) const;

  std::string name_;
  const Settings& settings_;
  net::Outbox& outbox_;
  std::vector<Member> members_;
  std::uint8_t bot_level_ = protocol::usual_bot_level;
  std::uint32_t rosters_sent_ = 0;
  protocol::MatchNumber matches_started_ = 0;
  protocol::MatchNumber matches_finished_ = 0;
  std::optional<Match> match_;  ///< the latest
};

}  // namespace forestep::relay
