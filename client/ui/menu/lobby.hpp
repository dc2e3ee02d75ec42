#pragma once

#include <algorithm>
#include <array>

#include "client/session/session.hpp"

namespace forestep::menu {

/// A room before its match, with the picks settled as the match would settle them.
struct Lobby {
  struct Place {
    std::string name;  ///< empty for a bot
    std::size_t hero = 0;
    bool is_ready = false;
    bool is_you = false;
    std::uint32_t number = 0;
  };
  const sim::Rules* rules = nullptr;  ///< the session's
  std::string room;
  std::array<std::vector<Place>, 2> teams;
  std::size_t your_team = 0;
  std::size_t your_hero = 0;
  std::size_t your_spell = 0;      ///< if the map has any
  std::optional<int> starts_in_s;  ///< during the countdown; 0 once the match has started
  session::LobbyChoices wishes;
  bool sets_bots = false;
  bool is_public = false;
  bool leads = false;             ///< the first player of a named room
  bool waits_for_others = false;  ///< to come or to be ready
  std::optional<int> deadline_s;
  std::size_t people_missing = 0;  ///< before the match can start
  std::chrono::milliseconds max_compensation{0};
  bool is_practice = false;
  std::string invitation;  ///< for a host: how friends join
  std::string address;     ///< what friends paste, with the room and the server's key
  std::deque<protocol::ChatLine> chat;
};

/// As a countdown shows them: 3, 2, 1.
inline int countdown_seconds(int left_ms) {
  return std::max(1, (left_ms + 999) / 1000);
}

/// The map must have teams, and its rules must outlive the result. The player's own wishes show at once,
/// before the relay has echoed them.
Lobby lobby_of(const sim::Rules& rules, protocol::Roster roster, const session::LobbyChoices& wishes);

}  // namespace forestep::menu
