#pragma once

#include <array>

#include "client/scene/scene.hpp"
#include "client/session/session.hpp"

namespace forestep::menu {

/// A room before its match, with the picks settled as the match would settle them.
struct Lobby {
  struct Place {
    std::string name;  ///< empty for a bot
    std::size_t hero = 0;
    bool is_ready = false;
    bool is_you = false;
  };
  struct Skill {
    std::string name;
    std::string description;
  };
  struct Hero {
    std::string name;
    std::string role;
    std::string description;
    scene::Model model{};
    std::vector<Skill> skills;
  };

  std::string map_name;
  std::string room;
  std::array<std::vector<Place>, 2> teams;
  std::vector<Hero> heroes;
  std::size_t your_team = 0;
  std::size_t your_hero = 0;
  session::LobbyChoices wishes;
  bool sets_bots = false;
  std::size_t people_missing = 0;  ///< before the match can start
  std::chrono::milliseconds max_compensation{0};
  bool is_practice = false;
  std::string invitation;  ///< for a host: how friends join
  std::deque<protocol::ChatLine> chat;
};

/// The map must have teams. The player's own wishes show at once, before the relay has echoed them.
Lobby lobby_of(const sim::Rules& rules, protocol::Roster roster, const session::LobbyChoices& wishes);

}  // namespace forestep::menu
