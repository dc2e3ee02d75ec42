#include "tools/lab/duel/weapon.hpp"

#include <algorithm>
#include <numbers>

#include "client/view/adapters.hpp"

namespace forestep::lab::duel {
namespace {

/// Each skill stuns, so that a hit can be seen.
constexpr const char* lab_hero = R"(version = 1
name = "Marksman"
speed = 4

[[skill]]
name = "Cone"
cooldown_ms = 1000
wind_up_ms = 100
area = [{ radius = 5, arc_degrees = 30, stun_ms = 300 }]

[[skill]]
name = "Area"
aim = "point"
range = 15
cooldown_ms = 1000
wind_up_ms = 100
area = [{ radius = 1.5, delay_ms = 600, stun_ms = 300 }]

[[skill]]
name = "Unused"
cooldown_ms = 1000
)";

}  // namespace

Weapon::Weapon(ShotKind shot, const content::Bundle& field)
    : Weapon(shot, shot == ShotKind::bolt ? field.heroes.front().text : lab_hero,
             shot == ShotKind::cone   ? 0
             : shot == ShotKind::area ? 1
                                      : 2,
             field) {}

Weapon::Weapon(ShotKind shot, const std::string& hero_file, std::uint8_t skill_slot,
               const content::Bundle& field)
    : kind(shot), bundle(field), slot(skill_slot) {
  bundle.heroes.front().text = hero_file;
  const sim::Rules rules = content::parse_rules(bundle);
  const sim::UnitRules& hero = rules.heroes.front();
  const sim::SkillRules& skill = hero.skills[slot];
  wind_up = skill.wind_up;
  range_m = view::to_float(skill.range);
  body_radius_m = view::to_float(hero.radius);
  if (kind == ShotKind::bolt) {
    speed = view::to_float(skill.missile.value().speed);
    radius_m = view::to_float(skill.missile.value().radius);
    return;
  }
  delay = skill.areas.front().delay;
  radius_m = view::to_float(skill.areas.front().radius);
  arc = view::to_radians(skill.areas.front().arc_steps);
  if (kind == ShotKind::cone) furthest_m = radius_m + 1.5F;
}

glm::vec2 Weapon::lead(const Motion& caster, const Motion& target, Seconds ahead) const {
  // An area is placed as the cast begins. The others leave from where the wind-up ends.
  const glm::vec2 from = caster.after(picture_interval + (kind == ShotKind::area ? Seconds{0} : wind_up));
  const Seconds until_shot = picture_interval + wind_up + delay - ahead;
  glm::vec2 aim = target.after(until_shot) - from;
  for (int round = 0; round < 5 && kind == ShotKind::bolt; ++round)
    aim = target.after(until_shot + Seconds{glm::length(aim) / speed}) - from;
  return aim;
}

protocol::Order Weapon::order_for(glm::vec2 aim) const {
  return {protocol::Verb::cast, view::quantised(aim).value_or(Angle{}), slot,
          static_cast<std::uint8_t>(std::clamp(std::lround(10 * glm::length(aim)), 1L, 255L))};
}

float Weapon::gap_to_blast(glm::vec2 centre, float facing, glm::vec2 body) const {
  const glm::vec2 offset = body - centre;
  const float past_rim = glm::length(offset) - radius_m;
  if (kind == ShotKind::area) return past_rim - body_radius_m;
  const float off_aim =
      std::remainder(std::atan2(offset.y, offset.x) - facing, 2 * std::numbers::pi_v<float>);
  const float side = facing + std::copysign(arc / 2, off_aim);
  const float to_side = least_length(offset, offset - glm::vec2(std::cos(side), std::sin(side)) * radius_m);
  return (std::abs(off_aim) > arc / 2 ? to_side : std::max(past_rim, -to_side)) - body_radius_m;
}

float least_length(glm::vec2 from, glm::vec2 to) {
  const glm::vec2 step = to - from;
  const float share = -glm::dot(from, step) / std::max(glm::dot(step, step), 1e-12F);
  return glm::length(from + step * std::clamp(share, 0.0F, 1.0F));
}

}  // namespace forestep::lab::duel
