#include "client/session/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "shared/content/bundle.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::session {
namespace {

constexpr Duration hello_interval = std::chrono::milliseconds{100};
constexpr Duration heartbeat_interval = 2 * Session::repeat_interval;
constexpr Duration goodbye_patience = std::chrono::milliseconds{800};
constexpr Duration longest_ordinary_pause = std::chrono::seconds{2};
constexpr int max_datagrams_per_service = 1024;

bool is_plausible(const protocol::Echo& echo) {
  constexpr auto most = 2 * std::chrono::ceil<Duration>(end_of_frame(protocol::max_match_frames));
  return echo.arrived >= Time{0} && echo.arrived < most && echo.held >= Duration{0} && echo.held < most;
}

}  // namespace

std::vector<sim::Pick> picks_of(const protocol::Roster& roster) {
  static_assert(protocol::Pick::any == sim::any);
  std::vector<sim::Pick> picks;
  picks.reserve(roster.standings.size());
  for (const protocol::Standing& standing : roster.standings)
    picks.push_back({standing.pick.team, standing.pick.hero});
  return picks;
}

Session::Session(net::Connection& connection, Identity identity)
    : wishes{identity.pick, identity.bot_level, identity.is_always_ready},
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
  // Otherwise the relay would hold the seat, and the others would wait for it.
  if (phase_ == Phase::failed) connection_.send(protocol::encode(protocol::Goodbye{}), now);
  if (now >= next_service()) speak(now);
  if (phase_ != Phase::waiting && phase_ != Phase::playing) return;
  if (const std::optional<protocol::Talk> talk = chat_.poll(now))
    connection_.send(protocol::encode(*talk), now);
}

Time Session::next_service() const {
  if (is_over()) return Time::max();
  if (!spoke_at_) return Time::min();
  if (phase_ == Phase::leaving) return *spoke_at_ + heartbeat_interval;
  if (!is_in_match()) return *spoke_at_ + hello_interval;
  return *spoke_at_ + (commands.has_repeats() ? repeat_interval : heartbeat_interval);
}

void Session::flush(Time now) {
  if (phase_ == Phase::playing && commands.has_new()) speak(now);
}

void Session::leave(Time now) {
  if (is_over() || phase_ == Phase::leaving) return;
  phase_ = phase_ == Phase::connecting ? Phase::left : Phase::leaving;
  gives_up_leaving_at_ = now + goodbye_patience;
  connection_.send(protocol::encode(protocol::Goodbye{}), now);
}

void Session::report_hash(std::uint64_t hash) {
  hashes_.push_back(static_cast<protocol::ShortHash>(hash));
}

void Session::rematch() {
  if (phase_ == Phase::left && !failure_.empty()) phase_ = Phase::failed;
  if (phase_ != Phase::playing) return;
  phase_ = Phase::waiting;
  ++roster_.match;
  roster_.started = false;
  for (protocol::Standing& standing : roster_.standings) standing.ready = false;
  wishes.ready = identity_.is_always_ready;
  commands = {};
  frames = {};
  clock = {};
  meter_ = {};
  verdict_ = {};
  hashes_.clear();
  hashes_acknowledged_ = 0;
  saw_the_end_ = false;
  spoke_at_.reset();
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
  if (refusal != nullptr) {
    fail(protocol::explain(*refusal));
    if (saw_the_end_ && refusal->reason == protocol::Reason::server_stopping) phase_ = Phase::left;
    return true;
  }
  if (!std::holds_alternative<protocol::Greeting>(message)) return false;
  if (phase_ == Phase::connecting) spoke_at_.reset();
  return true;
}

bool Session::take_roster(const protocol::Roster& roster) {
  if (roster.seats > max_seats || roster.names.size() > roster.seats ||
      index_of(roster.your_seat) >= roster.names.size() || roster.standings.size() != roster.names.size() ||
      !protocol::is_bot_level(roster.bot_level) ||
      !std::ranges::all_of(roster.names, protocol::is_valid_name)) {
    return false;
  }
  if (roster_.started || roster.serial < roster_.serial || roster.match < roster_.match) return true;
  roster_ = roster;
  // Whoever comes to set the bots' level carries on with the one that was set.
  if (wishes.bot_level != 0 && !roster.sets_bots(roster.your_seat)) wishes.bot_level = roster.bot_level;
  phase_ = Phase::waiting;
  settle_team();
  if (roster.started) spoke_at_.reset();
  return true;
}

