#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "client/match/game.hpp"
#include "client/match/own_recording.hpp"
#include "shared/net/enet_client.hpp"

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
  std::size_t chat_lines_ever = 0;   ///< tells how many of the lines are new
  std::optional<float> catching_up;  ///< from 0 to 1, while a progress bar takes the picture's place
};

/// Who keeps the connection going.
enum class Driver {
  thread,  ///< commands are repeated and arrivals timed alike at any picture rate, and while a window is
           ///< dragged
  caller,  ///< `service` does, for a platform without threads
};

/// A Game on a real socket and the real clock. Once it is made, none of its functions waits for the network.
class NetworkedGame {
 public:
  /// Throws std::runtime_error for an unknown host.
  NetworkedGame(const net::Endpoint& server, const session::Identity& identity, const view::Choices& choices,
                OwnRecording::OpenWriter open_writer, Driver driver = Driver::thread);
  ~NetworkedGame();
  NetworkedGame(const NetworkedGame&) = delete;
  NetworkedGame& operator=(const NetworkedGame&) = delete;

  /// Call it once a picture, in the lobby too. It does nothing if a thread drives.
  void service();

  [[nodiscard]] SessionStatus status() const;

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

  /// Says goodbye, and repeats it while the phase is `leaving`, which is for less than a second.
  void leave();

 private:
  /// False once the session is over.
  bool service_session();

  net::EnetClient connection_;  ///< under the session's lock
  OwnRecording recording_;
  Game game_;
  std::optional<float> catching_up_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace forestep::match
