#include "server/relay/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shared/core/random.hpp"

namespace forestep::relay {

Room::Room(std::string name, const Settings& settings, net::Outbox& outbox)
    : name_(std::move(name)), settings_(settings), outbox_(outbox) {}

protocol::RoomSummary Room::summary() const {
  return {name_, static_cast<std::uint8_t>(members_.size()), static_cast<std::uint8_t>(settings_.players),
          matches_finished_ < matches_started_};
}

bool Room::is_out_of_time(net::PeerId peer) const {
  return match_ && match_->is_out_of_time() && seat_in_match(peer);
}

void Room::join(net::PeerId peer, const std::string& player_name) {
  members_.push_back({peer, player_name});
  log(Severity::info, fmt::format("'{}' joined ({} of {})", player_name, members_.size(), settings_.players));
}

void Room::leave(net::PeerId peer, std::string_view why) {
  const auto member = members_.begin() + static_cast<std::ptrdiff_t>(place_of(peer));
  log(Severity::info, fmt::format("'{}' {}", member->name, why));
  members_.erase(member);
  if (const std::optional<Seat> seat = seat_in_match(peer)) match_->leave(*seat);
  note_end();
}

void Room::receive(net::PeerId peer, const protocol::Hello& hello, Time now) {
  // To ask for the next match is to be done with this one.
  if (const std::optional<Seat> seat = seat_in_match(peer); seat && hello.match == matches_started_) {
    match_->leave(*seat);
    note_end();
  }
  if (!seat_in_match(peer)) {
    take_wishes(members_[place_of(peer)], hello);
    start_if_ready(now);
  }
  if (const std::optional<Seat> seat = seat_in_match(peer)) {
    match_->send_roster(*seat);
  } else {
    protocol::Roster roster = lobby_roster();
    roster.your_seat = static_cast<Seat>(place_of(peer));
    roster.serial = ++rosters_sent_;
    outbox_.send(peer, protocol::encode(roster));
  }
  send_content(peer, hello.content_received);
}

bool Room::receive(net::PeerId peer, const protocol::Input& input, Time now) {
  if (!match_) return false;
  const std::optional<Seat> seat = seat_in_match(peer);
  if (!seat || input.match + 1 != matches_started_) return input.match < matches_started_;  // merely late
  if (!match_->receive(*seat, input, now)) return false;
  Member& member = members_[place_of(peer)];
  if (!std::exchange(member.team_is_final, true)) member.team = input.team;
  note_end();
  return true;
}

bool Room::receive(net::PeerId peer, const protocol::Talk& talk, Time now) {
  if (talk.remark && !protocol::is_valid_chat(talk.remark->text)) return false;
  Member& speaker = members_[place_of(peer)];
  if (!speaker.chat.take(talk, now)) {
    if (talk.remark) outbox_.send(peer, protocol::encode(speaker.chat.message()));
    return true;
  }
  const protocol::ChatLine line{seat_in_match(peer).value_or(static_cast<Seat>(place_of(peer))), speaker.name,
                                talk.remark->text, talk.remark->team_only};
  for (Member& member : members_) {
    if (line.team_only && member.team != speaker.team) continue;
    member.chat.post(line);
    outbox_.send(member.peer, protocol::encode(member.chat.message()));
  }
  return true;
}

void Room::tick(Time now) {
  if (match_) match_->tick(now);
}

void Room::repeat_chat() {
  for (const Member& member : members_) {
    if (member.chat.has_unheard()) outbox_.send(member.peer, protocol::encode(member.chat.message()));
  }
}

std::size_t Room::place_of(net::PeerId peer) const {
  return static_cast<std::size_t>(std::ranges::find(members_, peer, &Member::peer) - members_.begin());
}

std::optional<Seat> Room::seat_in_match(net::PeerId peer) const {
  return match_ ? match_->seat_of(peer) : std::nullopt;
}

protocol::Roster Room::lobby_roster() const {
  const bool is_first = matches_started_ == 0;
  protocol::Roster roster{
      .seats = static_cast<std::uint8_t>(settings_.players),
      .seed = is_first ? settings_.seed : Random{settings_.seed + matches_started_}.next(),
      .bot_level = bot_level_,
      .waits_until_full = is_first && settings_.waits_until_full,
      .match = matches_started_};
  for (const Member& member : members_) {
    roster.names.push_back(member.name);
    roster.standings.push_back(member.standing);
  }
  return roster;
}

void Room::take_wishes(Member& member, const protocol::Hello& hello) {
  if (hello.serial < member.hello_serial || hello.match != matches_started_) return;
  member.hello_serial = hello.serial;
  member.standing = {hello.pick, hello.ready, protocol::is_bot_level(hello.bot_level)};
  member.team = hello.team;
  member.team_is_final = false;
  if (member.standing.minds_bots && lobby_roster().sets_bots(static_cast<Seat>(place_of(member.peer))))
    bot_level_ = hello.bot_level;
}

void Room::start_if_ready(Time now) {
  protocol::Roster roster = lobby_roster();
  if (roster.waits_until_full && members_.size() < settings_.players) return;
  if (!std::ranges::all_of(roster.standings, &protocol::Standing::ready)) return;
  std::vector<net::PeerId> peers;
  for (Member& member : members_) {
    peers.push_back(member.peer);
    member.standing.ready = false;
  }
  roster.started = true;
  roster.serial = ++rosters_sent_;
  match_.emplace(std::move(roster), peers, now, outbox_,
                 [this](Severity severity, const std::string& what) { log(severity, what); });
  ++matches_started_;
  log(Severity::info, "the match has started");
}

void Room::note_end() {
  if (matches_finished_ == matches_started_ || !match_->is_over()) return;
  ++matches_finished_;
  if (!is_empty()) log(Severity::info, fmt::format("the match is over after {} frames", frames_sealed()));
}

void Room::send_content(net::PeerId peer, std::size_t bytes_received) {
  constexpr int max_burst_parts = 8;
  const ByteView content = settings_.content;
  if (bytes_received >= content.size()) return;
  auto index = static_cast<std::uint32_t>(bytes_received / protocol::max_payload_bytes);
  for (int sent = 0; sent < max_burst_parts && index * protocol::max_payload_bytes < content.size(); ++sent) {
    const ByteView rest = content.subspan(index * protocol::max_payload_bytes);
    const ByteView part = rest.first(std::min(rest.size(), protocol::max_payload_bytes));
    outbox_.send(peer, protocol::encode(protocol::ContentPart{
                           static_cast<std::uint32_t>(content.size()), index++, {part.begin(), part.end()}}));
  }
}

void Room::log(Severity severity, const std::string& what) const {
  settings_.log(severity, fmt::format("room '{}': {}", name_, what));
}

}  // namespace forestep::relay
