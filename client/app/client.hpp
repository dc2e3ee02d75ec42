#pragma once

#include "client/app/desync_reports.hpp"
#include "client/app/input_source.hpp"
#include "client/app/options.hpp"
#include "client/app/seat_token.hpp"
#include "client/app/trace_writer.hpp"
#include "client/match/networked_game.hpp"
#include "client/ui/debug/history.hpp"

namespace forestep::app {

/// One player's visit to a server, from connecting to leaving, with or without a window.
class Client {
  std::optional<SeatToken> token_;  // before `game`, which takes its key

 public:
  /// Throws std::runtime_error for an unknown host. The options must outlive it.
  explicit Client(const Options& options);

  /// Computes the next picture, once the match is on.
  void step(const input::Intent& person);

  /// Somebody has quit, the time is up, or the session has failed.
  [[nodiscard]] bool is_over() const { return has_quit_ || failure(); }
  [[nodiscard]] std::optional<std::string> failure() const;

  /// Forgets the match, and goes back to the lobby.
  void rematch();

  /// Leaves the server and completes the trace.
  void finish();

  /// A failure before the match leaves an older screenshot alone.
  [[nodiscard]] bool wants_screenshot() const {
    return options_.flags.screenshot && !(failure() && history_.empty());
  }

  /// One line on how the match went.
  [[nodiscard]] std::string summary() const;

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const match::SessionStatus& status() const { return status_; }
  [[nodiscard]] const debug::History& history() const { return history_; }  ///< empty before the match
  [[nodiscard]] const input::Intent& last_intent() const { return intent_; }

  view::Choices choices;
  InputSource input;
  match::NetworkedGame game;

 private:
  const Options& options_;
  match::SessionStatus status_;
  debug::History history_;
  input::Intent intent_;
  std::optional<TraceWriter> trace_;
  DesyncReports desync_reports_;
  glm::vec2 map_half_size_{0};
  bool has_quit_ = false;
};

}  // namespace forestep::app
