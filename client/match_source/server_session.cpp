#include "client/match_source/server_session.hpp"

#include <fmt/format.h>

#include "client/storage/log.hpp"
#include "client/storage/replay_files.hpp"
#include "client/view/adapters.hpp"
#include "shared/core/text.hpp"
#include "shared/net/ping_text.hpp"
#include "shared/os/files.hpp"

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
      input_(options_.script, options_.autopilot, std::hash<std::string>{}(options_.identity.name)) {
  connect(options_.server);
}

void ServerSession::connect(const net::Endpoint& server) {
  session::Identity identity = with_token(options_.identity, token_);
  identity.is_redirected = redirects_ > 0;
  game_.emplace(server, identity, options_.choices, recorder_for(options_),
                own_server_ ? &own_server_->clock() : nullptr);
}

void ServerSession::follow_redirect() {
  // While a room moves from a relay that drains, the two may send a client to and fro for a moment.
  constexpr int max_redirects = 20;
  if (status_.phase == session::Phase::waiting) redirects_ = std::min(redirects_, 1);
  if (status_.phase != session::Phase::failed || !status_.redirect || !history_.empty() ||
      redirects_ == max_redirects)
    return;
  ++redirects_;
  relay_ = *status_.redirect;
  const session::LobbyChoices chosen = status_.lobby_choices;
  connect(
      {relay_.host, net::SocketClient::port_among(relay_.port, relay_.websocket_port), status_.server_key});
  if (status_.has_rules) game_->choose({chosen.pick, chosen.bot_level, chosen.ready, false, 0, chosen.muted});
  status_ = game_->status();
}

/// The fleet's address knows whether a silent relay has stopped, long before our own patience would end.
void ServerSession::inquire_after_relay() {
  const bool is_over = status_.phase == session::Phase::failed || status_.phase == session::Phase::left;
  if (relay_.relay.empty() || is_over || status_.silence < net::reconnect_after) return inquiry_.reset();
  if (!inquiry_ || !inquiry_->browser.failure().empty())
    inquiry_.emplace(options_.server).browser.silent_relay = relay_.relay;
  try {
    inquiry_->service(os::now());
  } catch (const std::runtime_error&) {
    return;  // it may be our own link that is down, and the name server with it
  }
  if (!inquiry_->browser.has_lost_relay()) return;
  if (status_.phase != session::Phase::connecting) return game_->fail(inquiry_->browser.failure());
  relay_ = {};
  connect(options_.server);
}

const std::string& ServerSession::room_name() const {
  return status_.roster.public_room.empty() ? options_.identity.room : status_.roster.public_room;
}

void ServerSession::toggle_mute(const std::string& name) {
  std::set<std::string>& muted = status_.lobby_choices.muted;
  if (muted.erase(name) == 0) muted.insert(name);
  choose(status_.lobby_choices);
}

/// The game times its pictures by the clock that times its packets.
void ServerSession::step(Time /*now*/, const input::Intent& person) {
  status_ = game_->status();
  follow_redirect();
  inquire_after_relay();
  game_->inspect([&](const session::Session& session) { log_.observe(session, game_->now()); });
  has_quit_ = has_quit_ || person.quit;
  if (own_server_ && own_server_->clock().is_held()) return keep_orders(person);
  // The result stays on the screen, and its buttons work, after a server has stopped at the match's end.
  const bool lingers = status_.phase == session::Phase::left && status_.saw_the_end;
  if (status_.phase != session::Phase::playing && !lingers) return;

  const view::Picture* const last = history_.empty() ? nullptr : &history_.latest();
  if (last == nullptr) map_half_size_ = view::landscape_of(rules()).half_size;
  std::optional<view::Picture> next = game_->draw(options_.choices, [&](Time now) {
    const Duration age = last != nullptr ? last->age + (now - last->time) : Duration{0};
    if (options_.live_script) input_.add_to_script(options_.live_script->poll());
    input::Intent wishes = person;
    wishes.orders.insert(wishes.orders.begin(), kept_orders_.begin(), kept_orders_.end());
    kept_orders_.clear();
    return intent_ = input_.poll(age, wishes, last, map_half_size_);
  });
  if (const std::optional<content::DesyncReport> report = game_->take_desync_report())
    desync_reports_.save(*report);
  if (!next) return;
  if (const std::optional<int> second = options_.inject_desync_after_s; second && last != nullptr) {
    if (last->age < std::chrono::seconds{*second} && next->age >= std::chrono::seconds{*second})
      inject_desync();
  }
  history_.add(std::move(*next));
  if (trace_) add_to_trace(history_.latest());
  has_quit_ = has_quit_ || intent_.quit || is_out_of_time(history_.latest().age);
}

