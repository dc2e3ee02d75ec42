#pragma once

#include <mutex>
#include <set>

#include "client/presentation/netcode/relay_clock.hpp"
#include "client/session/chat_channel.hpp"
#include "client/session/command_sender.hpp"
#include "client/session/frame_inbox.hpp"
#include "client/session/hash_history.hpp"
#include "client/session/identity.hpp"
#include "client/session/input_pacer.hpp"
#include "client/session/link_meter.hpp"
#include "client/session/link_recorder.hpp"
#include "client/session/snapshot_download.hpp"
#include "shared/net/transport.hpp"
#include "shared/sim/world.hpp"

namespace forestep::session {

/// What this player asks for in the lobby.
struct LobbyChoices {
  protocol::Pick pick;
  std::uint8_t bot_level = protocol::usual_bot_level;
  bool ready = false;
  bool starts_now = false;      ///< as in a Hello
  std::uint32_t removes = 0;    ///< likewise
  std::set<std::string> muted;  ///< whose chat is not shown, by name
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

/// What `Identity::hero` and `Identity::spell` may be, in the order of a pick's indices.
std::vector<std::string> hero_keys(const sim::Rules& rules);
std::vector<std::string> spell_keys(const sim::Rules& rules);

/// One client's conversation with the relay: commands and hashes go up, frames come down.
class Session {
 public:
  static constexpr Duration max_time_to_connect = std::chrono::milliseconds{4500};
  /// While the server is heard, and nothing comes of the content or a snapshot.
  static constexpr Duration max_time_without_progress = std::chrono::seconds{8};
  static constexpr Duration hello_interval = std::chrono::milliseconds{100};
  static constexpr Duration report_interval = std::chrono::milliseconds{250};
  static constexpr const char* no_answer =
      "no server answers; check that it is running, and its address and UDP port";

  Session(net::Connection& connection, Identity identity);

  /// Where two threads share the session, each holds this while it uses it. The identity, the rules, the
  /// content and a started match's roster never change, and may be read without.
  [[nodiscard]] std::unique_lock<std::mutex> lock() const { return std::unique_lock(mutex_); }

  /// Takes in what has arrived and repeats what is unacknowledged. Call it whenever a datagram arrives and by
  /// `next_service`, whatever the picture rate.
  void service(Time now);
  [[nodiscard]] Time next_service() const;

  /// Sends new commands at once.
  void flush(Time now);

  /// Says goodbye; go on calling `service` until the phase is no longer `leaving`.
  void leave(Time now);

  /// The world that the logic must go on from, once. The frames that are waiting come after it.
  std::optional<Restored> take_restored() { return std::exchange(restored_, std::nullopt); }

  /// Until that world is taken, the logic's own is out of date: it gets no frame, and its hashes must not
  /// count.
  [[nodiscard]] bool has_restored() const { return restored_.has_value(); }

  /// Ends the session. The cause is a sentence for the player.
  void fail(std::string cause);

  /// The logic has decided the match. From then on, a server that stops is no failure.
  void report_end() {
    if (!std::exchange(saw_the_end_, true)) next_report_ = Time::min();
  }

  /// Goes back to the lobby, for the room's next match.
  void rematch();

  /// False if the text is not 1 to `max_chat_bytes` printable bytes, or too much is waiting to be sent.
  /// With no team-mate to hear it, a line for the team goes to all.
  bool say(std::string text, bool team_only) {
    const bool has_team_mates = !rules_ || rules_->team_size > 1;
    return !identity_.spectates && chat_.say({std::move(text), team_only && has_team_mates});
  }

  /// The latest lines, oldest first, this player's own among them.
  [[nodiscard]] const std::deque<protocol::ChatLine>& chat() const { return chat_.log(); }
  [[nodiscard]] std::size_t chat_lines_ever() const { return chat_.lines_logged(); }

