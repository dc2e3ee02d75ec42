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

std::string effects_text(const sim::SkillRules& skill, int rank, const sim::Stats& stats) {
  constexpr std::array<std::string_view, 3> damage_names{"physical", "magic", "pure"};
  std::string text;
  const auto describe = [&](const sim::Effects& effects, int pulses) {
    const auto amount = [&](const sim::Amount& of, std::string_view what) {
      const int value = of.of(rank, stats[sim::Stat::attack], stats[sim::Stat::power]);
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
  };
  if (skill.self) describe(*skill.self, 1);
  if (skill.target) describe(*skill.target, 1);
  if (skill.missile) describe(*skill.missile, 1);
  for (const sim::AreaRules& area : skill.areas) describe(area, area.pulses);
  if (skill.haste_pct > 0) append_clause(text, fmt::format("{}% faster", skill.haste_pct));
  return text;
}

}  // namespace forestep::ui
