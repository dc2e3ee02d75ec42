#pragma once

#include <bitset>
#include <functional>

#include "client/match/game.hpp"
#include "client/match/own_recording.hpp"
#include "shared/net/socket_client.hpp"
#include "shared/os/holdable_clock.hpp"
#include "shared/os/worker.hpp"
#include "shared/secure/secure_connection.hpp"

namespace forestep::match {

struct SessionStatus {
  session::Phase phase = session::Phase::connecting;
  protocol::Roster roster;
  std::string failure;
  std::uint64_t datagrams_ignored = 0;
  bool has_rules = false;
  bool saw_the_end = false;
  session::LobbyChoices lobby_choices;
  std::deque<protocol::ChatLine> chat;
  std::size_t chat_lines_ever = 0;           ///< tells how many of the lines are new
  std::optional<float> catching_up;          ///< from 0 to 1, while a progress bar takes the picture's place
  std::uint64_t datagrams_repeated = 0;      ///< which an honest link does too
  std::bitset<max_seats> waits_for_rematch;  ///< by seat of the match that is shown
  std::optional<protocol::Redirect> redirect;
  std::optional<net::ServerKey> server_key;
  Duration silence{0};
};

/// A Game on a real socket and the real clock. None of its functions waits for the network. A worker keeps
/// the connection going, so commands are repeated and arrivals timed alike at any picture rate.
class NetworkedGame {
 public:
  /// `clock` is that of the player's own server, if there is one, and must outlive the game.
  NetworkedGame(const net::Endpoint& server, const session::Identity& identity, const view::Choices& choices,
                OwnRecording::OpenWriter open_writer, const os::HoldableClock* clock = nullptr);
  ~NetworkedGame();
  NetworkedGame(const NetworkedGame&) = delete;
  NetworkedGame& operator=(const NetworkedGame&) = delete;

  [[nodiscard]] SessionStatus status() const;

  /// On the clock of the session and the pictures.
  [[nodiscard]] Time now() const { return clock_ != nullptr ? clock_->now() : os::now(); }

  /// Shows the session to `reader` under its lock, so be brief.
  void inspect(const auto& reader) const {
    const auto lock = game_.session.lock();
    reader(game_.session);
  }

  /// From `has_rules` on. They never change, so they need no lock.
  [[nodiscard]] const sim::Rules& rules() const { return game_.session.rules(); }

  /// Nothing while it catches up.
  std::optional<view::Picture> draw(const view::Choices& choices,
                                    const std::function<input::Intent(Time now)>& intent_at);

  // As in Game:
  void inject_desync() { game_.inject_desync(); }
  std::optional<content::DesyncReport> take_desync_report() { return game_.take_desync_report(); }
  void reset_meters() { game_.reset_meters(); }

  // As in Session:
  void choose(const session::LobbyChoices& choices);
  bool say(const std::string& text, bool team_only);
  void rematch();
  void fail(std::string cause);

  /// Says goodbye, and repeats it while the phase is `leaving`, which is for less than a second.
  void leave();

 private:
  /// False once the session is over.
  bool service_session();

  const os::HoldableClock* clock_;
  net::SocketClient connection_;     ///< under the session's lock
  secure::SecureConnection secure_;  ///< likewise
  OwnRecording recording_;
  Game game_;
  std::optional<float> catching_up_;
  std::optional<os::Worker> worker_;
};

}  // namespace forestep::match
