#include "server/relay/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace forestep::relay {

using protocol::Reason;

Room::Room(std::string name, RelayContext& context, bool is_public)
    : name_(std::move(name)), context_(context), is_public_(is_public) {}

bool Room::knows(const std::optional<protocol::Key>& token) const {
  return token && std::ranges::count(members_, token, &Member::token) > 0;
}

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

std::optional<Reason> Room::reason_to_dismiss(const Member& member) const {
  if (member.dismissal) return member.dismissal;
  const bool is_seated = member.seat.has_value();
  if (is_seated && matches_.back().is_out_of_time()) return Reason::match_too_long;
  if (context_.is_draining && !(is_seated && is_playing())) return Reason::server_stopping;
  return std::nullopt;
}

void Room::greet(net::PeerId peer, const protocol::Hello& hello, Time now) {
  if (spectators_.contains(peer)) {
    Spectators::Spectator& spectator = spectators_.at(peer);
    if (!password_refusal(spectator.credentials.password))
      answer_hello(peer, hello, spectators_.follow(peer, hello.match, now), std::nullopt, spectator.content,
                   now);
    return;
  }
  // To ask for the next match is to be done with this one.
  if (std::optional<Seat>& seat = members_[place_of(peer)].seat; seat && hello.match == matches_started_) {
    members_[place_of(peer)].former_seat = seat;
    latest().quit(*std::exchange(seat, std::nullopt), now);
    note_end();
  }
  Member& member = members_[place_of(peer)];
  if (!member.seat) {
    apply_lobby_choices(member, hello);
    start_if_ready(now);
  }
  answer_hello(peer, hello, member.seat ? &latest() : nullptr,
               member.seat.value_or(static_cast<Seat>(place_of(peer))), member.content, now);
}

bool Room::pass_to_match(net::PeerId peer, const auto& message, Time now) {
  if (const std::optional<Seat> seat = matches_.empty() ? std::nullopt : latest().seat_of(peer)) {
    if (latest().number() == message.match) return latest().receive(*seat, message, now);
  } else if (spectators_.contains(peer)) {
    Match* match = spectators_.match_of(peer);
    if (match != nullptr && match->number() == message.match) return match->receive(peer, message, now);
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
  if (report.saw_the_end) note_end();
  return true;
}

bool Room::receive(net::PeerId peer, const protocol::Talk& talk, Time now) {
  // A spectator sees both teams, and so has no word with either.
  if (spectators_.contains(peer) || (talk.remark && !protocol::is_valid_chat(talk.remark->text)))
    return false;
  Member& speaker = members_[place_of(peer)];
  if (!speaker.chat.take(talk, now)) {
    if (talk.remark) send_chat(speaker);
    return true;
  }
  // Those who still read the result know a speaker in the lobby by the seat of that match.
  const Seat seat = speaker.seat.value_or(speaker.former_seat.value_or(static_cast<Seat>(place_of(peer))));
  const protocol::ChatLine line{seat, speaker.name, talk.remark->text, talk.remark->team_only};
  for (Member& member : members_) {
    if (line.team_only && member.team != speaker.team) continue;
    member.chat.post(line);
    // Otherwise the line follows with the next repeat.
    if (member.peer && (&member == &speaker || member.chat.unheard_count() == 1)) send_chat(member);
  }
  return true;
}

void Room::tick(Time now) {
  for (Match& match : matches_) match.tick(now);
  if (is_playing() && latest().is_over()) note_end();
}

Time Room::next_tick() const {
  Time next = Time::max();
  for (const Match& match : matches_) next = std::min(next, match.next_tick());
  return next;
}

void Room::check(Dismissals& dismissals, Time now) {
  matches_.remove_if([&](const Match& match) {
    const bool is_last_but_one = match.number() + 2 == matches_started_;
    return &match != &latest() && !match.has_spectators() && !(is_last_but_one && match.is_watchable(now));
  });
  for (Member& member : members_) {
    if (!member.peer) continue;
    if (member.chat.has_unheard()) repeat_chat(member, now);
    if (const std::optional<Reason> reason = reason_to_dismiss(member))
      dismissals.emplace_back(*member.peer, *reason);
  }
  for (const auto& [peer, spectator] : spectators_.all()) {
    std::optional<Reason> reason = spectators_.reason_to_dismiss(peer, !members_.empty(), now);
    if (!reason && !spectator.watches) reason = password_refusal(spectator.credentials.password);
    if (reason) dismissals.emplace_back(peer, *reason);
  }
}

void Room::repeat_chat(Member& member, Time now) {
  const FrameSender* sender = sender_to(member);
  const bool has_room = sender == nullptr || sender->congestion().has_room(latest().time_at(now));
  if (member.chat.take_turn(has_room)) send_chat(member);
}

FrameSender* Room::sender_to(const Member& member) {
  return member.seat ? latest().sender_to(*member.seat) : nullptr;
}

void Room::send_chat(const Member& member) {
  if (FrameSender* sender = sender_to(member)) return sender->send(member.chat.message(), context_);
  context_.send(*member.peer, member.chat.message());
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
  protocol::Seats in_lobby;
  for (const Member& member : members_) {
    if (member.former_seat) in_lobby.set(index_of(*member.former_seat));
  }
  if (!matches_.empty()) latest().seats_in_lobby = in_lobby;
}

/// With the roster of `match`, or else of the lobby, and the next parts of the content.
void Room::answer_hello(net::PeerId peer, const protocol::Hello& hello, Match* match,
                        std::optional<Seat> seat, ContentSender& content, Time now) {
  if (match != nullptr) {
    match->send_roster(peer, seat);
  } else {
    protocol::Roster roster = roster_for(lobby_roster(), seat, context_.settings);
    roster.serial = ++rosters_sent_;
    if (starts_at_) {
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(std::max(*starts_at_, now) - now);
      roster.starts_in_ms = static_cast<std::uint16_t>(left.count());
    }
    if (deadline_) {
      const auto left = std::chrono::ceil<std::chrono::seconds>(std::max(*deadline_, now) - now);
      roster.deadline_s = static_cast<std::uint16_t>(left.count());
    }
    context_.send(peer, std::move(roster));
  }
  content.answer(peer, hello, now, context_);
}

void Room::log(LogEvent event) const {
  event.room = name_;
  event.sentence = fmt::format("room '{}': {}", name_, event.sentence);
  context_.settings.log(std::move(event));
}

}  // namespace forestep::relay
