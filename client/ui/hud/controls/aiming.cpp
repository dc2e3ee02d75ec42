#include "client/ui/hud/controls/aiming.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <tuple>

#include "client/input/stick.hpp"
#include "client/view/adapters.hpp"

namespace forestep::ui {
namespace {

using view::to_float;

glm::vec2 offset_of(const MatchState& state, const view::UnitPicture& unit) {
  return glm::vec2(unit.active.figure.position) - state.position();
}

bool can_be_hit(const MatchState& state, const view::UnitPicture& unit, int slot) {
  if (!unit.vitals || unit.vitals->dead || unit.vitals->team == state.team()) return false;
  return !sim::is_structure(unit.vitals->kind) || (slot == protocol::attack_slot && !unit.vitals->guarded);
}

/// Below 1 if the player points at the unit, and the lower the more exactly.
float pointing_error(const MatchState& state, const view::UnitPicture& unit, const Pointing& pointing) {
  constexpr float cursor_slack_m = 0.7F;
  constexpr float stick_slack_radians = 0.5F;
  if (pointing.tilt != input::centred) {
    const float along =
        glm::dot(input::direction_of(pointing.tilt), input::direction_of(offset_of(state, unit)));
    return std::acos(std::clamp(along, -1.0F, 1.0F)) / stick_slack_radians;
  }
  if (!pointing.cursor) return 1;
  // Seen from the south, a body covers the ground just north of its feet.
  const glm::vec2 body = glm::vec2(unit.active.figure.position) + glm::vec2(0, 0.4F);
  return glm::distance(*pointing.cursor, body) / (unit.vitals->radius + cursor_slack_m);
}

int target_priority(sim::Kind kind, bool minions_first) {
  if (kind == sim::Kind::hero) return minions_first ? 4 : 0;
  return kind == sim::Kind::minion ? 1 : (sim::is_structure(kind) ? 2 : 3);
}

/// Where the unit will be when the skill arrives, if it keeps going.
glm::vec2 offset_with_lead(const MatchState& state, const view::UnitPicture& unit,
                           const sim::SkillRules& skill) {
  constexpr float longest_lead_s = 1;
  const glm::vec2 offset = offset_of(state, unit);
  float lead_s = presentation::in_seconds(state.picture.lead) + presentation::in_seconds(skill.wind_up);
  if (skill.missile) lead_s += glm::length(offset) / to_float(skill.missile->speed);
  if (!skill.areas.empty()) lead_s += presentation::in_seconds(skill.areas.front().delay);
  return offset + glm::vec2(unit.active.shown.pose.velocity) * std::min(lead_s, longest_lead_s);
}

Shot shot_at(const MatchState& state, const sim::SkillRules& skill, glm::vec2 offset,
             const view::UnitPicture* target) {
  constexpr float least_m = 0.1F;
  const float facing = state.figure().facing;
  if (glm::length(offset) < least_m) offset = glm::vec2(std::cos(facing), std::sin(facing)) * least_m;
  if (skill.aim == sim::Aim::point)
    offset *= std::clamp(to_float(skill.range) / glm::length(offset), 0.001F, 1.0F);
  return {offset, target};
}

float farthest_aim(const sim::SkillRules& skill) {
  return skill.aim == sim::Aim::point ? to_float(skill.range) : reach_of(skill);
}

}  // namespace

float gap_to(const MatchState& state, const view::UnitPicture& unit) {
  return glm::length(offset_of(state, unit)) - unit.vitals->radius;
}

const view::UnitPicture* find_target(const MatchState& state, const TargetSearch& search) {
  const auto rank = [&](const view::UnitPicture& unit) {
    const float gap = gap_to(state, unit);
    const bool is_far = gap > search.range_m;
    return std::tuple(std::min(pointing_error(state, unit, search.pointing), 1.0F), is_far,
                      target_priority(unit.vitals->kind, search.minions_first), is_far ? gap : 0,
                      unit.vitals->health);
  };
  const view::UnitPicture* best = nullptr;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!can_be_hit(state, unit, search.slot) || gap_to(state, unit) > search.range_m + search.slack_m)
      continue;
    if (best == nullptr || rank(unit) < rank(*best)) best = &unit;
  }
  return best;
}

