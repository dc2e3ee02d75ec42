#include "client/ui/hud/messages/rules_text.hpp"

#include <fmt/format.h>

#include "client/presentation/pose.hpp"

namespace forestep::ui {
namespace {

void append_clause(std::string& text, const std::string& clause) {
  text += (text.empty() ? "" : ", ") + clause;
}

}  // namespace

std::string stats_text(const sim::Stats& stats, std::string_view sign) {
  constexpr std::array<std::string_view, sim::stat_names.size()> units{
      " health",     " health a second", " attack",
      " power",      " armour",          " magic resistance",
      "% speed",     "% attack speed",   "% faster cooldowns",
      "% life steal"};
  std::string text;
  for (std::size_t stat = 0; stat < units.size(); ++stat) {
    const int value = stats.values[stat];
    if (value != 0) append_clause(text, fmt::format("{}{}{}", value > 0 ? sign : "", value, units[stat]));
  }
  return text;
}

std::string effects_text(const sim::SkillRules& skill, int rank, const sim::Stats& stats,
                         const sim::Rules& rules) {
  constexpr std::array<std::string_view, 3> damage_names{"physical", "magic", "pure"};
  std::string text;
  const auto describe_gift = [&](const std::optional<sim::Gift>& gift) {
    if (!gift) return;
    constexpr std::array<std::string_view, sim::condition_names.size()> verbs{
        "stuns", "knocks up", "roots", "silences", "hides", "unstoppable"};
    const sim::StatusRules& status = rules.statuses[gift->status];
    std::string_view what = status.skill ? "can be cast again" : std::string_view(status.name);
    for (std::size_t condition = 0; condition < verbs.size(); ++condition) {
      if (status.conditions[condition]) what = verbs[condition];
    }
    append_clause(text, status.duration
                            ? fmt::format("{} for {:.1f} s", what, presentation::in_seconds(*status.duration))
                            : std::string(what));
  };
  const auto describe = [&](const sim::Effects& effects, int pulses) {
    const auto amount = [&](const sim::Amount& of, std::string_view what) {
      const int value = of.of(rank, stats[sim::Stat::attack], stats[sim::Stat::power]);
      if (of.health_pct > 0)
        append_clause(text, fmt::format("{}% of full health as {}", of.health_pct, what));
      if (value > 0)
        append_clause(text, pulses > 1 ? fmt::format("{} × {} {}", pulses, value, what)
                                       : fmt::format("{} {}", value, what));
    };
    amount(effects.damage,
           fmt::format("{} damage", damage_names[static_cast<std::size_t>(effects.damage_type)]));
    amount(effects.heal, "healing");
    amount(effects.shield, "shield");
    if (effects.stun > Ticks{0})
      append_clause(text, fmt::format("stuns for {:.1f} s", presentation::in_seconds(effects.stun)));
    if (effects.slow_pct > 0) append_clause(text, fmt::format("slows by {}%", effects.slow_pct));
    if (effects.haste_pct > 0) append_clause(text, fmt::format("{}% faster", effects.haste_pct));
    describe_gift(effects.gives);
  };
  if (skill.self) describe(*skill.self, 1);
  if (skill.target) describe(*skill.target, 1);
  if (skill.missile) describe(*skill.missile, 1);
  for (const sim::AreaRules& area : skill.areas) describe(area, area.pulses);
  if (skill.haste_pct > 0) append_clause(text, fmt::format("{}% faster", skill.haste_pct));
  describe_gift(skill.gives);
  if (skill.summon)
    append_clause(text, fmt::format("{} for {:.0f} s", rules.creatures[skill.summon->type].name,
                                    presentation::in_seconds(skill.summon->lasts)));
  return text;
}

std::string passive_text(const sim::ItemRules& item, const sim::Rules& rules) {
  if (!item.status) return "";
  const sim::StatusRules& status = rules.statuses[*item.status];
  const bool is_only_a_use = status.skill && status.triggers.empty();
  return is_only_a_use || status.description.empty() ? "" : "Passive: " + status.description;
}

std::string use_text(const sim::ItemRules& item, const sim::Rules& rules) {
  if (!item.status || !rules.statuses[*item.status].skill) return "";
  const sim::StatusRules& status = rules.statuses[*item.status];
  const sim::SkillRules& skill = rules.skills[*status.skill];
  return fmt::format("Use, every {:.0f} s: {}", presentation::in_seconds(skill.cooldown),
                     skill.description.empty() ? status.description : skill.description);
}

}  // namespace forestep::ui
