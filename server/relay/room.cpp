#include "server/relay/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shared/core/random.hpp"

namespace forestep::relay {

using protocol::Reason;

Room::Room(std::string name, Context& context) : name_(std::move(name)), context_(context) {}

protocol::RoomSummary Room::summary() const {
  return {name_, static_cast<std::uint8_t>(members_.size()),
          static_cast<std::uint8_t>(context_.settings.players), is_playing(),
          (match_ || !members_.empty()) && password_.has_value()};
}

Room::Admission Room::admit(net::PeerId peer, const protocol::Hello& hello, const Credentials& credentials,
                            std::optional<Reason> closed_to_newcomers) {
  if (hello.spectates) return admit_spectator(peer, hello, credentials, closed_to_newcomers);
  const auto member =
      credentials.seat ? std::ranges::find(members_, credentials.seat, &Member::token) : members_.end();
  if (member == members_.end()) {
    if (closed_to_newcomers) return {closed_to_newcomers};
    if (const std::optional<Reason> fault = fault_in(credentials.password)) return {fault};
    return {add_player(peer, hello, credentials)};
  }
  if (hello.whence == protocol::Whence::nowhere) member->chat.renumber(hello.chat);
  member->hello_serial = 0;
  if (member->seat) match_->seat(*member->seat, peer);
  log({.kind = "reconnected",
       .sentence = fmt::format("'{}' has connected again", member->name),
       .player = member->name});
  return {.replaced = std::exchange(member->peer, peer)};
}

void Room::leave(net::PeerId peer, const Departure& departure, Time now) {
  if (const auto spectator = spectators_.find(peer); spectator != spectators_.end()) {
    log({.kind = "spectator_left",
         .sentence = fmt::format("spectator '{}' {}", spectator->second.name, departure.words),
         .player = spectator->second.name,
         .reason = departure.reason});
    return remove_spectator(peer);
  }
  Member& member = members_[place_of(peer)];
  log({.kind = "left",
       .sentence = fmt::format("'{}' {}", member.name, departure.words),
       .player = member.name,
       .reason = departure.reason});
  member.peer.reset();
  if (member.seat && (departure.has_quit || !member.token || !is_playing())) {
    match_->quit(*member.seat, now);
  } else if (member.seat) {
    match_->lose(*member.seat);
  }
  note_end();
}

std::optional<Reason> Room::reason_to_dismiss(net::PeerId peer, Time now) const {
  const auto spectator = spectators_.find(peer);
  if (spectator == spectators_.end()) {
    const bool is_seated = members_[place_of(peer)].seat.has_value();
    if (is_seated && match_->is_out_of_time()) return Reason::match_too_long;
    if (context_.is_draining && !(is_seated && is_playing())) return Reason::server_stopping;
    return std::nullopt;
  }
  if (!spectator->second.watches && context_.is_draining) return Reason::server_stopping;
  if (!spectator->second.watches && match_ && members_.empty()) return Reason::match_over;
  if (!spectator->second.watches) return fault_in(spectator->second.password);
  const Match* match = match_numbered(spectator->second.watches);
  if (match == nullptr) return Reason::match_over;
  // On the result screen a spectator may stay for the next match, if there is one or anybody to play it.
  const bool has_next = !members_.empty() || first_on_air(match->number() + 1, now) != nullptr;
  const bool is_done = match->has_shown_all_to(peer) && !(has_next && match->was_decided());
  return is_done ? std::optional(Reason::match_over) : std::nullopt;
}

bool Room::receive(net::PeerId peer, const protocol::Hello& hello, Time now) {
  if (const auto spectator = spectators_.find(peer); spectator != spectators_.end()) {
    greet_spectator(peer, spectator->second, hello, now);
    return true;
  }
  // To ask for the next match is to be done with this one.
  if (std::optional<Seat>& seat = members_[place_of(peer)].seat; seat && hello.match == matches_started_) {
    match_->quit(*std::exchange(seat, std::nullopt), now);
    note_end();
  }
  Member& member = members_[place_of(peer)];
  if (!member.seat) {
    take_wishes(member, hello);
    start_if_ready(now);
  }
  member.seat ? match_->send_roster(peer, member.seat) : send_lobby(peer, static_cast<Seat>(place_of(peer)));
  send_content(peer, member.content, hello.content_received);
  return true;
}

bool Room::pass_to_match(net::PeerId peer, const auto& message, Time now) {
  if (const auto spectator = spectators_.find(peer); spectator != spectators_.end()) {
    Match* match = match_numbered(spectator->second.watches);
    if (match != nullptr && match->number() == message.match) return match->receive(peer, message, now);
  } else if (const std::optional<Seat> seat = members_[place_of(peer)].seat;
             seat && match_->number() == message.match) {
    return match_->receive(*seat, message, now);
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
  if (member.seat && report.match == match_->number() && !std::exchange(member.team_is_final, true))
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
  if (!match_) return;
  std::erase_if(earlier_matches_, [&](const std::unique_ptr<Match>& match) {
    return !match->has_spectators() && !(match->number() + 1 == match_->number() && match->is_on_air(now));
  });
  for (const std::unique_ptr<Match>& match : earlier_matches_) match->tick(now);
  match_->tick(now);
  if (is_playing() && match_->is_over()) note_end();
}

Time Room::next_tick() const {
  Time next = match_ ? match_->next_tick() : Time::max();
  for (const std::unique_ptr<Match>& match : earlier_matches_) next = std::min(next, match->next_tick());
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

Match* Room::match_numbered(std::optional<protocol::MatchNumber> number) const {
  for (const std::unique_ptr<Match>& match : earlier_matches_) {
    if (match->number() == number) return match.get();
  }
  return match_ && match_->number() == number ? match_.get() : nullptr;
}

Match* Room::first_on_air(protocol::MatchNumber from, Time now) const {
  const auto fits = [&](const std::unique_ptr<Match>& match) {
    return match && match->number() >= from && match->is_on_air(now);
  };
  const auto earlier = std::ranges::find_if(earlier_matches_, fits);
  if (earlier != earlier_matches_.end()) return earlier->get();
  return fits(match_) ? match_.get() : nullptr;
}

std::optional<Reason> Room::fault_in(const std::optional<protocol::Key>& password) const {
  // Until a player has come the room has no password of its own, and nothing to see.
  if ((members_.empty() && !match_) || password == password_) return std::nullopt;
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
  members_.push_back({peer, hello.name, credentials.seat, ChatBox(hello.chat)});
  log({.kind = "joined",
       .sentence =
           fmt::format("'{}' joined ({} of {})", hello.name, members_.size(), context_.settings.players),
       .player = hello.name,
       .count = members_.size()});
  return std::nullopt;
}

Room::Admission Room::admit_spectator(net::PeerId peer, const protocol::Hello& hello,
                                      const Credentials& credentials,
                                      std::optional<Reason> closed_to_newcomers) {
  // After a change of port, its own dead connection may be what fills the room or the server.
  std::optional<net::PeerId> former;
  for (const auto& [other, spectator] : spectators_) {
    if (credentials.seat && spectator.token == credentials.seat) former = other;
  }
  if (!former && closed_to_newcomers) return {closed_to_newcomers};
  if (const std::optional<Reason> fault = fault_in(credentials.password)) return {fault};
  Match* resumed = hello.whence == protocol::Whence::match ? match_numbered(hello.match) : nullptr;
  if (hello.whence == protocol::Whence::match && (resumed == nullptr || resumed->id() != hello.match_id))
    return {Reason::match_over};
  if (context_.is_draining && resumed == nullptr && !is_playing()) return {Reason::server_stopping};
  if (!former && spectators_.size() >= context_.settings.max_spectators) return {Reason::too_many_spectators};

  if (former) remove_spectator(*former);
  spectators_[peer] = {hello.name, credentials.seat, credentials.password,
                       resumed != nullptr ? std::optional(hello.match) : std::nullopt};
  if (resumed != nullptr) resumed->add_spectator(peer, hello.name);
  log({.kind = former ? "spectator_reconnected" : "spectator_joined",
       .sentence = fmt::format("spectator '{}' {}", hello.name, former ? "has connected again" : "joined"),
       .player = hello.name});
  return {.replaced = former};
}

void Room::remove_spectator(net::PeerId peer) {
  if (Match* match = match_numbered(spectators_.at(peer).watches)) match->remove_spectator(peer);
  spectators_.erase(peer);
}

void Room::greet_spectator(net::PeerId peer, Spectator& spectator, const protocol::Hello& hello, Time now) {
  if (fault_in(spectator.password)) return;
  if (spectator.watches && hello.match > *spectator.watches) {
    if (Match* done = match_numbered(std::exchange(spectator.watches, std::nullopt)))
      done->remove_spectator(peer);
  }
  if (Match* next = spectator.watches ? nullptr : first_on_air(hello.match, now)) {
    spectator.watches = next->number();
    next->add_spectator(peer, spectator.name);
  }
  Match* match = match_numbered(spectator.watches);
  match != nullptr ? match->send_roster(peer, std::nullopt) : send_lobby(peer, std::nullopt);
  send_content(peer, spectator.content, hello.content_received);
}

void Room::take_wishes(Member& member, const protocol::Hello& hello) {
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
  if (match_) earlier_matches_.push_back(std::move(match_));
  match_ = std::make_unique<Match>(std::move(roster), setup, now, context_,
                                   [this](Event event) { log(std::move(event)); });
  is_new_group_ = false;
  for (std::size_t place = 0; place < members_.size(); ++place) {
    Member& member = members_[place];
    member.seat = continues ? continuation->seat : static_cast<Seat>(place);
    member.standing.ready = false;
    match_->seat(*member.seat, *member.peer);
  }
  if (continues) match_->hand_over(continuation->seat, continuation->people);
  ++matches_started_;
  ++context_.counters.matches_started;
  log({.kind = "match_started", .sentence = "the match has started", .count = members_.size()});
}

void Room::note_end() {
  if (is_playing() && match_->is_over()) {
    ++matches_finished_;
    log({.kind = "match_over",
         .sentence = fmt::format("the match is over after {} frames", frames_sealed()),
         .frame = frames_sealed()});
  }
  std::erase_if(members_, [&](const Member& member) {
    return !member.peer && !(member.seat && member.token && is_playing());
  });
}

void Room::send_lobby(net::PeerId peer, std::optional<Seat> seat) {
  protocol::Roster roster = addressed(lobby_roster(), seat, context_.settings);
  roster.serial = ++rosters_sent_;
  context_.send(peer, std::move(roster));
}

void Room::send_content(net::PeerId peer, protocol::PartSender& parts, std::size_t bytes_received) {
  constexpr std::size_t parts_per_hello = 12;
  for (protocol::Part& part : parts.next(context_.settings.content, bytes_received, parts_per_hello))
    context_.send(peer, protocol::ContentPart{std::move(part)});
}

void Room::log(Event event) const {
  event.room = name_;
  event.sentence = fmt::format("room '{}': {}", name_, event.sentence);
  context_.settings.log(std::move(event));
}

}  // namespace forestep::relay
