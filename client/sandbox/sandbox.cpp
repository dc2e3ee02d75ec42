#include "client/sandbox/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace forestep::sandbox {
namespace {

using namespace std::chrono_literals;

/// About how promptly a real process is woken for a datagram.
constexpr Duration longest_step = 1ms;
constexpr Duration longest_wait_to_join = 120s;

}  // namespace

IntentSource playing(input::Script script) {
  return [player = input::ScriptPlayer(std::move(script))](Duration age) mutable { return player.poll(age); };
}

Sandbox::Player::Player(PlayerSetup from, net::VirtualNetwork::Line& own_line, session::Identity identity)
    : setup(std::move(from)), line(own_line), game(connection, std::move(identity)) {
  game.choices = setup.choices;
  game.open_recorder = setup.open_recorder;
}

Sandbox::Sandbox(const content::Bundle& bundle, std::uint64_t seed, std::vector<PlayerSetup> setups,
                 relay::Settings settings)
    : random_{seed}, relay_(completed(std::move(settings), bundle, seed, setups.size()), secure_) {
  secure_.report_to(relay_);
  const auto wait_for = [this](std::size_t index, const auto& condition) {
    const Time deadline = now_ + longest_wait_to_join;
    for (bool has_tried_again = false; !condition(player(index)); step(Time::max())) {
      const std::string& failure = player(index).game.session.failure();
      // A first stall of over 4.5 s looks like no server. A person would try once more.
      if (failure == session::Session::no_answer && !std::exchange(has_tried_again, true)) {
        restart(index);
      } else if (!failure.empty() || now_ > deadline) {
        throw std::runtime_error("a simulated player cannot join: " +
                                 (failure.empty() ? "it takes too long" : failure));
      }
    }
  };
  for (PlayerSetup& setup : setups) {
    add(std::move(setup));
    wait_for(players_.size() - 1,
             [](const Player& added) { return !added.game.session.roster().names.empty(); });
  }
  for (std::size_t index = 0; index < players_.size(); ++index)
    wait_for(index, [](const Player& seated) { return seated.first_picture_.has_value(); });
}

Sandbox::Player& Sandbox::add(PlayerSetup setup) {
  session::Identity identity{.name = fmt::format("Player {}", players_.size() + 1),
                             .pick = setup.pick,
                             .bot_level = setup.bot_level,
                             .spectates = setup.spectates};
  return *players_.emplace_back(start_client(std::move(setup), std::move(identity)));
}

void Sandbox::restart(std::size_t index) {
  Player& old = player(index);
  old.line.change_port();
  old.setup.choices = old.game.choices;
  players_[index] = start_client(std::move(old.setup), old.game.session.identity());
}

relay::Settings Sandbox::completed(relay::Settings settings, const content::Bundle& bundle,
                                   std::uint64_t seed, std::size_t players) {
  settings.players = players;
  settings.seed = seed;
  settings.content = to_bytes(bundle);
  settings.log = [this](relay::LogEvent event) { relay_log_.push_back(std::move(event.sentence)); };
  return settings;
}

std::unique_ptr<Sandbox::Player> Sandbox::start_client(PlayerSetup setup, session::Identity identity) {
  net::VirtualNetwork::Line& line = network_.add_line(setup.choices.tuning.link, random_.next());
  return std::make_unique<Player>(std::move(setup), line, std::move(identity));
}

void Sandbox::run_for(Duration duration) {
  for (const Time end = now_ + duration; now_ < end;) step(end);
}

void Sandbox::run_until_quit(std::size_t index) {
  while (player(index).game.session.phase() == session::Phase::playing) step(Time::max());
}

void Sandbox::step(Time limit) {
  Time next = std::min({limit, now_ + longest_step, std::max(relay_.next_tick(), now_ + 1us)});
  for (const auto& player : players_) {
    if (player->next_picture_ > now_) next = std::min(next, *player->next_picture_);
  }
  now_ = next;
  network_.deliver(now_, secure_);
  secure_.tick(now_);
  relay_.tick(now_);
  for (const auto& player : players_) {
    if (!player->suspended) step_player(*player);
  }
}

void Sandbox::step_player(Player& player) {
  const PlayerSetup& setup = player.setup;
  session::Session& session = player.game.session;
  const auto local = std::chrono::round<Time>(now_ * setup.clock_rate) + setup.clock_offset;
  player.line.settings = player.game.choices.tuning.link;
  if (player.line.has_arrivals() || player.line.is_attempting() || local >= session.next_service())
    session.service(local);
  if (session.phase() != session::Phase::playing || now_ < player.next_picture_) return;

  constexpr std::uint64_t steps = 1000;
  const double wobble = setup.unevenness * (2.0 * static_cast<double>(random_.below(steps)) / steps - 1);
  player.next_picture_ = now_ + std::chrono::ceil<Duration>(1.0s * (1 + wobble) / setup.pictures_per_second);
  player.catching_up = player.game.catch_up(local);
  if (player.catching_up) return;
  if (!player.first_picture_) player.first_picture_ = local;
  const input::Intent intent = setup.input ? setup.input(local - *player.first_picture_) : input::Intent{};
  const view::Picture& picture = player.game.draw(local, intent);
  if (setup.on_picture) setup.on_picture(picture);
  player.has_quit = intent.quit;
  if (intent.quit) session.leave(local);
}

}  // namespace forestep::sandbox
