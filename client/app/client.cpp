#include "client/app/client.hpp"

#include <fmt/format.h>

#include "client/app/recording_choice.hpp"
#include "client/view/adapters.hpp"
#include "shared/core/text.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {

namespace {

std::optional<SeatToken> token_for(const Options& options) {
  if (options.is_practice || options.flags.identity.spectates) return std::nullopt;
  return SeatToken(options.server.host, options.flags.identity.name);
}

session::Identity with_token(session::Identity identity, const std::optional<SeatToken>& token) {
  if (token) identity.token = token->key();
  return identity;
}

}  // namespace

Client::Client(const Options& options)
    : token_(token_for(options)),
      choices(options.choices),
      input(options.script, options.flags.autopilot, std::hash<std::string>{}(options.flags.identity.name)),
      game(options.server, with_token(options.flags.identity, token_), choices, recording_for(options.flags)),
      options_(options) {
  if (options.flags.trace) trace_.emplace(*options.flags.trace);
}

void Client::step(const input::Intent& person) {
  status_ = game.status();
  has_quit_ = has_quit_ || person.quit;
  // The result stays on the screen, and its buttons work, after a server has stopped at the match's end.
  const bool lingers = status_.phase == session::Phase::left && status_.saw_the_end;
  if (status_.phase != session::Phase::playing && !lingers) return;

  const view::Picture* const last = history_.empty() ? nullptr : &history_.latest();
  if (last == nullptr) map_half_size_ = view::landscape_of(game.rules()).half_size;
  std::optional<view::Picture> next = game.draw(choices, [&](Time now) {
    const Duration age = last != nullptr ? last->age + (now - last->time) : Duration{0};
    return intent_ = input.poll(age, person, last, map_half_size_);
  });
  if (const std::optional<content::DesyncReport> report = game.take_desync_report())
    desync_reports_.save(*report);
  if (!next) return;
  if (const std::optional<int> second = options_.flags.inject_desync; second && last != nullptr) {
    if (last->age < std::chrono::seconds{*second} && next->age >= std::chrono::seconds{*second})
      game.inject_desync();
  }
  history_.add(std::move(*next));

  const view::Picture& picture = history_.latest();
  if (trace_) trace_->add(picture);
  const std::optional<int> seconds = options_.flags.seconds;
  has_quit_ = has_quit_ || intent_.quit || (seconds && picture.age >= std::chrono::seconds{*seconds});
}

std::optional<std::string> Client::failure() const {
  if (status_.phase != session::Phase::failed) return std::nullopt;
  return fmt::format("{}:{}: {}", printable(options_.server.host), options_.server.port, status_.failure);
}

void Client::rematch() {
  game.rematch();
  status_ = game.status();
  history_ = {};
  intent_ = {};
}

void Client::finish() {
  game.leave();
  while (game.status().phase == session::Phase::leaving) os::sleep_for(std::chrono::milliseconds{1});
  if (failure()) return;
  if (status_.datagrams_ignored > 0) {
    fmt::print(stderr, "forestep: ignored {} datagrams that were malformed or out of place\n",
               status_.datagrams_ignored);
  }
  if (trace_) trace_->finish();
}

std::string Client::summary() const {
  const std::string& name = options_.flags.identity.name;
  if (history_.empty()) return fmt::format("{}: left before the match began", name);
  const view::Picture& picture = history_.latest();
  const protocol::Verdict& verdict = picture.verdict;
  std::string hashes = fmt::format("agree to frame {}", verdict.compared_through);
  if (verdict.desyncs > 0) {
    hashes = fmt::format("DIFFER since frame {}", verdict.first_mismatch);
    if (verdict.repaired)
      hashes = fmt::format("differed in frame {} and agree again", verdict.first_mismatch);
  }
  if (picture.spectated_from)
    return fmt::format("{}: watched to frame {}, hashes {}", name, picture.frame, hashes);
  return fmt::format("{}: {} frames, hashes {}, drag {:.1f} % in {} mode, round trip {:.0f} ms", name,
                     picture.frame, hashes, picture.own.active().drag_pct, tuning::name_of(picture.own.mode),
                     presentation::Milliseconds(picture.link.round_trip).count());
}

}  // namespace forestep::app
