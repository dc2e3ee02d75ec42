#include "server/relay/spectators.hpp"

namespace forestep::relay {

using protocol::Reason;

std::optional<net::PeerId> Spectators::connection_of(const std::optional<protocol::Key>& token) const {
  for (const auto& [peer, spectator] : all_) {
    if (token && spectator.credentials.seat == token) return peer;
  }
  return std::nullopt;
}

std::optional<Reason> Spectators::admit(net::PeerId peer, const protocol::Hello& hello,
                                        const Credentials& credentials, bool is_room_playing) {
  const bool resumes = hello.whence == protocol::Whence::match;
  Match* match = resumes ? match_numbered(hello.match) : nullptr;
  if (resumes && (match == nullptr || match->id() != hello.match_id)) return Reason::match_over;
  if (context_.is_draining && !resumes && !is_room_playing) return Reason::server_stopping;
  if (const std::optional<net::PeerId> former = connection_of(credentials.seat)) remove(*former);
  if (size() >= context_.settings.max_spectators) return Reason::too_many_spectators;
  all_[peer] = {hello.name, credentials, resumes ? std::optional(hello.match) : std::nullopt};
  if (resumes) match->add_spectator(peer, hello.name);
  return std::nullopt;
}

void Spectators::remove(net::PeerId peer) {
  if (Match* match = match_of(peer)) match->remove_spectator(peer);
  all_.erase(peer);
}

Match* Spectators::follow(net::PeerId peer, protocol::MatchNumber wanted, Time now) {
  Spectator& spectator = at(peer);
  if (spectator.watches && wanted <= *spectator.watches) return match_of(peer);
  if (Match* done = match_of(peer)) done->remove_spectator(peer);
  Match* next = first_watchable(wanted, now);
  spectator.watches = next != nullptr ? std::optional(next->number()) : std::nullopt;
  if (next != nullptr) next->add_spectator(peer, spectator.name);
  return next;
}

std::optional<Reason> Spectators::reason_to_dismiss(net::PeerId peer, bool room_has_players, Time now) const {
  if (!at(peer).watches) {
    if (context_.is_draining) return Reason::server_stopping;
    return matches_.empty() || room_has_players ? std::nullopt : std::optional(Reason::match_over);
  }
  const Match* match = match_of(peer);
  if (match == nullptr) return Reason::match_over;
  // On the result screen a spectator may stay for the next match, if there is one or anybody to play it.
  const bool has_next = room_has_players || first_watchable(match->number() + 1, now) != nullptr;
  const bool is_done = match->has_shown_all_to(peer) && !(has_next && match->was_decided());
  return is_done ? std::optional(Reason::match_over) : std::nullopt;
}

Match* Spectators::match_numbered(std::optional<protocol::MatchNumber> number) const {
  for (Match& match : matches_) {
    if (match.number() == number) return &match;
  }
  return nullptr;
}

Match* Spectators::first_watchable(protocol::MatchNumber from, Time now) const {
  for (Match& match : matches_) {
    if (match.number() >= from && match.is_watchable(now)) return &match;
  }
  return nullptr;
}

}  // namespace forestep::relay
