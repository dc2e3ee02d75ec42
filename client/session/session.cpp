#include "client/session/session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "shared/content/bundle.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::session {
namespace {

constexpr FrameNumber max_frames_behind_in_control = 2 * frames_per_second;
constexpr protocol::Sequence max_sequence = 0xF0000000;  // more than a match can reach, and far from wrapping
constexpr int max_snapshots_refused = 3;
constexpr Duration goodbye_interval = std::chrono::milliseconds{35};
constexpr Duration goodbye_patience = std::chrono::milliseconds{800};
constexpr Duration longest_ordinary_pause = std::chrono::seconds{2};
constexpr int max_datagrams_per_service = 1024;

bool is_plausible(const protocol::Echo& echo) {
  constexpr auto most = 2 * std::chrono::ceil<Duration>(end_of_frame(protocol::max_match_frames));
  return echo.arrived >= Time{0} && echo.arrived < most && echo.held >= Duration{0} && echo.held < most;
}

std::string in_lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return text;
}

}  // namespace

std::vector<std::string> hero_keys(const sim::Rules& rules) {
  std::vector<std::string> keys;
  keys.reserve(rules.heroes.size());
  for (const sim::UnitRules& hero : rules.heroes) keys.push_back(printable(hero.key));
  return keys;
}

std::vector<std::string> spell_keys(const sim::Rules& rules) {
  std::vector<std::string> keys;
  keys.reserve(rules.spells.size());
  for (const std::uint8_t spell : rules.spells) keys.push_back(in_lower_case(rules.statuses[spell].name));
  return keys;
}

std::vector<sim::Pick> picks_of(const protocol::Roster& roster) {
  std::vector<sim::Pick> picks;
  picks.reserve(roster.standings.size());
  for (const protocol::Standing& standing : roster.standings) picks.push_back(standing.pick);
  return picks;
}

Session::Session(net::Connection& connection, Identity identity)
    : lobby_choices{identity.pick, identity.bot_level, identity.is_always_ready || identity.starts_ready},
      connection_(connection),
      identity_(std::move(identity)) {}

void Session::service(Time now) {
  if (is_over()) return;
  if (!heard_at_) heard_at_ = now;
  // The time for which this process stood still says nothing about the server.
  const Duration pause = now - std::exchange(serviced_at_, now).value_or(now);
  if (pause > longest_ordinary_pause) *heard_at_ += pause;
  for (int count = 0; count < max_datagrams_per_service && !is_over(); ++count) {
    const std::optional<Bytes> datagram = connection_.receive(now);
    if (!datagram) break;
    pacer_.count_received(datagram->size());
    const std::optional<protocol::Message> message = protocol::decode(*datagram);
    if (message && handle(*message, datagram->size(), now)) {
      heard_at_ = now;
    } else {
      ++ignored_;
    }
  }
  check_silence(now);
  check_download(pause, now);
  commands.silence = silence(now);
  // Otherwise the relay would hold the seat, and the others would wait for it.
  if (phase_ == Phase::failed) connection_.send(protocol::encode(protocol::Goodbye{}), now);
  if (now >= next_service()) send_hello_or_input(now);
  if (phase_ != Phase::waiting && phase_ != Phase::playing) return;
  if (!is_in_match() || pacer_.congestion.is_time_for(talked_at_, now)) {
    if (const std::optional<protocol::Talk> talk = chat_.poll(now)) {
      talked_at_ = now;
      send(*talk, now);
    }
  }
  if (is_in_match() && is_seated_) report_if_due(now);
}

Time Session::next_service() const {
  if (is_over()) return Time::max();
  if (!sent_at_) return Time::min();
  if (phase_ == Phase::leaving) return *sent_at_ + goodbye_interval;
  if (!is_in_match()) return *sent_at_ + hello_interval;
  return pacer_.next_input(commands.has_repeats());
}

void Session::flush(Time now) {
  if (phase_ == Phase::playing && commands.has_new()) send_hello_or_input(now);
}

void Session::leave(Time now) {
  if (is_over() || phase_ == Phase::leaving) return;
  phase_ = phase_ == Phase::connecting ? Phase::left : Phase::leaving;
  gives_up_leaving_at_ = now + goodbye_patience;
  connection_.send(protocol::encode(protocol::Goodbye{}), now);
}

