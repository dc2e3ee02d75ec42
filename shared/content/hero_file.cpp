#include "shared/content/hero_file.hpp"

#include <fmt/core.h>

namespace forestep::content {
namespace {

constexpr int hero_format_version = 1;
constexpr double longest_effect_ms = 10'000;

sim::MissileRules parse_missile(const Table& table) {
  table.allow_only({"wind_up_ms", "speed", "range", "radius", "stun_ms", "knock_back", "knock_back_ms"});
  sim::MissileRules missile{.wind_up = table.milliseconds("wind_up_ms", 0, longest_effect_ms),
                            .speed = table.fixed("speed", 1, 100),
                            .range = table.fixed("range", 1, 100),
                            .radius = table.fixed("radius", 0, 5)};
  if (table.has("stun_ms")) missile.stun = table.milliseconds("stun_ms", 0, longest_effect_ms);
  if (table.has("knock_back") || table.has("knock_back_ms")) {
    missile.knock_back = table.fixed("knock_back", 0.1, 20);
    missile.knock_back_time = table.milliseconds("knock_back_ms", 50, longest_effect_ms);
  }
  return missile;
}

sim::SkillRules parse_skill(const Table& table) {
  table.allow_only({"name", "cooldown_ms", "lock_ms", "dash", "missile"});
  sim::SkillRules skill{.name = table.text("name"),
                        .cooldown = table.milliseconds("cooldown_ms", 0, 600'000)};
  if (table.has("dash")) skill.dash = table.fixed("dash", 0.1, 20);
  // A dash lasts as long as its lock.
  if (table.has("lock_ms") || table.has("dash")) {
    skill.lock = table.milliseconds("lock_ms", table.has("dash") ? 50 : 0, longest_effect_ms);
  }
  if (table.has("missile")) skill.missile = parse_missile(table.table("missile"));
  return skill;
}

}  // namespace

sim::HeroRules parse_hero(const TextFile& file) {
  const Table table(file, hero_format_version);
  table.allow_only({"name", "speed", "skill"});
  sim::HeroRules hero{.name = table.text("name"), .speed = table.fixed("speed", 0.5, 12)};
  const std::vector<Table> skills = table.tables("skill", hero.skills.size());
  if (skills.size() != hero.skills.size()) {
    table.fail("skill",
               fmt::format("a hero needs {} of [[skill]], not {}", hero.skills.size(), skills.size()));
  }
  for (std::size_t slot = 0; slot < skills.size(); ++slot) hero.skills[slot] = parse_skill(skills[slot]);
  return hero;
}

}  // namespace forestep::content
