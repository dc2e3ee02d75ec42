#include "client/presentation/percentile.hpp"
#include "tools/lab/duel/duel.hpp"
#include "tools/lab/duel/shooting.hpp"

namespace forestep::lab::duel {
namespace {

using Cell = ReportTable::Cell;
using Row = std::vector<Cell>;

Cell number(std::size_t count) {
  return static_cast<double>(count);
}

Cell pct(const Share& share) {
  return share.of == 0 ? Cell{} : share.pct();
}

Cell median(const std::vector<double>& values) {
  return values.empty() ? Cell{} : presentation::percentile(values, 0.5);
}

Cell worst(const std::vector<double>& values) {
  return values.empty() ? Cell{} : presentation::percentile(values, 1);
}

struct Tables {
  ReportTable shooters{"shooters_screen",
                       {{"cap_ms"},
                        {"shooter"},
                        {"victim"},
                        {"shot"},
                        {"shots"},
                        {"view_delay_ms"},
                        {"as_seen_pct", 1},
                        {"hit_pct", 1},
                        {"of_offline_pct", 1},
                        {"late_pictures"},
                        {"late_past_cap_pictures"},
                        {"shown_hit_ms"}}};
  ReportTable victims{"victims_screen",
                      {{"cap_ms"},
                       {"shooter"},
                       {"victim"},
                       {"shot"},
                       {"drawn"},
                       {"as_seen_pct", 1},
                       {"undrawn_hits_pct", 1},
                       {"dodge_ms"},
                       {"offline_dodge_ms"},
                       {"most_compensated_ms"},
                       {"shown_hit_ms"}}};
  ReportTable duels{"duels",
                    {{"cap_ms"},
                     {"player"},
                     {"opponent"},
                     {"wins"},
                     {"losses"},
                     {"draws"},
                     {"wins_pct", 1},
                     {"chance_pct", 1}}};

  void add_shots(const Conditions& conditions, ShotKind kind, const Side& shooter, const Side& victim) {
    const ShotScore score = score_shots(conditions, kind, shooter, victim);
    const auto row_of = [&](const Row& figures) {
      Row row{number(conditions.bundle.max_compensation_ms), shooter.name(), victim.name(),
              std::string(shot_names[static_cast<std::size_t>(kind)])};
      row.insert(row.end(), figures.begin(), figures.end());
      return row;
    };
    shooters.rows.push_back(row_of(
        {number(score.hits.of), median(score.view_delays_ms), pct(score.as_shooter_saw), pct(score.hits),
         score.offline_hits.count == 0 ? Cell{} : score.pct_of_offline(), worst(score.late_pictures),
         worst(score.late_pictures_past_cap), median(score.shown_hit_ms)}));
    victims.rows.push_back(
        row_of({number(score.as_victim_saw.of), pct(score.as_victim_saw), pct(score.undrawn_hits),
                median(score.dodge_ms), median(score.offline_dodge_ms), worst(score.compensations_ms),
                median(score.victims_shown_hit_ms)}));
  }

  void add_duels(const Conditions& conditions, std::size_t per_seed, const Side& player,
                 const Side& opponent) {
    const DuelScore score = score_duels(conditions, per_seed, player, opponent);
    duels.rows.push_back({number(conditions.bundle.max_compensation_ms), player.name(), opponent.name(),
                          number(score.wins), number(score.losses), number(score.draws), score.wins_pct(),
                          score.chance_pct()});
  }
};

}  // namespace

Report duel_report(const DuelPlan& plan) {
  Tables tables;
  std::vector<std::function<void()>> jobs;
  for (const std::uint16_t cap_ms : plan.caps_ms) {
    Conditions conditions = plan.conditions;
    conditions.bundle.max_compensation_ms = cap_ms;
    for (const Side& player : plan.players) {
      for (const ShotKind kind : conditions.style.seconds > 0 ? plan.shots : std::vector<ShotKind>{}) {
        jobs.emplace_back(
            [&, conditions, kind] { tables.add_shots(conditions, kind, player, plan.opponent); });
        if (player.name() == plan.opponent.name()) continue;
        jobs.emplace_back(
            [&, conditions, kind] { tables.add_shots(conditions, kind, plan.opponent, player); });
      }
      if (plan.duels_per_seed == 0) continue;
      jobs.emplace_back(
          [&, conditions] { tables.add_duels(conditions, plan.duels_per_seed, player, plan.opponent); });
    }
  }
  for (std::size_t done = 0; done < jobs.size(); ++done) {
    plan.progress(done, jobs.size());
    jobs[done]();
  }
  Report report{tables.shooters, tables.victims, tables.duels};
  std::erase_if(report, [](const ReportTable& table) { return table.rows.empty(); });
  return report;
}

}  // namespace forestep::lab::duel
