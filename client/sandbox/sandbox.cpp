#include "client/sandbox/sandbox.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace forestep::sandbox {
namespace {

using namespace std::chrono_literals;

/// About how promptly a real process is woken for a datagram.
constexpr Duration longest_step = 1ms;
constexpr Duration longest_wait_to_join = 60s;

}  // namespace

InputSource playing(input::Script script) {
  return [player = input::ScriptPlayer(std::move(script))](Duration age) mutable { return player.poll(age); };
}

Sandbox::Player::Player(PlayerSetup from, net::VirtualNetwork::Line& own_line, std::string name)
    : setup(std::move(from)),
      line(own_line),
      game(line, {.name = std::move(name), .pick = setup.pick, .bot_level = setup.bot_level}) {
  game.choices = setup.choices;
}

Sandbox::Sandbox(const content::Bundle& bundle, std::uint64_t seed, std::vector<PlayerSetup> setups)
    : random_{seed},
      relay_({.players = setups.size(),
              .seed = seed,
              .content = to_bytes(bundle),
              .log = [this](relay::Severity, const std::string& line) { relay_log_.push_back(line); }},
             network_) {
  const auto wait_for = [this](const Player& player, const auto& condition) {
    const Time deadline = now_ + longest_wait_to_join;
    while (!condition()) {
      const std::string& failure = player.game.session.failure();
      if (!failure.empty() || now_ > deadline)
        throw std::runtime_error("a simulated player cannot join: " + failure);
      step(Time::max());
    }
  };
  for (PlayerSetup& setup : setups) {
    net::VirtualNetwork::Line& line = network_.add_line(setup.choices.tuning.link, random_.next());
    const Player& player =
        players_.emplace_back(std::move(setup), line, fmt::format("Player {}", players_.size() + 1));
    wait_for(player, [&] { return !player.game.session.roster().names.empty(); });
  }
  for (const Player& player : players_) {
    wait_for(player, [&] { return player.first_picture_.has_value(); });
  }
}

void Sandbox::run_for(Duration duration) {
  for (const Time end = now_ + duration; now_ < end;) step(end);
}

void Sandbox::run_until_quit(std::size_t index) {
  while (players_[index].game.session.phase() == session::Phase::playing) step(Time::max());
}

void Sandbox::step(Time limit) {
  Time next = std::min({limit, now_ + longest_step, std::max(relay_.next_tick(), now_ + 1us)});
  for (const Player& player : players_) {
    if (player.next_picture_ > now_) next = std::min(next, *player.next_picture_);
  }
  now_ = next;
  network_.deliver(now_, relay_);
  relay_.tick(now_);
  for (Player& player : players_) {
    if (!player.suspended) step_player(player);
  }
}

void Sandbox::step_player(Player& player) {
  const PlayerSetup& setup = player.setup;
  session::Session& session = player.game.session;
  const auto local = std::chrono::round<Time>(now_ * setup.clock_rate);
  player.line.settings = player.game.choices.tuning.link;
  if (player.line.has_mail() || local >= session.next_service()) session.service(local);
  if (session.phase() != session::Phase::playing || now_ < player.next_picture_) return;

  constexpr std::uint64_t steps = 1000;
  const double wobble = setup.unevenness * (2.0 * static_cast<double>(random_.below(steps)) / steps - 1);
  player.next_picture_ = now_ + std::chrono::ceil<Duration>(1.0s * (1 + wobble) / setup.pictures_per_second);
  if (!player.first_picture_) player.first_picture_ = local;
  const input::Intent intent = setup.input ? setup.input(local - *player.first_picture_) : input::Intent{};
  const view::Picture& picture = player.game.draw(local, intent);
  if (setup.on_picture) setup.on_picture(picture);
  player.has_quit = intent.quit;
  if (intent.quit) session.leave(local);
}

}  // namespace forestep::sandbox