  [[nodiscard]] bool saw_the_end() const { return saw_the_end_; }
  /// Of this match: those whose players have left it for the lobby, to play again.
  [[nodiscard]] protocol::Seats seats_in_lobby() const { return seats_in_lobby_; }
  [[nodiscard]] bool has_rules() const { return rules_.has_value(); }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }  ///< a sentence for the player
  /// Where the relay has sent this client on, as it ended the session.
  [[nodiscard]] const std::optional<protocol::Redirect>& redirect() const { return redirect_; }
  [[nodiscard]] const protocol::Roster& roster() const { return roster_; }
  [[nodiscard]] const sim::Rules& rules() const { return *rules_; }  ///< from `has_rules` on
  [[nodiscard]] const protocol::Verdict& verdict() const { return hash_history.verdict(); }
  [[nodiscard]] const Identity& identity() const { return identity_; }
  [[nodiscard]] const Bytes& content() const { return download_.bytes(); }

  /// The latest frame that the relay is known to have for this client.
  [[nodiscard]] FrameNumber newest_frame() const { return newest_frame_; }
  [[nodiscard]] const LinkQuality& link() const { return meter_.quality(); }
  [[nodiscard]] Duration silence(Time now) const { return now - std::min(heard_at_.value_or(now), now); }
  [[nodiscard]] std::uint64_t datagrams_ignored() const { return ignored_; }

  LobbyChoices lobby_choices;
  CommandSender commands;
  FrameInbox frames;
  presentation::RelayClock clock;
  HashHistory hash_history;
  std::optional<LinkRecorder> link_recorder;  ///< for the owner to switch on

 private:
  bool handle(const protocol::Message& message, std::size_t bytes, Time now);
  bool take_greeting(const protocol::Greeting& greeting);
  void take_refusal(const protocol::Refusal& refusal);
  bool take_status(const protocol::Status& status, Time now);
  void finish_restore();
  bool take_roster(const protocol::Roster& roster);
  bool take_content(const protocol::ContentPart& part, Time now);
  bool take_update(const protocol::Update& update, std::size_t bytes, Time now);
  void update_team();
  void pick_by_names();
  [[nodiscard]] protocol::Hello next_hello(Time now);
  void check_silence(Time now);
  void check_download(Duration pause, Time now);
  void send_hello_or_input(Time now);
  void report_if_due(Time now);
  void send(protocol::Message message, Time now);
  [[nodiscard]] bool is_in_match() const { return roster_.started && rules_; }
  [[nodiscard]] bool is_over() const { return phase_ == Phase::left || phase_ == Phase::failed; }

  mutable std::mutex mutex_;
  net::Connection& connection_;
  Identity identity_;
  Phase phase_ = Phase::connecting;
  std::string failure_;
  std::optional<protocol::Redirect> redirect_;
  protocol::Roster roster_;
  std::optional<std::uint64_t> left_match_id_;  ///< for a rematch
  std::optional<Authenticator> authenticator_;
  bool is_seated_ = false;  ///< on this connection
  protocol::PartReceiver download_{protocol::max_content_bytes};
  std::optional<sim::Rules> rules_;
  ChatChannel chat_;
  std::uint32_t hellos_sent_ = 0;
  std::uint8_t team_ = 0;
  bool saw_the_end_ = false;
  protocol::Seats seats_in_lobby_;
  LinkMeter meter_;
  InputPacer pacer_;
  protocol::Echoer content_parts_;
  std::size_t download_progress_ = 0;
  Duration time_without_progress_{0};
  Time talked_at_ = Time::min();
  SnapshotDownload snapshot_;
  std::optional<Restored> restored_;
  int snapshots_refused_ = 0;
  FrameNumber newest_frame_ = 0;
  std::uint32_t newest_status_ = 0;
  Time next_report_ = Time::min();
  std::optional<Time> heard_at_;
  std::optional<Time> sent_at_;
  std::optional<Time> serviced_at_;
  Time gives_up_leaving_at_{0};
  std::uint64_t ignored_ = 0;
};

}  // namespace forestep::session
