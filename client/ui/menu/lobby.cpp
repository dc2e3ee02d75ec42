#include "client/ui/menu/lobby.hpp"

#include <span>

namespace forestep::menu {

Lobby lobby_of(const sim::Rules& rules, protocol::Roster roster, const session::LobbyChoices& wishes) {
  const std::size_t you = index_of(roster.your_seat);
  roster.standings[you].pick = wishes.pick;
  Lobby lobby{.map_name = rules.map_name,
              .wishes = wishes,
              .sets_bots = roster.sets_bots(roster.your_seat),
              .people_missing = roster.waits_until_full ? roster.seats - roster.names.size() : 0,
              .max_compensation = std::chrono::round<std::chrono::milliseconds>(rules.max_compensation)};
  char& initial = lobby.map_name.front();
  if (initial >= 'a' && initial <= 'z') initial += 'A' - 'a';
  if (!lobby.sets_bots || wishes.bot_level == 0) lobby.wishes.bot_level = roster.bot_level;

  for (const sim::UnitRules& hero : rules.heroes) {
    lobby.heroes.push_back({hero.name, hero.role, hero.description, static_cast<scene::Model>(hero.model)});
    for (const sim::SkillRules& skill : std::span(hero.skills).first(protocol::skill_slots)) {
      if (!skill.name.empty()) lobby.heroes.back().skills.push_back({skill.name, skill.description});
    }
  }
  const std::vector<sim::Pick> lineup = sim::lineup(rules, session::picks_of(roster), roster.seed);
  for (std::size_t seat = 0; seat < lineup.size(); ++seat) {
    const bool is_person = seat < roster.names.size();
    lobby.teams.at(lineup[seat].team)
        .push_back({is_person ? roster.names[seat] : "", lineup[seat].hero,
                    is_person && (seat == you ? wishes.ready : roster.standings[seat].ready), seat == you});
  }
  lobby.your_team = lineup.at(you).team;
  lobby.your_hero = lineup.at(you).hero;
  return lobby;
}

}  // namespace forestep::menu
