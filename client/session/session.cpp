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
constexpr Duration goodbye_patience = std::chrono::milliseconds{800};
constexpr Duration longest_ordinary_pause = std::chrono::seconds{2};
constexpr int max_datagrams_per_service = 1024;

bool is_plausible(const protocol::Echo& echo) {
  constexpr auto most = 2 * std::chrono::ceil<Duration>(end_of_frame(protocol::max_match_frames));
  return echo.arrived >= Time{0} && echo.arrived < most && echo.held >= Duration{0} && echo.held < most;
}

}  // namespace

std::vector<sim::Pick> picks_of(const protocol::Roster& roster) {
  std::vector<sim::Pick> picks;
  picks.reserve(roster.standings.size());
  for (const protocol::Standing& standing : roster.standings)
    picks.push_back({standing.pick.team, standing.pick.hero});
  return picks;
}

Session::Session(net::Connection& connection, Identity identity)
    : lobby_choices{identity.pick, identity.bot_level, identity.is_always_ready},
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
    const std::optional<protocol::Message> message = protocol::decode(*datagram);
    if (message && handle(*message, datagram->size(), now)) {
      heard_at_ = now;
    } else {
      ++ignored_;
    }
  }
  check_silence(now);
  commands.silence = silence(now);
  // Otherwise the relay would hold the seat, and the others would wait for it.
  if (phase_ == Phase::failed) connection_.send(protocol::encode(protocol::Goodbye{}), now);
  if (now >= next_service()) send_hello_or_input(now);
  if (phase_ != Phase::waiting && phase_ != Phase::playing) return;
  if (const std::optional<protocol::Talk> talk = chat_.poll(now)) send(*talk, now);
  if (is_in_match() && is_seated_) report_if_due(now);
}

Time Session::next_service() const {
  if (is_over()) return Time::max();
  if (!sent_at_) return Time::min();
  if (phase_ == Phase::leaving) return *sent_at_ + heartbeat_interval;
  if (!is_in_match()) return *sent_at_ + hello_interval;
  return *sent_at_ + (commands.has_repeats() ? repeat_interval : heartbeat_interval);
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
  commands = {};
  frames = {};
  clock = {};
  meter_ = {};
  hash_history = {};
  snapshot_ = {};
  restored_.reset();
  newest_frame_ = 0;
  newest_status_ = 0;
  snapshots_refused_ = 0;
  saw_the_end_ = false;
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
  if (const auto* part = std::get_if<protocol::ContentPart>(&message)) return take_content(*part);
  if (const auto* chat = std::get_if<protocol::Chat>(&message)) return chat_.take(*chat);
  if (const auto* status = std::get_if<protocol::Status>(&message)) return take_status(*status);
  if (const auto* greeting = std::get_if<protocol::Greeting>(&message)) return take_greeting(*greeting);
  if (const auto* part = std::get_if<protocol::SnapshotPart>(&message)) {
    if (part->match == roster_.match && !snapshot_.add(*part)) return false;
    finish_restore();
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
  } else if (authenticator_->renew(greeting)) {
    is_seated_ = false;
    meter_ = {};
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

bool Session::take_status(const protocol::Status& status) {
  if (!is_in_match() || status.match != roster_.match) return status.match <= roster_.match;
  if (status.serial < newest_status_) return true;
  newest_status_ = status.serial;
  hash_history.observe(status);
  snapshot_.observe(status.restore);
  finish_restore();
  if (status.restore) next_report_ = Time::min();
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

bool Session::take_content(const protocol::ContentPart& part) {
  if (!download_.add(part)) return false;
  if (rules_ || !download_.is_complete()) return true;
  try {
    rules_ = content::parse_rules(content::read_bundle(download_.bytes()));
    pick_named_hero();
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

void Session::pick_named_hero() {
  if (identity_.hero.empty() || identity_.spectates) return;
  std::vector<std::string> keys;
  for (const sim::UnitRules& hero : rules_->heroes) keys.push_back(printable(hero.key));
  const auto found = std::ranges::find(keys, identity_.hero);
  if (found != keys.end()) {
    lobby_choices.pick.hero = static_cast<std::uint8_t>(found - keys.begin());
  } else {
    fail(fmt::format("--hero: this map has no '{}'; its heroes are {}", printable(identity_.hero),
                     fmt::join(keys, ", ")));
  }
}

protocol::Hello Session::next_hello() {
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
      .chat = chat_.progress()};
  authenticator_->fill(hello);
  return hello;
}

void Session::check_silence(Time now) {
  if (phase_ == Phase::leaving) {
    if (now >= gives_up_leaving_at_) phase_ = Phase::left;
  } else if (phase_ == Phase::connecting && silence(now) > max_time_to_connect) {
    fail(no_answer);
  } else if (!is_over() && silence(now) > identity_.patience) {
    fail(fmt::format("lost the server: it has been silent for {} s",
                     identity_.patience / std::chrono::seconds{1}));
  }
}

void Session::send_hello_or_input(Time now) {
  sent_at_ = now;
  if (!authenticator_) return;
  // Even a client that leaves needs its seat first, or the relay would go on waiting for it.
  if (!is_seated_ || (!is_in_match() && phase_ != Phase::leaving)) send(next_hello(), now);
  if (phase_ == Phase::leaving) return send(protocol::Goodbye{}, now);
  if (!is_in_match()) return;
  protocol::Input input{
      .serial = meter_.next_input(now),
      .frames_received = frames.received_through(),
      .match = roster_.match,
      .is_in_control = phase_ == Phase::playing && silence(now) < net::reconnect_after &&
                       newest_frame_ <= frames.taken_through() + max_frames_behind_in_control};
  commands.fill(input);
  send(std::move(input), now);
}

void Session::report_if_due(Time now) {
  for (protocol::SnapshotPart& part : hash_history.parts_to_send()) {
    part.match = roster_.match;
    send(std::move(part), now);
  }
  if (now < next_report_) return;
  next_report_ = now + report_interval;
  protocol::Report report{.match = roster_.match, .team = team_, .saw_the_end = saw_the_end_};
  hash_history.fill(report);
  snapshot_.fill(report);
  send(std::move(report), now);
}

void Session::send(protocol::Message message, Time now) {
  const Bytes datagram = protocol::encode(std::move(message));
  meter_.count_sent(datagram.size());
  connection_.send(datagram, now);
}

void Session::fail(std::string cause) {
  phase_ = Phase::failed;
  failure_ = std::move(cause);
}

}  // namespace forestep::session