void Session::rematch() {
  if (phase_ == Phase::left && !failure_.empty()) phase_ = Phase::failed;
  if (phase_ != Phase::playing) return;
  phase_ = Phase::waiting;
  left_match_id_ = roster_.match_id;
  ++roster_.match;
  roster_.started = false;
  for (protocol::Standing& standing : roster_.standings) standing.ready = false;
  lobby_choices.ready = identity_.is_always_ready;
  lobby_choices.starts_now = false;
  commands = {};
  frames = {};
  clock = {};
  meter_ = {};
  pacer_ = {};
  hash_history = {};
  snapshot_ = {};
  restored_.reset();
  newest_frame_ = 0;
  newest_status_ = 0;
  snapshots_refused_ = 0;
  saw_the_end_ = false;
  seats_in_lobby_.reset();
  sent_at_.reset();
}

bool Session::handle(const protocol::Message& message, std::size_t bytes, Time now) {
  const auto* refusal = std::get_if<protocol::Refusal>(&message);
  if (phase_ == Phase::leaving) {
    if (refusal != nullptr || std::holds_alternative<protocol::Goodbye>(message)) phase_ = Phase::left;
    return true;
  }
  if (const auto* update = std::get_if<protocol::Update>(&message)) return take_update(*update, bytes, now);
  if (const auto* roster = std::get_if<protocol::Roster>(&message)) return take_roster(*roster);
  if (const auto* part = std::get_if<protocol::ContentPart>(&message)) return take_content(*part, now);
  if (const auto* chat = std::get_if<protocol::Chat>(&message)) return chat_.take(*chat, lobby_choices.muted);
  if (const auto* status = std::get_if<protocol::Status>(&message)) return take_status(*status, now);
  if (const auto* greeting = std::get_if<protocol::Greeting>(&message)) return take_greeting(*greeting);
  if (const auto* part = std::get_if<protocol::SnapshotPart>(&message)) {
    if (part->match == roster_.match && !snapshot_.add(*part)) return false;
    finish_restore();
    return true;
  }
  if (const auto* redirect = std::get_if<protocol::Redirect>(&message)) {
    redirect_ = *redirect;
    take_refusal({protocol::Reason::server_stopping});
    return true;
  }
  // Our own dead connection may be what fills the address's share, and the relay will drop that.
  if (refusal == nullptr || (roster_.started && refusal->reason == protocol::Reason::too_many_connections))
    return false;
  take_refusal(*refusal);
  return true;
}

bool Session::take_greeting(const protocol::Greeting& greeting) {
  if (greeting.protocol_version != protocol::version) {
    take_refusal({protocol::Reason::other_version, greeting.protocol_version});
    return true;
  }
  if (!authenticator_) authenticator_.emplace(identity_, greeting);
  if (!authenticator_->is_from_same_relay(greeting)) {
    fail("lost the server: it has been restarted");
  } else if (authenticator_->renew(greeting, connection_.handshake_hash())) {
    is_seated_ = false;
    meter_ = {};
    pacer_ = {};
    sent_at_.reset();
  }
  return true;
}

void Session::take_refusal(const protocol::Refusal& refusal) {
  fail(protocol::explain(refusal));
  const bool is_over_for_all = refusal.reason == protocol::Reason::match_over;
  if (is_over_for_all && identity_.spectates && clock.has_samples() &&
      frames.received_through() >= newest_frame_)
    saw_the_end_ = true;
  if (saw_the_end_ && (is_over_for_all || refusal.reason == protocol::Reason::server_stopping))
    phase_ = Phase::left;
}

bool Session::take_status(const protocol::Status& status, Time now) {
  if (!is_in_match() || status.match != roster_.match) return status.match <= roster_.match;
  if (status.serial < newest_status_) return true;
  newest_status_ = status.serial;
  seats_in_lobby_ = status.seats_in_lobby;
  hash_history.observe(status);
  snapshot_.observe(status.restore);
  finish_restore();
  if (status.restore) next_report_ = std::min(next_report_, now);
  return true;
}

void Session::finish_restore() {
  if (!snapshot_.is_under_way()) return;
  try {
    std::optional<Restored> restored = snapshot_.finish(*rules_, roster_.names.size());
    if (!restored) return;
    frames = FrameInbox(restored->order);
    hash_history.start_over(restored->order.frame);
    restored_ = std::move(restored);
  } catch (const BadInput& fault) {
    if (++snapshots_refused_ >= max_snapshots_refused)
      fail(fmt::format("the server's snapshot is unusable: {}", fault.what()));
  }
  next_report_ = Time::min();
  sent_at_.reset();
}

