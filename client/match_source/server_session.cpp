#include "client/match_source/server_session.hpp"

#include <fmt/format.h>

#include "client/storage/log.hpp"
#include "client/storage/replay_files.hpp"
#include "client/view/adapters.hpp"
#include "shared/core/text.hpp"
#include "shared/os/process.hpp"

namespace forestep::source {
namespace {

std::optional<storage::SeatToken> token_for(const SourceOptions& options) {
  if (options.is_practice || options.identity.spectates) return std::nullopt;
  return storage::SeatToken(options.server.host, options.identity.name);
}

session::Identity with_token(session::Identity identity, const std::optional<storage::SeatToken>& token) {
  if (token) identity.token = token->key();
  return identity;
}

match::OwnRecording::OpenWriter recorder_for(const SourceOptions& options) {
  if (!options.records) return {};
  return storage::replay_recorder(options.record_folder);
}

}  // namespace

ServerSession::ServerSession(SourceOptions options, std::unique_ptr<service::EmbeddedServer> own_server)
    : MatchSource(std::move(options)),
      own_server_(std::move(own_server)),
      token_(token_for(options_)),
      input_(options_.script, options_.autopilot, std::hash<std::string>{}(options_.identity.name)),
      game_(options_.server, with_token(options_.identity, token_), options_.choices,
            recorder_for(options_)) {}

/// The game times its pictures by the clock that times its packets.
void ServerSession::step(Time /*now*/, const input::Intent& person) {
  game_.service();
  status_ = game_.status();
  game_.inspect([&](const session::Session& session) { log_.observe(session, os::now()); });
  has_quit_ = has_quit_ || person.quit;
  // The result stays on the screen, and its buttons work, after a server has stopped at the match's end.
  const bool lingers = status_.phase == session::Phase::left && status_.saw_the_end;
  if (status_.phase != session::Phase::playing && !lingers) return;

  const view::Picture* const last = history_.empty() ? nullptr : &history_.latest();
  if (last == nullptr) map_half_size_ = view::landscape_of(rules()).half_size;
  std::optional<view::Picture> next = game_.draw(options_.choices, [&](Time now) {
    const Duration age = last != nullptr ? last->age + (now - last->time) : Duration{0};
    if (options_.live_script) input_.add_to_script(options_.live_script->poll());
    return intent_ = input_.poll(age, person, last, map_half_size_);
  });
  if (const std::optional<content::DesyncReport> report = game_.take_desync_report())
    desync_reports_.save(*report);
  if (!next) return;
  if (const std::optional<int> second = options_.inject_desync_after_s; second && last != nullptr) {
    if (last->age < std::chrono::seconds{*second} && next->age >= std::chrono::seconds{*second})
      inject_desync();
  }
  history_.add(std::move(*next));
  if (trace_) trace_->add(history_.latest());
  has_quit_ = has_quit_ || intent_.quit || is_out_of_time(history_.latest().age);
}

void ServerSession::perform(platform::Action action) {
  if (action == platform::Action::autopilot && !status_.roster.is_spectator)
    input_.on_autopilot = !input_.on_autopilot;
}

void ServerSession::rematch() {
  game_.rematch();
  status_ = game_.status();
  history_ = {};
  intent_ = {};
}

void ServerSession::finish() {
  game_.leave();
  token_.reset();  // for a session that begins before the goodbye is answered
  if (failure()) return;
  if (status_.datagrams_ignored > 0) {
    storage::warn(
        fmt::format("ignored {} datagrams that were malformed or out of place", status_.datagrams_ignored));
  }
  MatchSource::finish();
}

bool ServerSession::is_leaving() {
  game_.service();
  return game_.status().phase == session::Phase::leaving || (own_server_ && !own_server_->stop());
}

std::optional<std::string> ServerSession::failure() const {
  if (status_.phase != session::Phase::failed) return std::nullopt;
  return fmt::format("{}:{}: {}", printable(options_.server.host), options_.server.port, status_.failure);
}

std::string ServerSession::summary() const {
  const std::string& name = options_.identity.name;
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

ui::Notice ServerSession::connecting_notice(const net::Endpoint& server) {
  return {"Connecting", {fmt::format("{}:{}", printable(server.host), server.port)}, how_to_leave};
}

std::optional<ui::Notice> ServerSession::notice() const {
  const protocol::Roster& roster = status_.roster;
  if (status_.catching_up) {
    const bool has_stand_in = !roster.is_spectator && rules().team_size > 0;
    return ui::Notice{.heading = "Catching up with the match",
                      .lines = {has_stand_in ? "A bot plays for you meanwhile" : ""},
                      .footer = how_to_leave,
                      .progress = status_.catching_up};
  }
  if (!history_.empty()) return std::nullopt;
  if (status_.phase == session::Phase::connecting) return connecting_notice(options_.server);

  const char* const awaited = roster.is_spectator ? "Waiting for a match to watch" : "Waiting for players";
  ui::Notice waiting{
      roster.started ? "Joining the match" : awaited,
      {fmt::format("{} of {} in room {}", roster.names.size(), roster.seats, options_.identity.room)},
      how_to_leave};
  for (std::size_t seat = 0; seat < roster.names.size(); ++seat) {
    waiting.lines.push_back(roster.names[seat] +
                            (seat == index_of(roster.your_seat) && !roster.is_spectator ? " (you)" : ""));
  }
  return waiting;
}

std::optional<ui::WatchStatus> ServerSession::watch_status() const {
  if (history_.empty() || !history_.latest().spectated_from) return std::nullopt;
  const view::Picture& latest = history_.latest();
  const int delay_s = status_.roster.delay_s;
  ui::WatchStatus watched{latest.time, delay_s > 0 ? fmt::format("{} s behind", delay_s) : "Live",
                          "Watching room " + options_.identity.room};
  if (latest.frame == 0 && delay_s > 0)
    watched.warnings = {fmt::format("The server shows the match {} s late: it begins soon", delay_s)};
  watched.is_over_for_good = status_.phase == session::Phase::left;
  if (watched.is_over_for_good) watched.warnings = {"The match is over, and the players have left"};
  return watched;
}

std::optional<menu::Lobby> ServerSession::lobby() const {
  if (failure() || !status_.has_rules || status_.roster.names.empty() || status_.roster.is_spectator ||
      rules().team_size == 0)
    return std::nullopt;
  menu::Lobby shown = menu::lobby_of(rules(), status_.roster, status_.lobby_choices);
  shown.room = options_.identity.room;
  shown.is_practice = options_.is_practice;
  shown.invitation = invitation;
  shown.chat = status_.chat;
  return shown;
}

}  // namespace forestep::source
