#include "client/ui/menu/lobby.hpp"

#include <span>

namespace forestep::menu {

Lobby lobby_of(const sim::Rules& rules, protocol::Roster roster, const session::LobbyChoices& wishes) {
  const std::size_t you = index_of(roster.your_seat);
  const bool is_public = !roster.public_room.empty();
  protocol::Pick& pick = roster.standings[you].pick;
  pick = {is_public ? pick.team : wishes.pick.team, wishes.pick.hero, wishes.pick.spell};
  roster.standings[you].ready = wishes.ready;
  Lobby lobby{.rules = &rules,
              .wishes = wishes,
              .sets_bots = roster.sets_bots(roster.your_seat),
              .is_public = is_public,
              .leads = you == 0 && !is_public,
              .waits_for_others = (roster.waits_until_full && roster.names.size() < roster.seats) ||
                                  !std::ranges::all_of(roster.standings, &protocol::Standing::ready),
              .deadline_s = roster.deadline_s,
              .people_missing = roster.waits_until_full ? roster.seats - roster.names.size() : 0,
              .max_compensation = std::chrono::round<std::chrono::milliseconds>(rules.max_compensation)};
  if (!lobby.sets_bots || wishes.bot_level == 0) lobby.wishes.bot_level = roster.bot_level;

  if (roster.starts_in_ms && (wishes.ready || is_public))
    lobby.starts_in_s = countdown_seconds(*roster.starts_in_ms);
  if (roster.started) lobby.starts_in_s = 0;

  const std::vector<sim::Pick> lineup = sim::lineup(rules, session::picks_of(roster), roster.seed);
  for (std::size_t seat = 0; seat < lineup.size(); ++seat) {
    const bool is_person = seat < roster.names.size();
    lobby.teams.at(lineup[seat].team)
        .push_back({is_person ? roster.names[seat] : "", lineup[seat].hero,
                    is_person && roster.standings[seat].ready, seat == you,
                    is_person ? roster.standings[seat].number : 0});
  }
  lobby.your_team = lineup.at(you).team;
  lobby.your_hero = lineup.at(you).hero;
  lobby.your_spell = lineup.at(you).spell;
  return lobby;
}

}  // namespace forestep::menu