bool Session::take_roster(const protocol::Roster& roster) {
  if (roster.seats > max_seats || roster.names.size() > roster.seats ||
      roster.is_spectator != identity_.spectates ||
      (index_of(roster.your_seat) >= roster.names.size() && (roster.started || !roster.is_spectator)) ||
      roster.standings.size() != roster.names.size() || !protocol::is_bot_level(roster.bot_level) ||
      !(roster.public_room.empty() || protocol::is_valid_name(roster.public_room)) ||
      !std::ranges::all_of(roster.names, protocol::is_valid_name)) {
    return false;
  }
  // While this client was gone the lobby may have closed, and opened again with its counts at 0.
  const bool starts_afresh =
      !std::exchange(is_seated_, true) && !(roster.started && roster.match_id == left_match_id_);
  if (roster_.started || (!starts_afresh && (roster.serial < roster_.serial || roster.match < roster_.match)))
    return true;
  roster_ = roster;
  // Whoever comes to set the bots' level carries on with the one that was set.
  if (lobby_choices.bot_level != 0 && !roster.sets_bots(roster.your_seat))
    lobby_choices.bot_level = roster.bot_level;
  phase_ = Phase::waiting;
  update_team();
  if (roster.started) sent_at_.reset();
  return true;
}

bool Session::take_content(const protocol::ContentPart& part, Time now) {
  if (!download_.add(part)) return false;
  content_parts_.arrived(part.serial, now);
  if (rules_ || !download_.is_complete()) return true;
  try {
    rules_ = content::parse_rules(content::read_bundle(download_.bytes()));
    pick_by_names();
    update_team();
    sent_at_.reset();
  } catch (const BadInput& fault) {
    fail(fmt::format("the server's game data is unusable: {}", fault.what()));
  }
  return true;
}

bool Session::take_update(const protocol::Update& update, std::size_t bytes, Time now) {
  if (update.match < roster_.match) return true;  // merely late
  if (!is_in_match() || update.match != roster_.match || !is_plausible(update.echo) ||
      update.frames_after > protocol::max_match_frames || update.accepted_through > max_sequence ||
      !frames.add(update.first_frame, update.frames, roster_.names.size(), now)) {
    return false;
  }
  if (const std::optional<Time> departed = meter_.observe(update, bytes, now)) {
    clock.observe(*departed, update.echo.arrived, now);
  }
  pacer_.take_update(update.serial, update.echo, now);
  if (link_recorder) link_recorder->note_update(update, now);
  commands.accepted_through(update.accepted_through);
  is_seated_ = true;
  newest_frame_ =
      std::max({newest_frame_, frames.received_through(), update.first_frame - 1 + update.frames_after});
  if (clock.has_samples()) phase_ = Phase::playing;
  return true;
}

void Session::update_team() {
  if (!rules_ || roster_.names.empty()) return;
  if (rules_->starts.size() < roster_.names.size())
    return fail("the server's map has fewer starts than there are players");
  if (roster_.is_spectator) return;
  team_ = sim::lineup(*rules_, picks_of(roster_), roster_.seed)[index_of(roster_.your_seat)].team;
}

void Session::pick_by_names() {
  const auto pick = [&](std::string_view kind, std::string_view plural, const std::string& wanted,
                        const std::vector<std::string>& keys, std::uint8_t& index) {
    if (wanted.empty() || identity_.spectates) return;
    if (const auto found = std::ranges::find(keys, wanted); found != keys.end()) {
      index = static_cast<std::uint8_t>(found - keys.begin());
    } else if (keys.empty()) {
      fail(fmt::format("--{}: this map has no {}", kind, plural));
    } else {
      fail(fmt::format("--{}: this map has no '{}'; its {} are {}", kind, printable(wanted), plural,
                       fmt::join(keys, ", ")));
    }
  };
  pick("spell", "spells", in_lower_case(identity_.spell), spell_keys(*rules_), lobby_choices.pick.spell);
  pick("hero", "heroes", identity_.hero, hero_keys(*rules_), lobby_choices.pick.hero);
}

protocol::Hello Session::next_hello(Time now) {
  using protocol::Whence;
  protocol::Hello hello{
      .room = identity_.room,
      .name = identity_.name,
      .content_received = download_.received(),
      .ready = rules_ && (lobby_choices.ready || identity_.is_always_ready || rules_->team_size == 0),
      .pick = lobby_choices.pick,
      .team = team_,
      .bot_level = lobby_choices.bot_level,
      .serial = ++hellos_sent_,
      .match = roster_.match,
      .spectates = identity_.spectates,
      .whence = roster_.started               ? Whence::match
                : phase_ == Phase::connecting ? Whence::nowhere
                                              : Whence::lobby,
      .match_id = roster_.match_id,
      .chat = chat_.progress(),
      .content_echo = rules_ ? protocol::Echo{} : content_parts_.echo(now),
      .wants_countdown = identity_.wants_countdown && rules_ && rules_->team_size > 0,
      .is_redirected = identity_.is_redirected,
      .starts_now = lobby_choices.starts_now,
      .removes = lobby_choices.removes};
  authenticator_->fill(hello);
  return hello;
}

