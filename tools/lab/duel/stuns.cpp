#include "tools/lab/duel/stuns.hpp"

#include <regex>

#include "client/presentation/percentile.hpp"
#include "tools/lab/duel/shooting.hpp"

namespace forestep::lab::duel {
namespace {

constexpr float stun_distance_m = 7;

std::optional<ShotKind> kind_of_stun(const sim::SkillRules& skill, const sim::Rules& rules) {
  const auto holds = [&](const sim::Effects& effects) {
    const sim::StatusRules* status = effects.gives ? &rules.statuses[effects.gives->status] : nullptr;
    return effects.stun > Ticks{0} ||
           (status != nullptr && (status->stops() || status->has(sim::Condition::rooted)));
  };
  if (skill.aim == sim::Aim::target || skill.range < metres(7)) return std::nullopt;
  if (skill.missile && holds(*skill.missile)) return ShotKind::bolt;
  if (skill.aim == sim::Aim::point && std::ranges::any_of(skill.areas, holds)) return ShotKind::area;
  return std::nullopt;
}

}  // namespace

ReportTable stuns_table(const DuelPlan& plan, const content::Bundle& map) {
  ReportTable table{
      "stuns", {{"hero"}, {"skill"}, {"shooter"}, {"victim"}, {"shots"}, {"dodge_ms"}, {"offline_dodge_ms"}}};
  const sim::Rules rules = content::parse_rules(map);
  content::Bundle field = plan.conditions.bundle;
  field.max_compensation_ms = plan.caps_ms.front();
  for (std::size_t hero = 0; hero < rules.heroes.size(); ++hero) {
    // So that it can be thrown again and again.
    const std::string file = std::regex_replace(
        map.heroes[hero].text, std::regex(R"(cooldown_ms\s*=\s*[\d_]+)"), "cooldown_ms = 1000");
    for (std::uint8_t slot = 0; slot < protocol::skill_slots; ++slot) {
      const sim::SkillRules& skill = rules.heroes[hero].skills[slot];
      const std::optional<ShotKind> kind = kind_of_stun(skill, rules);
      if (!kind) continue;
      Weapon weapon(*kind, file, slot, field);
      weapon.nearest_m = stun_distance_m - 0.25F;
      weapon.furthest_m = stun_distance_m + 0.25F;
      for (const Side& player : plan.players) {
        const ShotScore score = score_shots(plan.conditions, weapon, player, plan.opponent);
        if (score.dodge_ms.empty()) continue;
        table.rows.push_back({rules.heroes[hero].name, skill.name, player.name(), plan.opponent.name(),
                              static_cast<double>(score.dodge_ms.size()),
                              presentation::percentile(score.dodge_ms, 0.5),
                              presentation::percentile(score.offline_dodge_ms, 0.5)});
      }
    }
  }
  return table;
}

}  // namespace forestep::lab::duel