bool Session::take_content(const protocol::ContentPart& part) {
  if (!download_.add(part)) return false;
  if (rules_ || !download_.is_complete()) return true;
  try {
    const auto bundle = from_bytes<content::Bundle>(download_.bytes());
    if (!bundle) throw BadInput("it is not a map and its files");
    rules_ = content::parse_rules(*bundle);
    pick_named_hero();
    settle_team();
    spoke_at_.reset();
  } catch (const BadInput& fault) {
    fail(fmt::format("the server's game data is unusable: {}", fault.what()));
  }
  return true;
}

bool Session::take_update(const protocol::Update& update, std::size_t bytes, Time now) {
  if (update.match < roster_.match) return true;  // merely late
  if (!is_in_match() || update.match != roster_.match || !is_plausible(update.echo) ||
      !frames.add(update.first_frame, update.frames, roster_.names.size(), now)) {
    return false;
  }
  if (const std::optional<Time> departed = meter_.observe(update, bytes, now)) {
    clock.observe(*departed, update.echo.arrived, now);
  }
  commands.accepted_through(update.accepted_through);
  for (; hashes_acknowledged_ < update.hashed_through && !hashes_.empty(); ++hashes_acknowledged_)
    hashes_.pop_front();
  verdict_.compared_through = std::max(verdict_.compared_through, update.verdict.compared_through);
  if (update.verdict.first_mismatch != 0) verdict_.first_mismatch = update.verdict.first_mismatch;

  if (clock.has_samples()) phase_ = Phase::playing;
  return true;
}

void Session::settle_team() {
  if (!rules_ || roster_.names.empty()) return;
  if (rules_->starts.size() < roster_.names.size())
    return fail("the server's map has fewer starts than there are players");
  team_ = sim::lineup(*rules_, picks_of(roster_), roster_.seed)[index_of(roster_.your_seat)].team;
}

void Session::pick_named_hero() {
  if (identity_.hero.empty()) return;
  std::vector<std::string> keys;
  for (const sim::UnitRules& hero : rules_->heroes) keys.push_back(printable(hero.key));
  const auto found = std::ranges::find(keys, identity_.hero);
  if (found != keys.end()) {
    wishes.pick.hero = static_cast<std::uint8_t>(found - keys.begin());
  } else {
    fail(fmt::format("--hero: this map has no '{}'; its heroes are {}", printable(identity_.hero),
                     fmt::join(keys, ", ")));
  }
}

protocol::Hello Session::next_hello() {
  return {.room = identity_.room,
          .name = identity_.name,
          .content_received = static_cast<std::uint32_t>(download_.bytes().size()),
          .ready = rules_ && (wishes.ready || identity_.is_always_ready || rules_->team_size == 0),
          .pick = wishes.pick,
          .team = team_,
          .bot_level = wishes.bot_level,
          .serial = ++hellos_sent_,
          .match = roster_.match};
}

void Session::check_silence(Time now) {
  if (phase_ == Phase::leaving) {
    if (now >= gives_up_leaving_at_) phase_ = Phase::left;
  } else if (phase_ == Phase::connecting && silence(now) > max_time_to_connect) {
    fail(no_answer);
  } else if (!is_over() && silence(now) > max_silence) {
    fail(fmt::format("lost the server: it has been silent for {} s", max_silence / std::chrono::seconds{1}));
  }
}

void Session::speak(Time now) {
  spoke_at_ = now;
  protocol::Message message = protocol::Goodbye{};
  if (phase_ != Phase::leaving && is_in_match()) {
    protocol::Input input{.serial = meter_.next_input(now),
                          .frames_received = frames.received_through(),
                          .first_hashed = hashes_acknowledged_ + 1,
                          .match = roster_.match,
                          .team = team_,
                          .saw_the_end = saw_the_end_};
    commands.fill(input);
    std::copy_n(hashes_.begin(), std::min(hashes_.size(), protocol::max_hashes_per_input),
                std::back_inserter(input.hashes));
    message = std::move(input);
  } else if (phase_ != Phase::leaving) {
    message = next_hello();
  }
  const Bytes datagram = protocol::encode(message);
  meter_.count_sent(datagram.size());
  connection_.send(datagram, now);
}

void Session::fail(std::string cause) {
  phase_ = Phase::failed;
  failure_ = std::move(cause);
}

}  // namespace forestep::session
