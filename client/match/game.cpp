#include "client/match/game.hpp"

namespace forestep::match {

std::optional<float> Game::catch_up(Time now) {
  if (!source_) loop_.emplace(source_.emplace(session, choices, open_recorder));
  return source_->catch_up(now);
}

bool Game::needs_progress_bar(Time now) const {
  constexpr Duration longest_hitch = std::chrono::milliseconds{700};
  return last_picture() == nullptr || now - last_picture()->time > longest_hitch;
}

const view::Picture& Game::draw(Time now, input::Intent intent) {
  source_->intent = std::move(intent);
  return loop_->draw(now);
}

void Game::rematch() {
  loop_.reset();
  source_.reset();
  const auto lock = session.lock();
  session.rematch();
}

const view::Picture* Game::last_picture() const {
  return loop_ && loop_->has_drawn() ? &loop_->picture() : nullptr;
}

void Game::reset_meters() {
  if (loop_) loop_->reset_meters();
}

void Game::inject_desync() {
  if (source_) source_->logic.inject_desync();
}

std::optional<content::DesyncReport> Game::take_desync_report() {
  const auto lock = session.lock();
  std::optional<protocol::Snapshot> snapshot = session.hash_history.take_desync_snapshot();
  if (!snapshot) return std::nullopt;
  return content::DesyncReport{session.identity().name, session.roster().your_seat, snapshot->frame,
                               session.content(), std::move(snapshot->world)};
}

}  // namespace forestep::match
