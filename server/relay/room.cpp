#include "server/relay/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "shared/core/random.hpp"

namespace forestep::relay {

using protocol::Reason;

Room::Room(std::string name, RelayContext& context) : name_(std::move(name)), context_(context) {}

protocol::RoomSummary Room::summary() const {
  return {name_, static_cast<std::uint8_t>(members_.size()),
          static_cast<std::uint8_t>(context_.settings.players), is_playing(),
          !awaits_first_player() && password_.has_value()};
}

Room::Admission Room::admit(net::PeerId peer, const protocol::Hello& hello, const Credentials& credentials,
                            std::optional<Reason> closed_to_newcomers) {
  const auto member = credentials.seat && !hello.spectates
                          ? std::ranges::find(members_, credentials.seat, &Member::token)
                          : members_.end();
  if (member == members_.end()) {
    // After a change of port, a spectator's own dead connection may be what fills the room or the server.
    const auto former = hello.spectates ? spectators_.connection_of(credentials.seat) : std::nullopt;
    if (closed_to_newcomers && !former) return {closed_to_newcomers};
    if (const std::optional<Reason> fault = password_refusal(credentials.password)) return {fault};
    if (!hello.spectates) return {add_player(peer, hello, credentials)};
    if (const std::optional<Reason> refusal = spectators_.admit(peer, hello, credentials, is_playing()))
      return {refusal};
    log({.kind = former ? "spectator_reconnected" : "spectator_joined",
         .sentence = fmt::format("spectator '{}' {}", hello.name, former ? "has connected again" : "joined"),
         .player = hello.name});
    return {.replaced = former};
  }
  if (hello.whence == protocol::Whence::nowhere) member->chat.renumber(hello.chat);
  member->hello_serial = 0;
  if (member->seat) latest().seat(*member->seat, peer);
  log({.kind = "reconnected",
       .sentence = fmt::format("'{}' has connected again", member->name),
       .player = member->name});
  return {.replaced = std::exchange(member->peer, peer)};
}

void Room::leave(net::PeerId peer, const Departure& departure, Time now) {
  if (spectators_.contains(peer)) {
    const std::string& name = spectators_.at(peer).name;
    log({.kind = "spectator_left",
         .sentence = fmt::format("spectator '{}' {}", name, departure.log_text),
         .player = name,
         .reason = departure.reason});
    return spectators_.remove(peer);
  }
  Member& member = members_[place_of(peer)];
  log({.kind = "left",
       .sentence = fmt::format("'{}' {}", member.name, departure.log_text),
       .player = member.name,
       .reason = departure.reason});
  member.peer.reset();
  if (member.seat && (departure.has_quit || !member.token || !is_playing())) {
    latest().quit(*member.seat, now);
  } else if (member.seat) {
    latest().lose(*member.seat);
  }
  note_end();
}

std::optional<Reason> Room::reason_to_dismiss(net::PeerId peer, Time now) const {
  if (spectators_.contains(peer)) {
    const Spectators::Spectator& spectator = spectators_.at(peer);
    const std::optional<Reason> reason = spectators_.reason_to_dismiss(peer, !members_.empty(), now);
    return reason || spectator.watches ? reason : password_refusal(spectator.credentials.password);
  }
  const bool is_seated = members_[place_of(peer)].seat.has_value();
  if (is_seated && matches_.back().is_out_of_time()) return Reason::match_too_long;
  if (context_.is_draining && !(is_seated && is_playing())) return Reason::server_stopping;
  return std::nullopt;
}

bool Room::receive(net::PeerId peer, const protocol::Hello& hello, Time now) {
  if (spectators_.contains(peer)) {
    Spectators::Spectator& spectator = spectators_.at(peer);
    if (!password_refusal(spectator.credentials.password))
      answer_hello(peer, hello, spectators_.follow(peer, hello.match, now), std::nullopt, spectator.content);
    return true;
  }
  // To ask for the next match is to be done with this one.
  if (std::optional<Seat>& seat = members_[place_of(peer)].seat; seat && hello.match == matches_started_) {
    latest().quit(*std::exchange(seat, std::nullopt), now);
    note_end();
  }
  Member& member = members_[place_of(peer)];
  if (!member.seat) {
    apply_lobby_choices(member, hello);
    start_if_ready(now);
  }
  answer_hello(peer, hello, member.seat ? &latest() : nullptr,
               member.seat.value_or(static_cast<Seat>(place_of(peer))), member.content);
  return true;
}

bool Room::pass_to_match(net::PeerId peer, const auto& message, Time now) {
  if (spectators_.contains(peer)) {
    Match* match = spectators_.match_of(peer);
    if (match != nullptr && match->number() == message.match) return match->receive(peer, message, now);
  } else if (const std::optional<Seat> seat = members_[place_of(peer)].seat;
             seat && latest().number() == message.match) {
    return latest().receive(*seat, message, now);
  }
  return message.match < matches_started_;  // merely late
}

bool Room::receive(net::PeerId peer, const protocol::Input& input, Time now) {
  return pass_to_match(peer, input, now);
}

bool Room::receive(net::PeerId peer, const protocol::SnapshotPart& part, Time now) {
  return pass_to_match(peer, part, now);
}

bool Room::receive(net::PeerId peer, const protocol::Report& report, Time now) {
  if (!pass_to_match(peer, report, now)) return false;
  if (spectators_.contains(peer)) return true;
  Member& member = members_[place_of(peer)];
  if (member.seat && report.match == latest().number() && !std::exchange(member.team_is_final, true))
    member.team = report.team;
  note_end();
  return true;
}

bool Room::receive(net::PeerId peer, const protocol::Talk& talk, Time now) {
  // A spectator sees both teams, and so has no word with either.
  if (spectators_.contains(peer) || (talk.remark && !protocol::is_valid_chat(talk.remark->text)))
    return false;
  Member& speaker = members_[place_of(peer)];
  if (!speaker.chat.take(talk, now)) {
    if (talk.remark) context_.send(peer, speaker.chat.message());
    return true;
  }
  const protocol::ChatLine line{speaker.seat.value_or(static_cast<Seat>(place_of(peer))), speaker.name,
                                talk.remark->text, talk.remark->team_only};
  for (Member& member : members_) {
    if (line.team_only && member.team != speaker.team) continue;
    member.chat.post(line);
    if (member.peer) context_.send(*member.peer, member.chat.message());
  }
  return true;
}

void Room::tick(Time now) {
  if (matches_.empty()) return;
  matches_.remove_if([&](const Match& match) {
    const bool is_last_but_one = match.number() + 2 == matches_started_;
    return &match != &latest() && !match.has_spectators() && !(is_last_but_one && match.is_watchable(now));
  });
  for (Match& match : matches_) match.tick(now);
  if (is_playing() && latest().is_over()) note_end();
}

Time Room::next_tick() const {
  Time next = Time::max();
  for (const Match& match : matches_) next = std::min(next, match.next_tick());
  return next;
}

void Room::repeat_chat() {
  for (const Member& member : members_) {
    if (member.peer && member.chat.has_unheard()) context_.send(*member.peer, member.chat.message());
  }
}

std::size_t Room::place_of(net::PeerId peer) const {
  return static_cast<std::size_t>(std::ranges::find(members_, std::optional(peer), &Member::peer) -
                                  members_.begin());
}

std::optional<Reason> Room::password_refusal(const std::optional<protocol::Key>& password) const {
  // Until a player has come the room has no password of its own, and nothing to see.
  if (awaits_first_player() || password == password_) return std::nullopt;
  return !password ? Reason::needs_password : password_ ? Reason::wrong_password : Reason::needs_no_password;
}

protocol::Roster Room::lobby_roster() const {
  const Settings& settings = context_.settings;
  const bool is_first = matches_started_ == 0;
  protocol::Roster roster{.seats = static_cast<std::uint8_t>(settings.players),
                          .seed = is_first ? settings.seed : Random{settings.seed + matches_started_}.next(),
                          .bot_level = bot_level_,
                          .waits_until_full = is_new_group_ && settings.waits_until_full,
                          .match = matches_started_};
  for (const Member& member : members_) {
    roster.names.push_back(member.name);
    roster.standings.push_back(member.standing);
  }
  return roster;
}

std::optional<Reason> Room::add_player(net::PeerId peer, const protocol::Hello& hello,
                                       const Credentials& credentials) {
  if (hello.whence == protocol::Whence::match) return Reason::match_over;
  if (context_.is_draining) return Reason::server_stopping;
  if (members_.size() >= context_.settings.players) return Reason::room_full;
  if (is_playing()) return Reason::room_playing;
  is_new_group_ = is_new_group_ || members_.empty();
  password_ = credentials.password;
  members_.push_back({peer, hello.name, credentials.seat, ChatQueue(hello.chat)});
  log({.kind = "joined",
       .sentence =
           fmt::format("'{}' joined ({} of {})", hello.name, members_.size(), context_.settings.players),
       .player = hello.name,
       .count = members_.size()});
  return std::nullopt;
}

void Room::apply_lobby_choices(Member& member, const protocol::Hello& hello) {
  if (hello.serial < member.hello_serial || hello.match != matches_started_) return;
  member.hello_serial = hello.serial;
  member.standing = {hello.pick, hello.ready, protocol::is_bot_level(hello.bot_level)};
  member.team = hello.team;
  member.team_is_final = false;
  if (member.standing.minds_bots && lobby_roster().sets_bots(static_cast<Seat>(place_of(*member.peer))))
    bot_level_ = hello.bot_level;
}

void Room::start_if_ready(Time now) {
  if (context_.is_draining) return;
  protocol::Roster roster = lobby_roster();
  if (roster.waits_until_full && members_.size() < context_.settings.players) return;
  if (!std::ranges::all_of(roster.standings, &protocol::Standing::ready)) return;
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
    member.standing.ready = false;
    latest().seat(*member.seat, *member.peer);
  }
  if (continues) latest().hand_over(continuation->seat, continuation->people);
  ++matches_started_;
  ++context_.counters.matches_started;
  log({.kind = "match_started", .sentence = "the match has started", .count = members_.size()});
}