/// A purchase or a surrender counts when the match goes on. A cast would come as a surprise.
void ServerSession::keep_orders(const input::Intent& person) {
  constexpr std::size_t max_kept_orders = 16;
  for (const protocol::Order& order : person.orders) {
    if (order.verb != protocol::Verb::cast && kept_orders_.size() < max_kept_orders)
      kept_orders_.push_back(order);
  }
}

/// A trace is on the machine's clock, on which a pause is a gap.
void ServerSession::add_to_trace(const view::Picture& picture) {
  view::Picture traced = picture;
  if (own_server_) traced.time += own_server_->clock().time_held();
  trace_->add(traced);
}

void ServerSession::hold_time(bool is_held) {
  if (own_server_) own_server_->clock().hold(is_held && options_.is_practice && !history_.empty());
}

void ServerSession::perform(platform::Action action) {
  if (action == platform::Action::autopilot && !status_.roster.is_spectator)
    input_.on_autopilot = !input_.on_autopilot;
}

void ServerSession::rematch() {
  hold_time(false);
  kept_orders_.clear();
  options_.is_lesson = false;
  game_->rematch();
  status_ = game_->status();
  history_ = {};
  intent_ = {};
}

void ServerSession::finish() {
  hold_time(false);
  game_->leave();
  token_.reset();  // for a session that begins before the goodbye is answered
  save_link();     // above all a link that has failed
  if (failure()) return;
  if (status_.datagrams_ignored > 0) {
    storage::warn(fmt::format("ignored {} datagrams that were forged, malformed or out of place",
                              status_.datagrams_ignored));
  }
  if (status_.datagrams_repeated > 0)
    storage::log_info(fmt::format("ignored {} repeated datagrams", status_.datagrams_repeated));
  MatchSource::finish();
}

std::string ServerSession::link_as_text() const {
  std::optional<session::LinkRecorder> recorder;
  game_->inspect([&](const session::Session& session) { recorder = session.link_recorder; });
  const std::vector<net::LinkProbe> probes = recorder ? recorder->probes() : std::vector<net::LinkProbe>{};
  return probes.empty() ? "" : net::format_ping(probes);
}

void ServerSession::save_link() const {
  if (!options_.link_file) return;
  const std::string text = link_as_text();
  if (text.empty()) return storage::warn("--record-link: no match began, so nothing was written");
  os::write_file(*options_.link_file, text);
}

bool ServerSession::is_leaving() {
  return game_->status().phase == session::Phase::leaving || (own_server_ && !own_server_->stop());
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
  if (status_.phase == session::Phase::connecting)
    return ui::Notice{"Connecting", {net::short_text(options_.server)}, how_to_leave};

  const char* const awaited = roster.is_spectator ? "Waiting for a match to watch" : "Waiting for players";
  ui::Notice waiting{roster.started ? "Joining the match" : awaited,
                     {fmt::format("{} of {} in room {}", roster.names.size(), roster.seats, room_name())},
                     how_to_leave};
  if (roster.deadline_s) waiting.heading = fmt::format("The match starts within {} s", *roster.deadline_s);
  if (roster.starts_in_ms)
    waiting.heading = fmt::format("The match starts in {}", menu::countdown_seconds(*roster.starts_in_ms));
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
  shown.room = room_name();
  shown.is_practice = options_.is_practice;
  // With nobody to wait for, the countdown need not wait for the server's answer either.
  if (shown.is_practice && shown.wishes.ready && !shown.starts_in_s)
    shown.starts_in_s = menu::countdown_seconds(protocol::countdown_time.count());
  shown.invitation = invitation;
  if (!shown.is_practice)
    shown.address =
        net::to_text({address_for_friends.host, address_for_friends.port, status_.server_key, shown.room});
  shown.chat = status_.chat;
  return shown;
}

}  // namespace forestep::source