float reach_of(const sim::SkillRules& skill) {
  float areas = 0;
  for (const sim::AreaRules& area : skill.areas) areas = std::max(areas, to_float(area.radius));
  const float travel = to_float(std::max(skill.dash, skill.blink));
  if (skill.aim == sim::Aim::point) return to_float(skill.range) + areas / 2;
  return skill.missile || skill.aim == sim::Aim::target ? to_float(skill.range) : travel + areas;
}

Shot aim_unaided(const MatchState& state, int slot, glm::vec2 stick, const Pointing& pointing) {
  const sim::SkillRules& skill = state.hero_rules().skills[slot];
  const bool travels = skill.dash > Fixed{} || skill.blink > Fixed{};
  const bool seeks_enemy =
      skill.aim == sim::Aim::target || !travels || (stick == input::centred && !skill.areas.empty());
  if (const auto* const unit =
          seeks_enemy ? find_target(state, {slot, reach_of(skill), 0, false, pointing}) : nullptr) {
    if (skill.aim == sim::Aim::target) return shot_at(state, skill, offset_of(state, *unit), unit);
    return shot_at(state, skill, offset_with_lead(state, *unit, skill), nullptr);
  }
  if (pointing.cursor && (!travels || stick == input::centred))
    return shot_at(state, skill, *pointing.cursor - state.position(), nullptr);
  const float facing = state.figure().facing;
  const glm::vec2 way =
      stick != input::centred ? input::direction_of(stick) : glm::vec2(std::cos(facing), std::sin(facing));
  return shot_at(state, skill, way * farthest_aim(skill), nullptr);
}

Shot aim_by_hand(const MatchState& state, int slot, const Pointing& pointing) {
  const sim::SkillRules& skill = state.hero_rules().skills[slot];
  if (skill.aim == sim::Aim::target) return aim_unaided(state, slot, input::centred, pointing);
  const bool by_cursor = pointing.cursor && pointing.tilt == input::centred;
  return shot_at(state, skill,
                 by_cursor ? *pointing.cursor - state.position() : pointing.tilt * farthest_aim(skill),
                 nullptr);
}

protocol::Order cast_order(int slot, const Shot& shot) {
  protocol::Order order{protocol::Verb::cast, view::quantised(shot.offset).value_or(Angle{}),
                        static_cast<std::uint8_t>(slot)};
  order.reach_dm =
      static_cast<std::uint8_t>(std::clamp(std::lround(glm::length(shot.offset) * 10), 1L, 255L));
  if (shot.target != nullptr) order.target = static_cast<std::uint32_t>(shot.target->id);
  return order;
}

void add_aim_shapes(const MatchState& state, int slot, const Shot& shot, glm::vec4 colour,
                    scene::Scene& scene) {
  using scene::AimShape;
  const sim::SkillRules& skill = state.hero_rules().skills[slot];
  const glm::vec3 feet = state.figure().position;
  const glm::vec3 way(input::direction_of(shot.offset), 0);
  const float facing = std::atan2(way.y, way.x);
  const bool is_placed = skill.aim == sim::Aim::point;
  const float travel = std::min(to_float(std::max(skill.dash, skill.blink)),
                                is_placed ? glm::length(shot.offset) : farthest_aim(skill));

  scene.aims.push_back({AimShape::ring, feet, colour, farthest_aim(skill)});
  if (shot.target != nullptr) {
    scene.aims.push_back(
        {AimShape::sector, shot.target->active.figure.position, colour, shot.target->vitals->radius + 0.6F});
  } else if (skill.missile && skill.aim != sim::Aim::target) {
    scene.aims.push_back({AimShape::beam, feet, colour, to_float(skill.range), facing, 0,
                          2 * to_float(skill.missile->radius)});
  }
  if (travel > 0) scene.aims.push_back({AimShape::beam, feet, colour, travel, facing, 0, 0.8F});
  const auto widest = std::ranges::max_element(skill.areas, {}, &sim::AreaRules::radius);
  if (widest == skill.areas.end()) return;
  scene.aims.push_back({AimShape::sector, feet + (is_placed ? glm::vec3(shot.offset, 0) : way * travel),
                        colour, to_float(widest->radius), facing, view::to_radians(widest->arc_steps)});
}

}  // namespace forestep::ui
