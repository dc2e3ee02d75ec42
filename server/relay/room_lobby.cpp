// A room before each match: who is in it, and when it starts.

#include <fmt/format.h>

#include <algorithm>

#include "server/relay/room.hpp"
#include "shared/core/hash.hpp"
#include "shared/core/random.hpp"

namespace forestep::relay {

using protocol::Reason;

protocol::Roster Room::lobby_roster() const {
  const Settings& settings = context_.settings;
  // Otherwise every quick match would bring the same bots.
  const std::uint64_t seed = settings.seed + (is_public_ ? hash_bytes(to_bytes(name_)) : 0);
  protocol::Roster roster{.seats = static_cast<std::uint8_t>(settings.players),
                          .seed = matches_started_ == 0 ? seed : Random{seed + matches_started_}.next(),
                          .bot_level = bot_level_,
                          .waits_until_full = is_public_ || (is_new_group_ && settings.waits_until_full),
                          .match = matches_started_,
                          .public_room = is_public_ ? name_ : ""};
  for (const Member& member : members_) {
    roster.names.push_back(member.name);
    roster.standings.push_back(member.standing);
    // Strangers are spread evenly.
    if (is_public_)
      roster.standings.back().pick.team = static_cast<std::uint8_t>((roster.names.size() - 1) % 2);
  }
  return roster;
}

std::optional<Reason> Room::add_player(net::PeerId peer, const protocol::Hello& hello,
                                       const Credentials& credentials) {
  if (hello.whence == protocol::Whence::match) return Reason::match_over;
  if (context_.is_draining) return Reason::server_stopping;
  if (std::ranges::count(removed_tokens_, credentials.seat) > 0) return Reason::removed;
  if (members_.size() >= context_.settings.players) return Reason::room_full;
  if (is_playing()) return Reason::room_playing;
  is_new_group_ = is_new_group_ || members_.empty();
  if (members_.empty()) deadline_.reset();
  password_ = credentials.password;
  const std::string name = protocol::name_apart_from(lobby_roster().names, hello.name);
  members_.push_back({peer, name, credentials.seat, ChatQueue(hello.chat)});
  members_.back().standing.number = ++members_ever_;
  if (!is_due_) starts_at_.reset();
  log({.kind = "joined",
       .sentence = fmt::format("'{}' joined ({} of {})", name, members_.size(), context_.settings.players),
       .player = name,
       .count = members_.size()});
  return std::nullopt;
}

void Room::apply_lobby_choices(Member& member, const protocol::Hello& hello) {
  if (hello.serial < member.hello_serial || hello.match != matches_started_) return;
  member.hello_serial = hello.serial;
  member.standing = {hello.pick, hello.ready, protocol::is_bot_level(hello.bot_level),
                     member.standing.number};
  member.wants_countdown = hello.wants_countdown;
  member.team = hello.team;
  member.team_is_final = false;
  if (member.standing.minds_bots && lobby_roster().sets_bots(static_cast<Seat>(place_of(*member.peer))))
    bot_level_ = hello.bot_level;
  if (&member == &members_.front() && !is_public_) obey_first_player(hello);
}

void Room::obey_first_player(const protocol::Hello& hello) {
  constexpr std::size_t max_removed_tokens = 64;
  const bool starts = hello.starts_now && hello.ready && !is_playing();
  if (starts) is_new_group_ = false;
  for (Member& member : std::span(members_).subspan(1)) {
    if (member.standing.ready || member.dismissal || is_playing()) continue;
    if (starts) member.dismissal = Reason::left_behind;
    if (member.standing.number != hello.removes) continue;
    member.dismissal = Reason::removed;
    if (removed_tokens_.size() == max_removed_tokens) removed_tokens_.erase(removed_tokens_.begin());
    if (member.token) removed_tokens_.push_back(*member.token);
  }
}

/// Whoever has asked for a quick match is in it, ready or not. Nobody is who still reads the last result.
void Room::keep_deadline(Time now) {
  const bool has_volunteer = std::ranges::any_of(members_, &protocol::Standing::ready, &Member::standing);
  if (is_playing() || (!is_public_ && (matches_started_ == 0 || is_new_group_ || !has_volunteer))) {
    deadline_.reset();
  } else if (!deadline_) {
    deadline_ = now + (is_public_ ? context_.settings.lobby_wait : protocol::rematch_wait);
  }
  const bool counts_down = std::ranges::any_of(members_, &Member::wants_countdown);
  is_due_ = deadline_ && now >= *deadline_ - (counts_down ? protocol::countdown_time : Duration{0});
  for (Member& member : members_) {
    const bool is_host = context_.settings.first_player_hosts && &member == &members_.front();
    if (is_due_ && !is_host && (member.seat || (!is_public_ && !member.standing.ready)))
      member.dismissal = member.dismissal.value_or(Reason::left_behind);
  }
}

bool Room::is_ready() const {
  const bool takes_all = is_public_ && is_due_;
  const auto is_set = [&](const Member& member) {
    return !member.seat && !member.dismissal && (member.standing.ready || takes_all);
  };
  return !context_.is_draining && std::ranges::all_of(members_, is_set) &&
         (takes_all || !lobby_roster().waits_until_full || members_.size() >= context_.settings.players);
}

/// Everyone in the lobby says Hello ten times a second, so the countdown needs no timer.
void Room::start_if_ready(Time now) {
  keep_deadline(now);
  if (!is_ready()) return starts_at_.reset();
  if (!starts_at_ && std::ranges::any_of(members_, &Member::wants_countdown))
    starts_at_ = now + protocol::countdown_time;
  if (now < starts_at_.value_or(now)) return;
  starts_at_.reset();
  deadline_.reset();
  is_due_ = false;
  start_match(now);
}

void Room::start_match(Time now) {
  protocol::Roster roster = lobby_roster();
  const std::optional<Continuation>& continuation = context_.settings.continuation;
  const bool continues = continuation && matches_started_ == 0;
  const protocol::MatchSetup setup =
      continues ? continuation->setup : setup_of(roster, name_, context_.settings.content);
  if (continues) {
    roster = {.seats = static_cast<std::uint8_t>(setup.names.size()),
              .names = setup.names,
              .seed = setup.seed,
              .bot_level = setup.bot_level};
    for (const protocol::Pick pick : setup.picks) roster.standings.push_back({pick, true});
  }
  roster.started = true;
  roster.match_id = context_.counters.matches_started;
  roster.serial = ++rosters_sent_;
  matches_.emplace_back(std::move(roster), setup, now, context_,
                        [this](LogEvent event) { log(std::move(event)); });
  is_new_group_ = false;
  for (std::size_t place = 0; place < members_.size(); ++place) {
    Member& member = members_[place];
    member.seat = continues ? continuation->seat : static_cast<Seat>(place);
    member.former_seat.reset();
    member.standing.ready = false;
    latest().seat(*member.seat, *member.peer);
  }
  if (continues) latest().hand_over(continuation->seat, continuation->people);
  ++matches_started_;
  ++context_.counters.matches_started;
  log({.kind = "match_started", .sentence = "the match has started", .count = members_.size()});
}

}  // namespace forestep::relay
