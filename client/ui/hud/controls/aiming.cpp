#include "client/ui/hud/controls/aiming.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <tuple>

#include "client/input/stick.hpp"
#include "client/view/adapters.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/hits.hpp"

namespace forestep::ui {
namespace {

using presentation::in_seconds;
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

/// Tries the cast by the logic's own rule, since the hero may walk on through the wind-up.
glm::vec2 leaves_from(const MatchState& state, int slot, glm::vec2 stick) {
  const sim::SkillRules& skill = skill_in(state, slot);
  const sim::Terrain& terrain = state.rules.terrain;
  const std::vector<sim::Obstacle> bodies = standing_bodies(state);
  sim::Mover mover = mover_as_press_acts(state, bodies);
  // A dash stays on the line of aim, and a place is measured as the cast begins.
  if (skill.travels() || (skill.aim == sim::Aim::point && !skill.missile))
    return view::to_glm(mover.body.position);

  // A skill may be aimed before it can be cast.
  sim::interrupt(mover, terrain);
  mover.ready_at[slot] = mover.stunned_until = Ticks{0};
  mover.stick = view::quantised(stick);
  sim::obey(mover, {protocol::Verb::cast, {}, static_cast<std::uint8_t>(slot)}, state.hero_rules(),
            state.rules, terrain);
  const Ticks delay = skill.missile || skill.areas.empty() ? Ticks{0} : skill.areas.front().delay;
  sim::Travel unused;
  sim::advance(mover, mover.now + skill.wind_up + delay, terrain, unused,
               {bodies, sim::hero_id(state.picture.own.seat)});
  return view::to_glm(mover.body.position);
}

/// When a missile that leaves now meets a body at `gap`: the root of |gap + velocity × t| = speed × t. One
/// that cannot be caught up with is led by the time that the missile needs for the gap.
float intercept_s(glm::vec2 gap, glm::vec2 velocity, float speed) {
  const float surplus = speed * speed - glm::dot(velocity, velocity);
  if (surplus <= 0) return glm::length(gap) / speed;
  const float away = glm::dot(gap, velocity);
  return (away + std::sqrt(away * away + surplus * glm::dot(gap, gap))) / surplus;
}

/// How far something at that height can go before a wall.
float clear_m(const MatchState& state, glm::vec2 from, glm::vec2 step, Fixed height, Fixed radius = {}) {
  return to_float(state.rules.terrain.clear_distance(view::to_fixed(from),
                                                     view::to_fixed(input::direction_of(step)),
                                                     view::to_fixed(glm::length(step)), height, radius));
}

/// Where the skill will meet the unit, if that keeps going.
glm::vec2 meeting_place(const MatchState& state, const view::UnitPicture& unit, const sim::SkillRules& skill,
                        glm::vec2 from) {
  constexpr float longest_lead_s = 1.5F;
  const glm::vec3 position = unit.active.figure.position;
  const glm::vec2 velocity = unit.active.shown.pose.velocity;
  if (velocity == glm::vec2(0)) return position;

  // The logic tests the unit as it is drawn, but for the part of the view delay that it does not make up for.
  const Duration uncompensated = state.picture.view_delay - state.picture.compensation;
  float lead_s = in_seconds(until_press_acts(state) + uncompensated) + in_seconds(skill.wind_up);
  const glm::vec2 gap = glm::vec2(position) + velocity * lead_s - from;
  if (skill.missile) {
    lead_s += intercept_s(gap, velocity, to_float(skill.missile->speed));
  } else if (skill.sweeps()) {
    lead_s += intercept_s(gap, velocity, to_float(skill.dash) / in_seconds(skill.lock));
  } else if (!skill.areas.empty()) {
    lead_s += in_seconds(skill.areas.front().delay);
  }
  const glm::vec2 walk = velocity * std::min(lead_s, longest_lead_s);
  return glm::vec2(position) +
         input::direction_of(walk) * clear_m(state, position, walk, view::to_fixed(position.z));
}

Shot shot_along(const MatchState& state, const sim::SkillRules& skill, glm::vec2 from, glm::vec2 offset,
                const view::UnitPicture* target = nullptr) {
  constexpr float least_m = 0.1F;
  const float facing = state.figure().facing;
  if (glm::length(offset) < least_m) offset = glm::vec2(std::cos(facing), std::sin(facing)) * least_m;
  if (skill.aim == sim::Aim::point)
    offset *= std::clamp(to_float(skill.range) / glm::length(offset), 0.001F, 1.0F);
  return {from, offset, target};
}

float farthest_aim(const sim::SkillRules& skill) {
  return skill.aim == sim::Aim::point ? to_float(skill.range) : reach_of(skill);
}

}  // namespace

Duration until_press_acts(const MatchState& state) {
  return std::min<Duration>(state.picture.interval, std::chrono::milliseconds{100});
}

std::vector<sim::Obstacle> standing_bodies(const MatchState& state) {
  constexpr float near_m = 4;
  std::vector<sim::Obstacle> bodies;
  for (const view::UnitPicture& unit : state.picture.units) {
    const bool can_block = state.rules.team_size > 0 && unit.vitals && !unit.vitals->dead &&
                           (unit.vitals->kind == sim::Kind::hero || unit.vitals->kind == sim::Kind::monster);
    if (!can_block || unit.active.shown.pose.running || gap_to(state, unit) > near_m) continue;
    bodies.push_back({unit.id, view::to_fixed(glm::vec2(unit.logic)), view::to_fixed(unit.vitals->radius)});
  }
  return bodies;
}

sim::Mover mover_as_press_acts(const MatchState& state, std::span<const sim::Obstacle> bodies) {
  sim::Mover mover = mover_of(state);
  sim::Travel unused;
  sim::advance(mover, mover.now + std::chrono::round<Ticks>(until_press_acts(state)), state.rules.terrain,
               unused, {bodies, sim::hero_id(state.picture.own.seat)});
  return mover;
}

const sim::Mover& mover_of(const MatchState& state) {
  return state.is_watched() ? state.hero().mover : state.picture.own.mover;
}

const sim::SkillRules& skill_in(const MatchState& state, int slot) {
  return sim::skill_in(mover_of(state), slot, state.hero_rules(), state.rules);
}

float attack_range_of(const MatchState& state) {
  constexpr float caution_m = 0.1F;
  return to_float(skill_in(state, protocol::attack_slot).range) - caution_m;
}

const view::UnitPicture* unit_in(const MatchState& state, sim::UnitId id) {
  const auto unit = std::ranges::find(state.picture.units, id, &view::UnitPicture::id);
  return unit != state.picture.units.end() && unit->vitals ? &*unit : nullptr;
}

const view::UnitPicture* enemy_under(const MatchState& state, glm::vec2 cursor) {
  constexpr float slack_m = 0.3F;
  const view::UnitPicture* best = nullptr;
  float least_m = slack_m;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!can_be_hit(state, unit, protocol::attack_slot)) continue;
    const sim::Kind kind = unit.vitals->kind;
    const float covered_m = sim::is_structure(kind) ? 3 : (kind == sim::Kind::minion ? 0.7F : 1.3F);
    glm::vec2 offset = cursor - glm::vec2(unit.active.figure.position);
    offset.y -= std::clamp(offset.y, 0.0F, covered_m);
    if (const float outside_m = glm::length(offset) - unit.vitals->radius; outside_m < least_m) {
      least_m = outside_m;
      best = &unit;
    }
  }
  return best;
}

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
    if (search.spares_monsters && unit.vitals->kind == sim::Kind::monster) continue;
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
  const sim::SkillRules& skill = skill_in(state, slot);
  const glm::vec2 from = leaves_from(state, slot, stick);
  const bool seeks_enemy =
      skill.aim == sim::Aim::target || !skill.travels() || (stick == input::centred && !skill.areas.empty());
  if (const auto* const unit =
          seeks_enemy ? find_target(state, {slot, reach_of(skill), 0, false, pointing}) : nullptr) {
    if (skill.aim == sim::Aim::target) return shot_along(state, skill, from, offset_of(state, *unit), unit);
    return shot_along(state, skill, from, meeting_place(state, *unit, skill, from) - from);
  }
  if (pointing.cursor && (!skill.travels() || stick == input::centred))
    return shot_along(state, skill, from, *pointing.cursor - from);
  const float facing = state.figure().facing;
  const glm::vec2 way =
      stick != input::centred ? input::direction_of(stick) : glm::vec2(std::cos(facing), std::sin(facing));
  return shot_along(state, skill, from, way * farthest_aim(skill));
}

