#include "shared/sim/release.hpp"

#include "shared/sim/hits.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

/// How much further a target may have walked by the end of a wind-up.
constexpr Fixed range_leniency = millimetres(1500);

/// Among the units as the caster saw them at `seen_at`.
Unit* target_of(const Unit& caster, const Cast& cast, Fixed range, Ticks seen_at, FrameEnd& end) {
  const auto is_within_reach = [&](const Unit& unit, Fixed reach) {
    const Fixed to_middle = reach + rules_of(unit, end.rules).radius;
    return passes_at(unit, seen_at,
                     [&](Vec2 position) { return is_within(cast.from.position, position, to_middle); }) &&
           can_target(caster, cast.slot, unit, end.world, end.rules);
  };
  Unit* named = cast.target ? end.world.find(*cast.target) : nullptr;
  if (named != nullptr && is_within_reach(*named, range + range_leniency)) return named;
  // A creature has its own priorities, so only a hero is given another target.
  if (caster.kind != Kind::hero) return nullptr;

  // First a unit of the kind that was meant, then heroes, minions, structures and monsters; the weakest of
  // equals.
  const Kind meant = named != nullptr ? named->kind : Kind::hero;
  const auto reluctance = [&](const Unit& unit) {
    const int by_kind = unit.kind == Kind::hero     ? 1
                        : unit.kind == Kind::minion ? 2
                        : is_structure(unit.kind)   ? 3
                                                    : 4;
    const bool is_meant = unit.kind == meant || (is_structure(unit.kind) && is_structure(meant));
    return std::pair(is_meant ? 0 : by_kind, unit.health);
  };
  Unit* best = nullptr;
  for_each_living(end.world, [&](Unit& unit) {
    if (is_within_reach(unit, range) && (best == nullptr || reluctance(unit) < reluctance(*best)))
      best = &unit;
  });
  return best;
}

/// A crowd of creatures cannot use up the room for heroes' attacks.
bool has_room_for_shot(const Origin& origin, const World& world) {
  if (origin.slot != protocol::attack_slot) return count_skill_shots(world) < max_skill_shots;
  return world.missiles.size() < max_missiles - (is_hero(origin.caster) ? 0 : max_missiles / 4);
}

void release(Unit& caster, Cast cast, FrameEnd& end) {
  const Origin origin = origin_of(caster, cast);
  const SkillRules& skill = origin.skill(end.rules);
  if (skill.self) apply_effects(*skill.self, origin, caster, cast.aim, end);
  if (!end.rules.has(Change::compensated_hits)) cast.from = caster.mover.body;

  std::optional<Vec2> target_place;
  if (skill.aim == Aim::target) {
    const Ticks seen_at = cast.releases_at - origin.compensation(end.rules);
    Unit* target = target_of(caster, cast, skill.range, seen_at, end);
    if (target == nullptr) return;
    if (skill.target) {
      end.report.add(EventKind::strike, *target, caster.id, 0, skill.look);
      apply_effects(*skill.target, origin, *target, angle_of(target->position() - caster.position()), end);
    }
    cast.target = target->id;
    target_place = position_at(*target, seen_at);
  }

  launch(origin, caster, cast, target_place, end);
}

}  // namespace

void launch(const Origin& origin, const Unit& caster, const Cast& cast, std::optional<Vec2> target,
            FrameEnd& end) {
  World& world = end.world;
  const SkillRules& skill = origin.skill(end.rules);
  if (skill.summon && end.rules.team_size > 0) {
    const Vec2 beside = cast.from.position + unit_vector(cast.aim) * metres(1);
    end.report.scratch.summonings.push_back({static_cast<Seat>(caster.id), skill.summon->type,
                                             skill.summon->lasts,
                                             skill.aim == Aim::point ? cast.point : beside});
  }
  if (!skill.missile && skill.areas.empty()) return;
  if (end.rules.has(Change::bounded_worlds) && !has_room_for_shot(origin, world)) return;
  const std::size_t flying = world.missiles.size();
  add_shots(origin, caster, cast, target, end.rules, world.missiles, world.areas);
  for (Missile& missile : std::span(world.missiles).subspan(flying)) {
    missile.id = world.new_id();
    end.report.launches.push_back(missile);
  }
}

std::size_t count_skill_shots(const World& world) {
  return world.areas.size() +
         static_cast<std::size_t>(std::ranges::count_if(world.missiles, [](const Missile& missile) {
           return missile.origin.slot != protocol::attack_slot;
         }));
}

void release_casts(FrameEnd& end) {
  // They were gathered as the units moved. So no stun of this frame cancels one, and the order of seats is
  // fair.
  auto& due = end.report.scratch.due_casts;
  if (!end.rules.has(Change::compensated_hits)) {
    // A missile of this frame could still cancel a cast.
    std::erase_if(due, [](const auto& entry) {
      return entry.first->mover.cast.releases_at != entry.second.releases_at;
    });
  }
  for (const auto& [caster, cast] : due) release(*caster, cast, end);
}

}  // namespace forestep::sim
