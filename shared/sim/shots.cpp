#include "shared/sim/shots.hpp"

#include "shared/sim/hits.hpp"

namespace forestep::sim {
namespace {

/// It homes in on the target, or with none flies along the aim as far as its range or a wall.
Missile missile_of(const Origin& origin, const Cast& cast, std::optional<Vec2> target, const Rules& rules) {
  const SkillRules& skill = origin.skill(rules);
  const Vec2 from = cast.from.position;
  const Vec2 way = unit_vector(cast.aim);
  const Vec2 to = target ? *target
                         : from + way * rules.terrain.clear_distance(from, way, skill.range,
                                                                     cast.from.height + flying_height, {});
  Ticks lasts{static_cast<std::int32_t>(std::int64_t{length(to - from).raw} * ticks_per_second /
                                        skill.missile->speed.raw)};
  if (target && !rules.has(Change::compensated_hits)) lasts = (lasts / frame_length + 1) * frame_length;
  const Ticks start = origin.released_at - origin.compensation(rules);
  return {.origin = origin,
          .direction = target ? angle_of(to - from) : cast.aim,
          .height = cast.from.height,
          .flight = {from, to, start, start + lasts},
          .target = target ? cast.target : std::nullopt};
}

/// A dash is known whole from its start, so an area that sweeps along it is a missile that pierces.
Missile sweep_of(const Origin& origin, const Cast& cast, const Segment& dash, std::uint8_t area,
                 const Rules& rules) {
  const Ticks ahead = origin.compensation(rules);
  const Ticks end = std::max(dash.end, cast.releases_at);
  return {.origin = origin,
          .direction = cast.aim,
          .height = cast.from.height,
          .flight = {cast.from.position, dash.to, cast.releases_at - ahead, end - ahead},
          .area = area};
}

}  // namespace

Origin origin_of(const Unit& caster, const Cast& cast) {
  const bool has_ranks = caster.kind == Kind::hero && cast.slot < protocol::skill_slots;
  return {.caster = caster.id,
          .type = caster.type,
          .team = caster.team,
          .slot = cast.slot,
          .rank = has_ranks ? std::max<std::uint8_t>(1, static_cast<const Hero&>(caster).ranks[cast.slot])
                            : std::uint8_t{1},
          .attack = caster.stats[Stat::attack],
          .power = caster.stats[Stat::power],
          .released_at = cast.releases_at,
          .view_delay = cast.view_delay,
          .status_skill = cast.skill};
}

void add_shots(const Origin& origin, const Unit& caster, const Cast& cast, std::optional<Vec2> target,
               const Rules& rules, std::vector<Missile>& missiles, std::vector<Area>& areas) {
  const SkillRules& skill = origin.skill(rules);
  if (skill.missile) missiles.push_back(missile_of(origin, cast, target, rules));
  for (std::size_t index = 0; index < skill.areas.size(); ++index) {
    const auto area = static_cast<std::uint8_t>(index);
    if (!skill.areas[area].sweeps) {
      const Ticks first_pulse = origin.released_at + skill.areas[area].delay - origin.compensation(rules);
      areas.push_back({origin, area, target.value_or(cast.point), cast.aim, first_pulse});
    } else if (caster.mover.push.start == cast.started && caster.mover.push.end >= cast.started) {
      missiles.push_back(sweep_of(origin, cast, caster.mover.push, area, rules));
    }
  }
}

}  // namespace forestep::sim
