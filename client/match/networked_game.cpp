#include "client/match/networked_game.hpp"

#include "shared/os/process.hpp"

namespace forestep::match {

NetworkedGame::NetworkedGame(const net::Endpoint& server, const session::Identity& identity,
                             const view::Choices& choices, OwnRecording::OpenWriter open_writer,
                             const os::HoldableClock* clock)
    : clock_(clock),
      connection_(server, os::now().count()),
      secure_(connection_, server.key),
      recording_(std::move(open_writer)),
      game_(secure_, identity) {
  connection_.link = choices.tuning.link;
  game_.session.link_recorder.emplace();
  game_.open_recorder = [this](const protocol::MatchSetup& setup) { return recording_.open(setup); };
  worker_.emplace([this] {
    if (!service_session()) return os::Worker::until_woken;
    connection_.wait(std::chrono::milliseconds{1});
    return Duration{0};
  });
}

NetworkedGame::~NetworkedGame() {
  leave();
}

bool NetworkedGame::service_session() {
  const auto lock = game_.session.lock();
  try {
    const bool is_held = clock_ != nullptr && clock_->is_held();
    if (!is_held && !connection_.is_looking_up()) game_.session.service(now());
  } catch (const std::exception& fault) {
    game_.session.fail(fault.what());
  }
  return game_.session.next_service() != Time::max();
}

SessionStatus NetworkedGame::status() const {
  const session::Session& session = game_.session;
  const auto lock = session.lock();
  return {session.phase(),
          session.roster(),
          session.failure(),
          session.datagrams_ignored() + secure_.datagrams_forged() + connection_.datagrams_ignored(),
          session.has_rules(),
          session.saw_the_end(),
          session.lobby_choices,
          session.chat(),
          session.chat_lines_ever(),
          catching_up_,
          secure_.datagrams_repeated(),
          session.seats_in_lobby(),
          session.redirect(),
          secure_.server_key(),
          session.silence(now())};
}

std::optional<view::Picture> NetworkedGame::draw(const view::Choices& choices,
                                                 const std::function<input::Intent(Time now)>& intent_at) {
  game_.choices = choices;
  {
    const auto lock = game_.session.lock();
    connection_.link = choices.tuning.link;
  }
  const Time time = now();
  const std::optional<float> progress = game_.catch_up(time);
  catching_up_ = game_.needs_progress_bar(time) ? progress : std::nullopt;
  if (progress) return std::nullopt;
  const view::Picture& picture = game_.draw(time, intent_at(time));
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

void NetworkedGame::fail(std::string cause) {
  const auto lock = game_.session.lock();
  game_.session.fail(std::move(cause));
}

void NetworkedGame::leave() {
  const auto lock = game_.session.lock();
  game_.session.leave(now());
}

}  // namespace forestep::match