void Room::note_end() {
  if (is_playing() && latest().is_over()) {
    ++matches_finished_;
    log({.kind = "match_over",
         .sentence = fmt::format("the match is over after {} frames", frames_sealed()),
         .frame = frames_sealed()});
  }
  std::erase_if(members_, [&](const Member& member) {
    return !member.peer && !(member.seat && member.token && is_playing());
  });
}

/// With the roster of `match`, or else of the lobby, and the next parts of the content.
void Room::answer_hello(net::PeerId peer, const protocol::Hello& hello, Match* match,
                        std::optional<Seat> seat, protocol::PartSender& content) {
  if (match != nullptr) {
    match->send_roster(peer, seat);
  } else {
    protocol::Roster roster = roster_for(lobby_roster(), seat, context_.settings);
    roster.serial = ++rosters_sent_;
    context_.send(peer, std::move(roster));
  }
  constexpr std::size_t parts_per_hello = 12;
  for (protocol::Part& part :
       content.next(context_.settings.content, hello.content_received, parts_per_hello))
    context_.send(peer, protocol::ContentPart{std::move(part)});
}

void Room::log(LogEvent event) const {
  event.room = name_;
  event.sentence = fmt::format("room '{}': {}", name_, event.sentence);
  context_.settings.log(std::move(event));
}

}  // namespace forestep::relay
