#pragma once

#include <span>
#include <string>

#include "client/view/picture.hpp"

namespace forestep::ui {

/// One picture of a match between teams, and the questions that the controls and the HUD ask of it.
struct MatchState {
  Time now{0};
  const view::Picture& picture;  ///< its `match` is set
  const sim::Rules& rules;
  std::span<const std::string> names;  ///< by seat; the seats past them are bots'

  [[nodiscard]] const view::MatchPicture& match() const { return *picture.match; }
  [[nodiscard]] const sim::Hero& hero() const { return match().own; }
  [[nodiscard]] const sim::UnitRules& hero_rules() const { return rules.heroes[hero().type]; }
  [[nodiscard]] const view::Figure& figure() const { return picture.own.active().figure; }
  [[nodiscard]] glm::vec2 position() const { return figure().position; }
  [[nodiscard]] sim::Team team() const { return hero().team; }

  /// A bot goes by the name of its hero.
  [[nodiscard]] const std::string& name_of(std::size_t seat) const {
    return seat < names.size() ? names[seat] : rules.heroes[match().standings[seat].type].name;
  }
};

}  // namespace forestep::ui
