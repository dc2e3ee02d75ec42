#pragma once

#include "client/session/chat_channel.hpp"
#include "client/session/command_sender.hpp"
#include "client/session/content_download.hpp"
#include "client/session/frame_inbox.hpp"
#include "client/session/link_meter.hpp"
#include "client/session/relay_clock.hpp"
#include "shared/net/transport.hpp"
#include "shared/sim/world.hpp"

namespace forestep::session {

struct Identity {
  std::string name = "Player";
  std::string room = "main";
  std::string hero;  ///< a hero's key; it overrides the pick once the heroes are known
  protocol::Pick pick;
  std::uint8_t bot_level = protocol::usual_bot_level;  ///< 0 leaves it to the others
  bool is_always_ready = true;                         ///< on a map without teams everyone is
};

/// What this player asks for in the lobby.
struct Wishes {
  protocol::Pick pick;
  std::uint8_t bot_level = protocol::usual_bot_level;
  bool ready = false;
};

enum class Phase {
  connecting,
  waiting,  ///< in the room's lobby
  playing,
  leaving,
  left,
  failed,
};

/// For sim::lineup and sim::new_world.
std::vector<sim::Pick> picks_of(const protocol::Roster& roster);

/// One client's conversation with the relay: commands and hashes go up, frames come down.
class Session {
 public:
  static constexpr Duration max_time_to_connect = std::chrono::milliseconds{4500};
  static constexpr Duration max_silence = std::chrono::seconds{15};
  static constexpr Duration repeat_interval = std::chrono::microseconds{16'667};
  static constexpr const char* no_answer =
      "no server answers; check that it is running, and its address and UDP port";

  Session(net::Connection& connection, Identity identity);

  /// Takes in what has arrived and repeats what is unacknowledged. Call it whenever a datagram arrives and by
  /// `next_service`, whatever the picture rate.
  void service(Time now);
  [[nodiscard]] Time next_service() const;

  /// Sends new commands at once.
  void flush(Time now);

  /// Says goodbye; go on calling `service` until the phase is no longer `leaving`.
  void leave(Time now);

  /// For the frames in order, from the first.
  void report_hash(std::uint64_t hash);

  /// The logic has decided the match. From then on, a server that stops is no failure.
  void report_end() { saw_the_end_ = true; }

  /// Goes back to the lobby, for the room's next match.
  void rematch();

  /// False if the text is not 1 to `max_chat_bytes` printable bytes, or too much is waiting to be sent.
  bool say(std::string text, bool team_only) { return chat_.say({std::move(text), team_only}); }

  /// The latest lines, oldest first, this player's own among them.
  [[nodiscard]] const std::deque<protocol::ChatLine>& chat() const { return chat_.log(); }
  [[nodiscard]] std::size_t chat_lines_ever() const { return chat_.lines_logged(); }

  [[nodiscard]] bool saw_the_end() const { return saw_the_end_; }
  [[nodiscard]] bool has_rules() const { return rules_.has_value(); }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }  ///< a sentence for the player
  [[nodiscard]] const protocol::Roster& roster() const { return roster_; }
  [[nodiscard]] const sim::Rules& rules() const { return *rules_; }  ///< from `has_rules` on
  [[nodiscard]] const protocol::Verdict& verdict() const { return verdict_; }
  [[nodiscard]] const LinkQuality& link() const { return meter_.quality(); }
  [[nodiscard]] Duration silence(Time now) const { return now - heard_at_.value_or(now); }
  [[nodiscard]] std::uint64_t datagrams_ignored() const { return ignored_; }

  Wishes wishes;
  CommandSender commands;
  FrameInbox frames;
  RelayClock clock;

 private:
  bool handle(const protocol::Message& message, std::size_t bytes, Time now);
  bool take_roster(const protocol::Roster& roster);
  bool take_content(const protocol::ContentPart& part);
  bool take_update(const protocol::Update& update, std::size_t bytes, Time now);
  void settle_team();
  void pick_named_hero();
  [[nodiscard]] protocol::Hello next_hello();
  void check_silence(Time now);
  void speak(Time now);
  void fail(std::string cause);
  [[nodiscard]] bool is_in_match() const { return roster_.started && rules_; }
  [[nodiscard]] bool is_over() const { return phase_ == Phase::left || phase_ == Phase::failed; }

  net::Connection& connection_;
  Identity identity_;
  Phase phase_ = Phase::connecting;
  std::string failure_;
  protocol::Roster roster_;
  ContentDownload download_;
  std::optional<sim::Rules> rules_;
  ChatChannel chat_;
  std::uint32_t hellos_sent_ = 0;
  std::uint8_t team_ = 0;
  bool saw_the_end_ = false;
  LinkMeter meter_;
  protocol::Verdict verdict_;
  std::deque<protocol::ShortHash> hashes_;  ///< not yet acknowledged
  FrameNumber hashes_acknowledged_ = 0;
  std::optional<Time> heard_at_;
  std::optional<Time> spoke_at_;
  std::optional<Time> serviced_at_;
  Time gives_up_leaving_at_{0};
  std::uint64_t ignored_ = 0;
};

}  // namespace forestep::session
