#pragma once

#include "client/session/command_sender.hpp"
#include "client/session/content_download.hpp"
#include "client/session/frame_inbox.hpp"
#include "client/session/link_meter.hpp"
#include "client/session/relay_clock.hpp"
#include "shared/net/transport.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::session {

struct Identity {
  std::string name = "Player";
  std::string room = "main";
};

enum class Phase {
  connecting,
  waiting,  ///< in the room, for the other players
  playing,
  leaving,
  left,
  failed,
};

/// One client's conversation with the relay: commands and hashes go up, frames come down.
class Session {
 public:
  static constexpr Duration max_time_to_connect = std::chrono::milliseconds{4500};
  static constexpr Duration max_silence = std::chrono::seconds{15};
  static constexpr Duration repeat_interval = std::chrono::microseconds{16'667};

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

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }  ///< a sentence for the player
  [[nodiscard]] const protocol::Roster& roster() const { return roster_; }
  [[nodiscard]] const sim::Rules& rules() const { return *rules_; }  ///< from `playing` on
  [[nodiscard]] const protocol::Verdict& verdict() const { return verdict_; }
  [[nodiscard]] const LinkQuality& link() const { return meter_.quality(); }
  [[nodiscard]] Duration silence(Time now) const { return now - heard_at_.value_or(now); }
  [[nodiscard]] std::uint64_t datagrams_ignored() const { return ignored_; }

  CommandSender commands;
  FrameInbox frames;
  RelayClock clock;

 private:
  bool handle(const protocol::Message& message, std::size_t bytes, Time now);
  bool take_roster(const protocol::Roster& roster);
  bool take_content(const protocol::ContentPart& part);
  bool take_update(const protocol::Update& update, std::size_t bytes, Time now);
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
