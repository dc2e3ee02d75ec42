#include "client/match/networked_game.hpp"

#include "shared/os/process.hpp"

namespace forestep::match {

NetworkedGame::NetworkedGame(const net::Endpoint& server, const session::Identity& identity,
                             const view::Choices& choices, OwnRecording::OpenWriter open_writer,
                             Driver driver)
    : connection_(server, os::now().count()),
      recording_(std::move(open_writer)),
      game_(connection_, identity) {
  connection_.link = choices.tuning.link;
  game_.open_recorder = [this](const protocol::MatchSetup& setup) { return recording_.open(setup); };
  if (driver != Driver::thread) return;
  thread_ = std::thread([this] {
    while (!stopping_ && service_session()) connection_.wait(std::chrono::milliseconds{1});
  });
}

NetworkedGame::~NetworkedGame() {
  leave();
  stopping_ = true;
  if (thread_.joinable()) thread_.join();
}

void NetworkedGame::service() {
  if (!thread_.joinable()) service_session();
}

bool NetworkedGame::service_session() {
  const auto lock = game_.session.lock();
  try {
    game_.session.service(os::now());
  } catch (const std::exception& fault) {
    game_.session.fail(fault.what());
  }
  return game_.session.next_service() != Time::max();
}

SessionStatus NetworkedGame::status() const {
  const session::Session& session = game_.session;
  const auto lock = session.lock();
  return {
      session.phase(),           session.roster(),      session.failure(),     session.datagrams_ignored(),
      session.has_rules(),       session.saw_the_end(), session.lobby_choices, session.chat(),
      session.chat_lines_ever(), catching_up_};
}

std::optional<view::Picture> NetworkedGame::draw(const view::Choices& choices,
                                                 const std::function<input::Intent(Time now)>& intent_at) {
  game_.choices = choices;
  {
    const auto lock = game_.session.lock();
    connection_.link = choices.tuning.link;
  }
  const Time now = os::now();
  const std::optional<float> progress = game_.catch_up(now);
  catching_up_ = game_.needs_progress_bar(now) ? progress : std::nullopt;
  if (progress) return std::nullopt;
  const view::Picture& picture = game_.draw(now, intent_at(now));
  if (!game_.session.identity().spectates) recording_.note(picture, choices);
  return picture;
}

void NetworkedGame::choose(const session::LobbyChoices& choices) {
  const auto lock = game_.session.lock();
  game_.session.lobby_choices = choices;
}

bool NetworkedGame::say(const std::string& text, bool team_only) {
  const auto lock = game_.session.lock();
  return game_.session.say(text, team_only);
}

void NetworkedGame::rematch() {
  game_.rematch();
  catching_up_.reset();
}

void NetworkedGame::leave() {
  const auto lock = game_.session.lock();
  game_.session.leave(os::now());
}

}  // namespace forestep::match
