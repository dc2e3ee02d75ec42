#include "tools/lab/feel/feel.hpp"

#include <algorithm>

#include "client/sandbox/sandbox.hpp"

namespace forestep::lab {
namespace {

using presentation::Milliseconds;

/// How far the movement drawn from row `start` to row `end` differs from the skill's own.
double lock_drift(const std::vector<measure::TraceRow>& rows, std::size_t start, std::size_t end,
                  const sim::SkillRules& skill, glm::dvec2 dash) {
  const measure::TraceRow& before = rows[start - 1];
  const glm::dvec2 unexplained = rows[end].render - before.render - dash;
  // The time around the lock was spent walking, some before it and some after.
  const double free_ms = rows[end].time_ms - before.time_ms - Milliseconds(skill.lock).count();
  const double reach = before.speed * std::max(0.0, free_ms) / 1000;
  double drift = HUGE_VAL;
  for (std::size_t first = start - 1; first <= start; ++first) {
    for (std::size_t last = std::max<std::size_t>(end, 2) - 2; last <= end; ++last) {
      drift = std::min(drift, presentation::distance_to_segment(unexplained, rows[first].stick * reach,
                                                                rows[last].stick * reach));
    }
  }
  return drift;
}

std::vector<double> lock_drifts(const std::vector<measure::TraceRow>& rows,
                                const std::vector<view::CommandOutcome>& casts, const sim::UnitRules& hero) {
  std::vector<double> drifts;
  std::size_t end = 1;
  for (const view::CommandOutcome& cast : casts) {
    const sim::SkillRules& skill = hero.skills[cast.sent.request.order.slot];
    if (skill.lock == Ticks{0}) continue;
    const double sent_ms = Milliseconds(cast.sent.sent_at).count();
    std::size_t start = end;
    while (start < rows.size() && (rows[start].time_ms < sent_ms || !rows[start].locked)) ++start;
    for (end = start; end < rows.size() && rows[end].locked;) ++end;
    if (end < rows.size()) drifts.push_back(lock_drift(rows, start, end, skill, cast.dash));
  }
  return drifts;
}

/// The walk back to the lane is easy to predict, and would only water the figures down.
bool is_fighting(const view::Picture& picture) {
  constexpr float fight_range_m = 10;
  return !picture.own.vitals.dead && std::ranges::any_of(picture.units, [&](const view::UnitPicture& unit) {
    return unit.seat && unit.vitals->team != picture.own.vitals.team && !unit.vitals->dead &&
           glm::distance(unit.logic, picture.own.logic) < fight_range_m;
  });
}

sandbox::IntentSource bot_for(double seconds) {
  return [seconds](Duration age) {
    return input::Intent{.quit = age >= presentation::Seconds{seconds}, .by_bot = true};
  };
}

/// On a perfect link, it stays a few metres from the other hero and does it no harm.
sandbox::PlayerSetup escorting_enemy() {
  constexpr float distance_m = 4;
  const auto stick = std::make_shared<glm::vec2>(0);
  return {.choices = {.all_modes = false},
          .input = [stick](Duration) { return input::Intent{*stick}; },
          .pictures_per_second = 10,
          .on_picture =
              [stick](const view::Picture& picture) {
                const glm::vec2 gap = picture.units.front().logic - picture.own.logic;
                *stick = glm::length(gap) > distance_m ? glm::normalize(gap) : glm::vec2(0);
              }};
}

}  // namespace

void FeelScore::add(const FeelScore& other) {
  meter.add(other.meter);
  lock_drifts_m.insert(lock_drifts_m.end(), other.lock_drifts_m.begin(), other.lock_drifts_m.end());
  confirms_ms.insert(confirms_ms.end(), other.confirms_ms.begin(), other.confirms_ms.end());
  worst_rest_m = std::max(worst_rest_m, other.worst_rest_m);
  seconds += other.seconds;
  waited_s += other.waited_s;
  std::ranges::transform(corrected_m, other.corrected_m, corrected_m.begin(), std::plus{});
}

FeelRun run_feel(const Conditions& conditions, tuning::Mode mode, std::uint64_t seed) {
  FeelRun run;
  FeelScore& score = run.score;
  std::vector<view::CommandOutcome> casts;
  Duration last_age{0};
  const auto observe = [&](const view::Picture& picture) {
    run.trace.push_back(view::trace_rows(picture).front());
    const Duration dt = picture.age - std::exchange(last_age, picture.age);
    if (conditions.fights && !is_fighting(picture)) {
      score.meter.add(presentation::FeelMeter::Step{.locked = true});
      return;
    }
    score.meter.add(picture.own.active().step);
    score.seconds += presentation::Seconds(dt).count();
    if (picture.own.past_horizon) score.waited_s += presentation::Seconds(dt).count();
    for (const view::CommandOutcome& outcome : picture.outcomes) {
      if (outcome.lost) continue;
      score.confirms_ms.push_back(Milliseconds(outcome.arrived - outcome.sent.sent_at).count());
      if (outcome.sent.request.order.verb == protocol::Verb::cast && !outcome.refused)
        casts.push_back(outcome);
    }
    for (const presentation::Correction& correction : picture.own.active().shown.corrections) {
      score.corrected_m[static_cast<std::size_t>(correction.cause)] += glm::length(correction.shift);
    }
  };
  std::vector<sandbox::PlayerSetup> players{
      {.choices = {.mode = mode, .tuning = conditions.tuning, .all_modes = false},
       .input = conditions.fights ? bot_for(conditions.style.seconds)
                                  : sandbox::playing(conditions.script_for(seed)),
       .pictures_per_second = conditions.pictures_per_second,
       .unevenness = conditions.unevenness,
       .clock_rate = conditions.clock_rate,
       .on_picture = observe}};
  if (conditions.beside_enemy) players.push_back(escorting_enemy());
  sandbox::Sandbox match(conditions.bundle, seed, std::move(players));
  match.run_until_quit(0);

  const match::Game& game = match.player(0).game;
  if (conditions.fights) return run;
  score.lock_drifts_m =
      lock_drifts(run.trace, casts, game.session.rules().heroes[game.last_picture()->own.vitals.type]);
  score.worst_rest_m = glm::distance(run.trace.back().render, run.trace.back().logic);
  return run;
}

FeelScore score_feel(const Conditions& conditions, tuning::Mode mode,
                     const std::function<void(std::uint64_t, const FeelRun&)>& each) {
  const auto score_of = [&](std::uint64_t seed) {
    FeelRun run = run_feel(conditions, mode, seed);
    if (each) each(seed, run);
    return std::move(run.score);
  };
  FeelScore pooled;
  for (const FeelScore& score : for_each_seed(conditions.seeds, score_of)) pooled.add(score);
  return pooled;
}

}  // namespace forestep::lab