Shot aim_by_hand(const MatchState& state, int slot, glm::vec2 stick, const Pointing& pointing) {
  const sim::SkillRules& skill = skill_in(state, slot);
  if (skill.aim == sim::Aim::target) return aim_unaided(state, slot, stick, pointing);
  const glm::vec2 from = leaves_from(state, slot, stick);
  const bool by_cursor = pointing.cursor && pointing.tilt == input::centred;
  return shot_along(state, skill, from,
                    by_cursor ? *pointing.cursor - from : pointing.tilt * farthest_aim(skill));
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
  const sim::SkillRules& skill = skill_in(state, slot);
  const glm::vec3 feet = state.figure().position;
  const glm::vec3 from(shot.from, feet.z);
  const glm::vec3 way(input::direction_of(shot.offset), 0);
  const float facing = std::atan2(way.y, way.x);
  const bool is_placed = skill.aim == sim::Aim::point;
  const Fixed height = view::to_fixed(feet.z);
  float travel = std::min(to_float(std::max(skill.dash, skill.blink)),
                          is_placed ? glm::length(shot.offset) : farthest_aim(skill));
  if (skill.dash > Fixed{}) travel = clear_m(state, from, way * travel, height, sim::body_radius);
  const auto widest = std::ranges::max_element(skill.areas, {}, &sim::AreaRules::radius);

  scene.aims.push_back({AimShape::ring, feet, colour, std::max(farthest_aim(skill), 1.0F)});
  if (skill.summon && is_placed)
    scene.aims.push_back({AimShape::sector, from + glm::vec3(shot.offset, 0), colour, 0.7F});
  if (shot.target != nullptr) {
    scene.aims.push_back(
        {AimShape::sector, shot.target->active.figure.position, colour, shot.target->vitals->radius + 0.6F});
  } else if (skill.missile && skill.aim != sim::Aim::target) {
    const float flight_m = clear_m(state, from, way * to_float(skill.range), height + sim::flying_height);
    scene.aims.push_back(
        {AimShape::beam, from, colour, flight_m, facing, 0, 2 * to_float(skill.missile->radius)});
  }
  if (widest != skill.areas.end() && widest->sweeps) {
    const float radius = to_float(widest->radius);
    scene.aims.push_back({AimShape::beam, from, colour, travel + radius, facing, 0, 2 * radius});
  }
  if (travel > 0) scene.aims.push_back({AimShape::beam, from, colour, travel, facing, 0, 0.8F});
  if (widest == skill.areas.end() || widest->sweeps) return;
  const glm::vec3 centre =
      skill.aim == sim::Aim::self ? feet : from + (is_placed ? glm::vec3(shot.offset, 0) : way * travel);
  scene.aims.push_back({AimShape::sector, centre, colour, to_float(widest->radius), facing,
                        view::to_radians(widest->arc_steps)});
}

}  // namespace forestep::ui
