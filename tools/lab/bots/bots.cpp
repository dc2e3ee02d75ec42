#include "tools/lab/bots/bots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "shared/ai/ai.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/os/process.hpp"
#include "shared/sim/statuses.hpp"
#include "tools/lab/bots/balance.hpp"
#include "tools/lab/common/seeds.hpp"

namespace forestep::lab {
namespace {

double seconds_in(auto duration) {
  return std::chrono::duration<double>(duration).count();
}

class StuckWatch {
 public:
  void look(const sim::World& world, const sim::Rules& rules, BotMatch& match) {
    const Ticks now = world.now();
    sim::for_each_living(world, [&](const sim::Unit& unit) {
      if (sim::is_structure(unit.kind)) return;
      Stay& stay = stays_.try_emplace(unit.id, Stay{unit.position(), now}).first->second;
      const bool has_lane = unit.kind == sim::Kind::minion && !static_cast<const sim::Creature&>(unit).summon;
      if (unit.mover.stick || has_lane) stay.tried_at = now;
      const bool is_busy = unit.mover.locked_until() > stay.since || unit.mover.cast.started > stay.since;
      if (is_busy || now - stay.tried_at > std::chrono::seconds{1} ||
          !is_within(unit.position(), stay.place, metres(1))) {
        stay.place = unit.position();
        stay.since = now;
      }
      if (seconds_in(now - stay.since) <= match.stuck_seconds) return;
      match.stuck_seconds = seconds_in(now - stay.since);
      match.stuck_unit =
          fmt::format("{} at [{}, {}], {:.0f} s", sim::rules_of(unit, rules).key,
                      stay.place.x.raw / Fixed::one, stay.place.y.raw / Fixed::one, seconds_in(stay.since));
    });
  }

