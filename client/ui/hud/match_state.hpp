#pragma once

#include <bitset>
#include <span>
#include <string>

#include "client/view/picture.hpp"

namespace forestep::ui {

constexpr std::string_view team_name(sim::Team team) {
  return team == sim::Team::blue ? "Blue" : "Orange";
}

/// Empty unless the unit is a hero.
inline std::optional<std::size_t> seat_of(sim::UnitId id) {
  return sim::is_hero(id) ? std::optional(static_cast<std::size_t>(id)) : std::nullopt;
}

/// Empty unless another hero made the kill.
inline std::optional<std::size_t> killer_in(const sim::Event& death) {
  return death.by != death.unit ? seat_of(death.by) : std::nullopt;
}

/// One picture of a match between teams, and the questions that the controls and the HUD ask of it.
struct MatchState {
  Time now{0};
  const view::Picture& picture;  ///< its `match` is set, unless a watcher is on a map without teams
  const sim::Rules& rules;
  std::span<const std::string> names;   ///< by seat; the seats past them are bots'
  const sim::Hero* upgraded = nullptr;  ///< for the controls: the hero after the presses that they have taken
  std::bitset<max_seats> waits_for_rematch{};

  [[nodiscard]] const view::MatchPicture& match() const { return *picture.match; }
  [[nodiscard]] const sim::Hero& hero() const { return upgraded != nullptr ? *upgraded : match().own; }
  [[nodiscard]] const sim::UnitRules& hero_rules() const { return rules.heroes[picture.own.vitals.type]; }
  [[nodiscard]] const scene::Figure& figure() const { return picture.own.active().figure; }
  [[nodiscard]] glm::vec2 position() const { return figure().position; }
  [[nodiscard]] sim::Team team() const { return picture.own.vitals.team; }
  [[nodiscard]] bool is_watched() const { return picture.spectated_from.has_value(); }

  /// A watcher takes no side, and so hears a team's colour instead.
  [[nodiscard]] std::string_view side(sim::Team of, std::string_view ours, std::string_view theirs) const {
    return is_watched() ? team_name(of) : (of == team() ? ours : theirs);
  }

  /// A bot goes by the name of its hero.
  [[nodiscard]] const std::string& name_of(std::size_t seat) const {
    return seat < names.size() ? names[seat] : rules.heroes[match().standings[seat].type].name;
  }
};

}  // namespace forestep::ui
