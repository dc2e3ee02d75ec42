#include "client/match/networked_game.hpp"

#include "shared/os/process.hpp"

namespace forestep::match {
namespace {

constexpr Duration service_interval = std::chrono::milliseconds{1};

}  // namespace

NetworkedGame::NetworkedGame(const net::Endpoint& server, const session::Identity& identity,
                             const view::Choices& choices, OwnRecording::OpenWriter open_writer)
    : connection_(server, os::now().count()),
      recording_(std::move(open_writer)),
      game_(connection_, identity) {
  connection_.link = choices.tuning.link;
  game_.open_recorder = [this](const protocol::MatchSetup& setup) { return recording_.open(setup); };
  thread_ = std::thread([this] { serve(); });
}

NetworkedGame::~NetworkedGame() {
  leave();
  stopping_ = true;
  thread_.join();
}

void NetworkedGame::serve() {
  try {
    while (!stopping_) {
      connection_.wait(service_interval);
      const std::lock_guard lock(mutex_);
      game_.session.service(os::now());
      if (game_.session.next_service() == Time::max()) return;
    }
  } catch (const std::exception& fault) {
    const std::lock_guard lock(mutex_);
    thread_failure_ = fault.what();
  }
}

SessionStatus NetworkedGame::status() const {
  const std::lock_guard lock(mutex_);
  const session::Session& session = game_.session;
  if (!thread_failure_.empty()) return {session::Phase::failed, session.roster(), thread_failure_};
  return {
      session.phase(),           session.roster(),      session.failure(),     session.datagrams_ignored(),
      session.has_rules(),       session.saw_the_end(), session.lobby_choices, session.chat(),
      session.chat_lines_ever(), catching_up_};
}

std::optional<view::Picture> NetworkedGame::draw(const view::Choices& choices,
                                                 const std::function<input::Intent(Time now)>& intent_at) {
  const std::lock_guard lock(mutex_);
  game_.choices = choices;
  connection_.link = choices.tuning.link;
  const Time now = os::now();  // only now, or the session could have seen a later time
  const std::optional<float> progress = game_.catch_up(now);
  catching_up_ = game_.needs_progress_bar(now) ? progress : std::nullopt;
  if (progress) return std::nullopt;
  const view::Picture& picture = game_.draw(now, intent_at(now));
  if (!game_.session.identity().spectates) recording_.note(picture, choices);
  return picture;
}

void NetworkedGame::inject_desync() {
  const std::lock_guard lock(mutex_);
  game_.inject_desync();
}

std::optional<content::DesyncReport> NetworkedGame::take_desync_report() {
  const std::lock_guard lock(mutex_);
  return game_.take_desync_report();
}

void NetworkedGame::reset_meters() {
  const std::lock_guard lock(mutex_);
  game_.reset_meters();
}

void NetworkedGame::choose(const session::LobbyChoices& choices) {
  const std::lock_guard lock(mutex_);
  game_.session.lobby_choices = choices;
}

bool NetworkedGame::say(const std::string& text, bool team_only) {
  const std::lock_guard lock(mutex_);
  return game_.session.say(text, team_only);
}

void NetworkedGame::rematch() {
  const std::lock_guard lock(mutex_);
  game_.rematch();
  catching_up_.reset();
}

void NetworkedGame::leave() {
  {
    const std::lock_guard lock(mutex_);
    game_.session.leave(os::now());
  }
  while (status().phase == session::Phase::leaving) os::sleep_for(service_interval);
}

}  // namespace forestep::match