 private:
  struct Stay {
    Vec2 place;
    Ticks since{0};
    Ticks tried_at = sim::long_ago;
  };
  std::map<sim::UnitId, Stay> stays_;
};

ReportTable matches_table(const std::vector<BotMatch>& matches) {
  ReportTable table{"matches",
                    {{"seed"},
                     {"winner"},
                     {"minutes", 1},
                     {"blue_kills"},
                     {"orange_kills"},
                     {"towers"},
                     {"dragons"},
                     {"stuck_s", 1},
                     {"stuck_unit"}}};
  for (const BotMatch& match : matches) {
    const char* winner = !match.winner ? "none" : match.winner == sim::Team::blue ? "blue" : "orange";
    table.rows.push_back({std::to_string(match.seed), winner, match.minutes, 1.0 * match.kills[0],
                          1.0 * match.kills[1], 1.0 * match.towers_fallen, 1.0 * match.dragons_slain,
                          match.stuck_seconds, match.stuck_unit});
  }
  return table;
}

ReportTable bots_summary(std::vector<BotMatch> matches) {
  std::ranges::sort(matches, {}, &BotMatch::minutes);
  const auto sum = [&](auto&& measure) {
    double total = 0;
    for (const BotMatch& match : matches) total += measure(match);
    return total;
  };
  const auto count = static_cast<double>(matches.size());
  return {"summary",
          {{"matches"},
           {"blue_wins"},
           {"orange_wins"},
           {"fallen_cores"},
           {"in_8_to_25_min"},
           {"shortest_min", 1},
           {"median_min", 1},
           {"longest_min", 1},
           {"mean_kills", 1},
           {"team_pings_a_min", 1},
           {"stuck_s", 1},
           {"times_real_time"}},
          {{count, sum([](const BotMatch& match) { return match.winner == sim::Team::blue; }),
            sum([](const BotMatch& match) { return match.winner == sim::Team::orange; }),
            sum([](const BotMatch& match) { return match.winner.has_value(); }),
            sum([](const BotMatch& match) { return match.minutes >= 8 && match.minutes <= 25; }),
            matches.front().minutes, matches[matches.size() / 2].minutes, matches.back().minutes,
            sum([](const BotMatch& match) { return match.kills[0] + match.kills[1]; }) / count,
            sum([](const BotMatch& match) { return match.pings / match.minutes / 2; }) / count,
            std::ranges::max(matches, {}, &BotMatch::stuck_seconds).stuck_seconds,
            sum([](const BotMatch& match) { return match.minutes * 60; }) /
                sum([](const BotMatch& match) { return match.seconds_taken; })}}};
}

ReportTable released_table(const std::vector<BotMatch>& matches) {
  double wins = 0;
  double losses = 0;
  std::array<double, 2> kills{};  // by today's bots, and by the released ones
  std::array<double, 2> gold{};
  for (const BotMatch& match : matches) {
    if (match.winner) ++(match.winner == match.released ? losses : wins);
    for (const PlayedHero& hero : match.heroes) {
      const std::size_t side = hero.team == match.released ? 1 : 0;
      kills[side] += hero.score.kills;
      gold[side] += hero.score.gold_earned;
    }
  }
  const auto count = static_cast<double>(matches.size());
  return {"against_released",
          {{"wins"}, {"losses"}, {"win_pct", 1}, {"kills", 1}, {"their_kills", 1}, {"gold"}, {"their_gold"}},
          {{wins, losses, 100 * wins / count, kills[0] / count, kills[1] / count, gold[0] / count,
            gold[1] / count}}};
}

/// Orange takes blue's heroes and spells, in the same order.
void mirror_picks(std::vector<sim::Pick>& picks) {
  std::vector<sim::Pick> blue;
  std::ranges::copy_if(picks, std::back_inserter(blue), [](sim::Pick pick) { return pick.team == 0; });
  picks.clear();
  for (const sim::Pick pick : blue) picks.insert(picks.end(), {pick, {1, pick.hero, pick.spell}});
}

template <sim::Team Released>
void run_ai_against(sim::FrameEnd& end) {
  std::array versions{end.rules.version, end.rules.version};
  versions[sim::index_of(Released)] = static_cast<std::uint32_t>(sim::Change::first_release);
  ai::run_ai_of_versions(end, versions);
}

}  // namespace

BotMatch play_bot_match(const sim::Rules& rules, BotTeams teams, std::uint64_t seed) {
  const Time started = os::now();
  BotMatch match{seed};
  std::vector<sim::Pick> picks = sim::lineup(rules, {}, seed);
  if (teams.against_released) mirror_picks(picks);
  sim::World world = sim::new_world(rules, picks, teams.levels[0], seed);
  for (sim::Hero& hero : world.heroes)
    hero.bot_level = static_cast<std::uint8_t>(teams.levels[sim::index_of(hero.team)]);
  sim::Rules played_by = rules;
  if (teams.against_released) {
    for (std::size_t seat = 0; seat < picks.size(); seat += 2)
      world.heroes[seat + 1].build = world.heroes[seat].build;
    match.released = seed % 2 == 1 ? sim::Team::orange : sim::Team::blue;
    played_by.run_ai = seed % 2 == 1 ? run_ai_against<sim::Team::orange> : run_ai_against<sim::Team::blue>;
  }
  StuckWatch watch;
  sim::FrameReport report;
  while (!world.winner && world.now() < longest_bot_match) {
    sim::run_frame(world, played_by, {}, report);
    for (const sim::Hero& hero : world.heroes) {
      if (hero.mover.cast.started == world.now())
        ++match.casts[&sim::skill_of(hero.mover.cast, sim::rules_of(hero, rules), rules)];
      if (hero.pinged_at == world.now()) ++match.pings;
    }
    if (world.frame % 3 == 0) watch.look(world, rules, match);
    for (const sim::Event& event : report.events) {
      const sim::Unit* slain = event.kind == sim::EventKind::death ? world.find(event.unit) : nullptr;
      if (slain == nullptr) continue;
      if (slain->kind == sim::Kind::hero) ++match.kills[sim::index_of(sim::opponent_of(slain->team))];
      if (slain->kind == sim::Kind::tower) ++match.towers_fallen;
      if (sim::rules_of(*slain, rules).empowers > Ticks{0}) ++match.dragons_slain;
    }
  }
  for (const sim::Hero& hero : world.heroes) {
    match.heroes.push_back(
        {hero.team, hero.type, hero.build, picks[index_of(hero.seat)].spell, hero.items, hero.score});
  }
  match.winner = world.winner;
  match.minutes = seconds_in(world.now()) / 60;
  match.seconds_taken = seconds_in(os::now() - started);
  return match;
}

Report bots_report(const sim::Rules& rules, BotTeams teams, const std::vector<std::uint64_t>& seeds,
                   const Progress& progress) {
  if (rules.team_size == 0) throw BadInput("--map: bots need a map with teams, such as arena or duel");
  const std::vector<BotMatch> matches = for_each_seed(
      seeds, [&](std::uint64_t seed) { return play_bot_match(rules, teams, seed); }, progress);
  Report report = teams.against_released ? Report{released_table(matches)} : balance_tables(matches, rules);
  report.insert(report.begin(), {matches_table(matches), bots_summary(matches)});
  return report;
}

}  // namespace forestep::lab
