#pragma once

#include "server/relay/directory.hpp"
#include "server/relay/log_event.hpp"
#include "shared/protocol/recorder.hpp"
#include "shared/protocol/secrets.hpp"

namespace forestep::relay {

struct Continuation {
  protocol::MatchSetup setup;  ///< with an opening, and a name and a pick for every hero
  Seat seat{};
  std::size_t people = max_seats;  ///< that the match began with; bots have the other heroes already
};

inline constexpr std::chrono::seconds max_spectator_delay{600};

inline constexpr std::chrono::seconds usual_lobby_wait{30};
inline constexpr std::size_t usual_max_rooms = 400;
inline constexpr std::size_t usual_max_people = 3500;
inline constexpr std::size_t usual_max_spectators = 16;
inline constexpr std::size_t usual_max_connections_per_address = 64;

struct Settings {
  std::size_t players = 2;       ///< the most in one room
  bool waits_until_full = true;  ///< for a group's first match; otherwise all who are there must be ready
  std::uint64_t seed = 1;
  Bytes content;  ///< the map and hero data, which the relay passes on unread
  std::size_t max_rooms = usual_max_rooms;
  std::size_t max_people =
      usual_max_people;  ///< fewer than the transport takes, so that a newcomer can be told
  std::size_t max_spectators = usual_max_spectators;  ///< in one room
  std::size_t max_connections_per_address = usual_max_connections_per_address;
  std::chrono::seconds spectator_delay{0};
  protocol::Key secret = protocol::random_key();  ///< salts and challenges are made of it
  protocol::OpenRecorder open_recorder;

  /// The first match goes on from here, and its first player takes `seat`. The other heroes go to bots.
  std::optional<Continuation> continuation;

  std::chrono::seconds lobby_wait = usual_lobby_wait;  ///< from a quick match's first player to its start
  bool first_player_hosts = false;                     ///< and so is never left behind
  std::shared_ptr<Directory> directory;                ///< only in a fleet

  LogSink log = [](const LogEvent&) {};
};

}  // namespace forestep::relay
