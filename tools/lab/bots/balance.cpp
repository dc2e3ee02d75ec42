#include "tools/lab/bots/balance.hpp"

#include <algorithm>

namespace forestep::lab {
namespace {

/// Sums over the heroes, in all matches, that have something in common.
struct PickTotals {
  double picks = 0;
  double wins = 0;
  double unmirrored = 0;
  double unmirrored_wins = 0;
  double kills = 0;
  double deaths = 0;
  double assists = 0;
  double damage = 0;
  double gold = 0;
};

ReportTable::Cell mean_of(double sum, double count) {
  return count > 0 ? ReportTable::Cell(sum / count) : ReportTable::Cell();
}

PickTotals totals_of(const std::vector<BotMatch>& matches, const auto& counts) {
  PickTotals totals;
  for (const BotMatch& match : matches) {
    for (const PlayedHero& hero : match.heroes) {
      if (!counts(hero)) continue;
      const bool won = match.winner == hero.team;
      const bool is_mirrored = std::ranges::any_of(match.heroes, [&](const PlayedHero& other) {
        return other.type == hero.type && other.team != hero.team;
      });
      ++totals.picks;
      totals.wins += won ? 1 : 0;
      totals.unmirrored += is_mirrored ? 0 : 1;
      totals.unmirrored_wins += won && !is_mirrored ? 1 : 0;
      totals.kills += hero.score.kills;
      totals.deaths += hero.score.deaths;
      totals.assists += hero.score.assists;
      totals.damage += hero.score.damage_to_heroes;
      totals.gold += hero.score.gold_earned;
    }
  }
  return totals;
}

ReportTable hero_table(std::string name, std::string second_column) {
  return {std::move(name),
          {{"hero"},
           {std::move(second_column)},
           {"picks"},
           {"unmirrored"},
           {"win_pct", 1},
           {"kills", 1},
           {"deaths", 1},
           {"assists", 1},
           {"damage"},
           {"gold"}}};
}

void add_hero_row(ReportTable& table, const std::string& hero, const std::string& detail,
                  const PickTotals& totals) {
  table.rows.push_back({hero, detail, totals.picks, totals.unmirrored,
                        mean_of(100 * totals.unmirrored_wins, totals.unmirrored),
                        mean_of(totals.kills, totals.picks), mean_of(totals.deaths, totals.picks),
                        mean_of(totals.assists, totals.picks), mean_of(totals.damage, totals.picks),
                        mean_of(totals.gold, totals.picks)});
}

ReportTable casts_table(const std::vector<BotMatch>& matches, const sim::Rules& rules) {
  ReportTable table{"casts", {{"of"}, {"skill"}, {"casts"}}};
  const auto add = [&](const std::string& owner, const sim::SkillRules& skill) {
    double casts = 0;
    for (const BotMatch& match : matches) {
      if (const auto found = match.casts.find(&skill); found != match.casts.end()) casts += found->second;
    }
    table.rows.push_back({owner, skill.name, casts});
  };
  for (const sim::UnitRules& hero : rules.heroes) {
    for (const sim::SkillRules& skill : first_of(hero.skills, protocol::skill_slots)) add(hero.key, skill);
  }
  for (const sim::StatusRules& status : rules.statuses) {
    if (!status.skill) continue;
    add(status.slot == protocol::spell_slot  ? "a spell"
        : status.slot == protocol::item_slot ? "an item"
                                             : "a status",
        rules.skills[*status.skill]);
  }
  return table;
}

}  // namespace

Report balance_tables(const std::vector<BotMatch>& matches, const sim::Rules& rules) {
  ReportTable heroes = hero_table("heroes", "role");
  ReportTable builds = hero_table("builds", "build");
  for (std::size_t type = 0; type < rules.heroes.size(); ++type) {
    const sim::UnitRules& unit = rules.heroes[type];
    add_hero_row(heroes, unit.key, unit.role,
                 totals_of(matches, [&](const PlayedHero& hero) { return hero.type == type; }));
    for (std::size_t build = 0; build < unit.builds.size(); ++build) {
      const auto follows_it = [&](const PlayedHero& hero) {
        return hero.type == type && hero.build == build;
      };
      add_hero_row(builds, unit.key, unit.builds[build].name, totals_of(matches, follows_it));
    }
  }
  ReportTable spells{"spells", {{"spell"}, {"picks"}, {"win_pct", 1}}};
  for (std::size_t spell = 0; spell < rules.spells.size(); ++spell) {
    const PickTotals totals = totals_of(matches, [&](const PlayedHero& hero) { return hero.spell == spell; });
    spells.rows.push_back(
        {rules.statuses[rules.spells[spell]].name, totals.picks, mean_of(100 * totals.wins, totals.picks)});
  }
  ReportTable items{"items", {{"item"}, {"price"}, {"held_at_end"}, {"win_pct", 1}}};
  for (std::size_t item = 0; item < rules.items.size(); ++item) {
    const PickTotals totals =
        totals_of(matches, [&](const PlayedHero& hero) { return std::ranges::count(hero.items, item) > 0; });
    items.rows.push_back({rules.items[item].key, 1.0 * rules.items[item].price, totals.picks,
                          mean_of(100 * totals.wins, totals.picks)});
  }
  return {heroes, builds, spells, items, casts_table(matches, rules)};
}

}  // namespace forestep::lab
