#pragma once

#include <memory>

#include "client/input/intent.hpp"
#include "client/session/session.hpp"
#include "client/view/picture_maker.hpp"

namespace forestep::view {

/// A whole client but for its window, devices, socket and clock: intents go in, and pictures come out.
/// It is not thread-safe.
class Game {
 public:
  Game(net::Connection& connection, session::Identity identity);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Sends the intent, runs the frames that have arrived, and shows the result as of `now`.
  /// The session must be, or have been, `playing`.
  const Picture& draw(Time now, const input::Intent& intent);

  /// Forgets this match, and takes the session back to the lobby.
  void rematch();

  /// Null until the first `draw`.
  [[nodiscard]] const Picture* last_picture() const;
  [[nodiscard]] const sim::World* world() const;

  /// Starts the live drag and slide afresh.
  void reset_meters();

  session::Session session;  ///< its owner calls `service` on it, between pictures too
  Choices choices;

 private:
  class Match;
  std::unique_ptr<Match> match_;
};

}  // namespace forestep::view