void Session::check_silence(Time now) {
  const std::optional<net::Objection> objection = connection_.objection(now);
  if (phase_ == Phase::leaving) {
    if (now >= gives_up_leaving_at_) phase_ = Phase::left;
  } else if (objection && objection->is_final) {
    fail(objection->cause);
  } else if (phase_ == Phase::connecting && silence(now) > max_time_to_connect) {
    fail(objection ? objection->cause : no_answer);
  } else if (!is_over() && silence(now) > identity_.patience) {
    const auto seconds = identity_.patience / std::chrono::seconds{1};
    fail("lost the server: " +
         (objection ? objection->cause : fmt::format("it has been silent for {} s", seconds)));
  }
}

void Session::check_download(Duration pause, Time now) {
  const std::size_t progress = download_.progress() + snapshot_.progress();
  const bool is_downloading = (phase_ == Phase::waiting && !rules_) || snapshot_.is_under_way();
  if (std::exchange(download_progress_, progress) != progress || !is_downloading || is_over()) {
    time_without_progress_ = {};
    return;
  }
  // An outage, of either way, is another matter, and has its own patience.
  const bool is_out =
      silence(now) >= net::reconnect_after || (phase_ == Phase::playing && pacer_.congestion.is_stalled(now));
  if (!is_out && pause <= longest_ordinary_pause) time_without_progress_ += pause;
  if (time_without_progress_ < max_time_without_progress || phase_ == Phase::leaving) return;
  fail(
      fmt::format("the server answers, but the download of {} makes no progress; probably a VPN or tunnel "
                  "on the way drops large datagrams, so raise its MTU to 1280 or play without it",
                  rules_ ? "the match's state" : "the map and heroes"));
}

void Session::send_hello_or_input(Time now) {
  const bool is_news = !std::exchange(sent_at_, now) || commands.has_new();
  if (is_in_match() && phase_ != Phase::leaving && !pacer_.may_send(is_news, now)) return;
  if (!authenticator_) return;
  // Even a client that leaves needs its seat first, or the relay would go on waiting for it.
  if (!is_seated_ || (!is_in_match() && phase_ != Phase::leaving)) send(next_hello(now), now);
  if (phase_ == Phase::leaving) return send(protocol::Goodbye{}, now);
  if (!is_in_match()) return;
  protocol::Input input{
      .serial = meter_.next_input(now),
      .frames_received = frames.received_through(),
      .match = roster_.match,
      .is_in_control = phase_ == Phase::playing && silence(now) < net::reconnect_after &&
                       newest_frame_ <= frames.taken_through() + max_frames_behind_in_control,
      .echo = pacer_.take_echo(now)};
  if (link_recorder) link_recorder->note_input(input.serial, now);
  commands.fill(input);
  send(std::move(input), now);
}

void Session::report_if_due(Time now) {
  const std::size_t room = protocol::parts_left(pacer_.congestion.room_bytes(now), 0);
  for (protocol::SnapshotPart& part : hash_history.parts_to_send(room)) {
    part.match = roster_.match;
    send(std::move(part), now);
  }
  if (!pacer_.congestion.is_time_for(next_report_, now)) return;
  next_report_ = now + report_interval;
  protocol::Report report{.match = roster_.match, .team = team_, .saw_the_end = saw_the_end_};
  hash_history.fill(report);
  snapshot_.fill(report);
  send(std::move(report), now);
}

void Session::send(protocol::Message message, Time now) {
  const bool is_input = std::holds_alternative<protocol::Input>(message);
  const Bytes datagram = protocol::encode(std::move(message));
  meter_.count_sent(datagram.size());
  if (is_input) {
    pacer_.congestion.sent_numbered(datagram.size(), now);
  } else if (is_in_match()) {
    pacer_.congestion.sent(datagram.size());
  }
  connection_.send(datagram, now);
}

void Session::fail(std::string cause) {
  phase_ = Phase::failed;
  failure_ = std::move(cause);
}

}  // namespace forestep::session
