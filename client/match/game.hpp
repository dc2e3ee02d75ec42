#pragma once

#include "client/match/picture_loop.hpp"
#include "client/match/server_source.hpp"
#include "shared/content/desync_report.hpp"

namespace forestep::match {

/// A whole client but for its window, devices, socket and clock: intents go in, and pictures come out.
/// One thread calls its functions; another may serve `session` meanwhile, under that one's lock.
class Game {
 public:
  Game(net::Connection& connection, session::Identity identity) : session(connection, std::move(identity)) {}

  /// Call it before each `draw`, once the session is, or has been, `playing`. While the logic is far behind
  /// or starts over, it runs a slice of frames unseen and returns how far it has come, from 0 to 1. Until it
  /// returns nothing there is no picture to draw.
  std::optional<float> catch_up(Time now);

  /// While it catches up: the last picture is too old to pass for a hitch, as it does during a repair.
  [[nodiscard]] bool needs_progress_bar(Time now) const;

  /// Sends the intent, runs the frames that have arrived, and shows the result as of `now`.
  const view::Picture& draw(Time now, input::Intent intent);

  /// Forgets this match, and takes the session back to the lobby.
  void rematch();

  /// Null until the first `draw`.
  [[nodiscard]] const view::Picture* last_picture() const;
  [[nodiscard]] const sim::World* world() const { return source_ ? &source_->world() : nullptr; }

  /// Starts the live drag and slide afresh.
  void reset_meters();

  /// Makes this client's world differ from the others', to show how a desync is found and repaired.
  void inject_desync();

  /// What to save after a desync, once.
  std::optional<content::DesyncReport> take_desync_report();

  protocol::OpenRecorder open_recorder;  ///< called when a match begins, and again after a jump forward
  session::Session session;              ///< its owner calls `service` on it, between pictures too
  view::Choices choices;

 private:
  std::optional<ServerSource> source_;
  std::optional<PictureLoop> loop_;
};

}  // namespace forestep::match
