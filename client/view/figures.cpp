#include "client/view/figures.hpp"

#include "client/view/mover_rule.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/statuses.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::view {
namespace {

scene::Gait gait_of(const presentation::Pose& pose) {
  switch (pose.footing) {
    case presentation::Footing::swim: return pose.running ? scene::Gait::swim : scene::Gait::tread_water;
    case presentation::Footing::climb: return scene::Gait::climb;
    case presentation::Footing::fall: return scene::Gait::fall;
    case presentation::Footing::walk: break;
  }
  return pose.running ? scene::Gait::run : scene::Gait::idle;
}

bool is_wet(scene::Gait gait) {
  return gait == scene::Gait::swim || gait == scene::Gait::tread_water;
}

/// The camera looks from the south, so a standing tower or core covers the ground just north of it.
bool hides(const Vitals& unit, glm::vec2 offset) {
  return sim::is_structure(unit.kind) && !unit.dead && std::abs(offset.x) < unit.radius + 0.1F &&
         offset.y > 0 && offset.y < unit.radius + 2;
}

/// What the damage that it deals to its bearer from time to time looks like, if it deals any.
std::optional<scene::Look> affliction_of(const sim::StatusRules& status, const sim::Rules& rules) {
  for (const sim::Trigger& trigger : status.triggers) {
    const sim::SkillRules& skill = rules.skills[trigger.skill];
    if (trigger.on != sim::Moment::time || !skill.self) continue;
    const sim::Amount& damage = skill.self->damage;
    if (damage.of(2, 100, 100) + damage.health_pct > 0) return static_cast<scene::Look>(skill.look);
  }
  return std::nullopt;
}

std::vector<StatusMark> marks_of(const sim::Unit& unit, const sim::Rules& rules) {
  using Kind = StatusMark::Kind;
  const sim::Mover& mover = unit.mover;
  std::vector<StatusMark> marks;
  const auto add = [&](Kind kind, Ticks until) {
    if (until > mover.now) marks.push_back({kind, presentation::in_seconds(until - mover.now)});
  };
  Ticks airborne_until{0};
  Ticks silenced_until{0};
  for (const sim::Status& status : mover.statuses) {
    const sim::StatusRules& type = rules.statuses[status.type];
    if (!status.holds_at(mover.now) || type.is_innate) continue;
    if (type.has(sim::Condition::airborne)) airborne_until = std::max(airborne_until, status.until);
    if (type.has(sim::Condition::silenced)) silenced_until = std::max(silenced_until, status.until);
    // A second cast shows on its button.
    if (type.hinders() || type.skill) continue;
    marks.push_back({Kind::other, type.duration ? presentation::in_seconds(status.until - mover.now) : 0,
                     status.type, status.stacks});
  }
  add(Kind::airborne, airborne_until);
  if (mover.stunned_until > airborne_until) add(Kind::stunned, mover.stunned_until);
  add(Kind::rooted, mover.rooted_until);
  add(Kind::silenced, silenced_until);
  if (mover.slow.pct > 0) add(Kind::slowed, mover.slow.until);
  if (unit.shield > 0) add(Kind::shielded, unit.shield_until);
  if (mover.haste.pct > 0) add(Kind::hasted, mover.haste.until);
  std::ranges::sort(marks, {}, [](const StatusMark& mark) { return std::pair(mark.kind, mark.type); });
  return marks;
}

}  // namespace

void update_figure(scene::Figure& figure, const presentation::Pose& pose, presentation::Seconds dt) {
  const glm::vec3 forward = pose.rotation * glm::vec3(1, 0, 0);
  figure.position = pose.position;
  figure.facing = std::atan2(forward.y, forward.x);
  figure.hurt_age_s += presentation::in_seconds(dt);
  figure.gait_age_s += presentation::in_seconds(dt);
  figure.gesture_age_s += presentation::in_seconds(dt);
  // It is thrown up fast, hangs, and drops when it is free again.
  constexpr float top_m = 1.15F;
  const float step_s = presentation::in_seconds(dt);
  figure.lift_m = figure.airborne ? std::lerp(top_m, figure.lift_m, std::exp(-12 * step_s))
                                  : std::max(figure.lift_m - 12 * step_s, 0.0F);
  if (const scene::Gait gait = gait_of(pose); gait != figure.gait) {
    figure.previous_gait = std::exchange(figure.gait, gait);
    figure.gait_age_s = 0;
  }
  if (std::exchange(figure.gesture, gesture_of(pose)) != gesture_of(pose)) figure.gesture_age_s = 0;
}

void set_appearance(scene::Figure& figure, const sim::Unit& unit, const sim::Rules& rules) {
  const sim::UnitRules& type = sim::rules_of(unit, rules);
  const Ticks now = unit.mover.now;
  figure.model = static_cast<scene::Model>(type.model);
  figure.colour = colour_of(unit.id, unit.team);
  figure.wind_up_s = presentation::in_seconds(type.skills[protocol::attack_slot].wind_up);
  figure.hurt_age_s = std::min(figure.hurt_age_s, presentation::in_seconds(now - unit.hurt_at));
  figure.slowed = unit.mover.slow.at(now) > 0;
  figure.hasted = unit.mover.haste.at(now) > 0;
  figure.shielded = unit.shield > 0;
  figure.empowered =
      unit.kind == sim::Kind::hero && now < static_cast<const sim::Hero&>(unit).empowered_until;
  figure.in_brush = unit.brush != 0;
  figure.teleports = unit.mover.teleports;
  for (std::size_t index = 0; index < figure.own_colours.size(); ++index)
    figure.own_colours[index] =
        index < type.colours.size() ? std::optional(type.colours[index]) : std::nullopt;
  const auto is = [&](sim::Condition condition) {
    return sim::is_in_condition(unit.mover, condition, rules);
  };
  figure.airborne = is(sim::Condition::airborne);
  figure.rooted = is(sim::Condition::rooted);
  figure.silenced = is(sim::Condition::silenced);
  figure.hidden = is(sim::Condition::hidden);
  figure.unstoppable = is(sim::Condition::unstoppable);
  figure.afflicted.reset();
  for (const sim::Status& status : unit.mover.statuses) {
    if (!figure.afflicted && status.holds_at(now))
      figure.afflicted = affliction_of(rules.statuses[status.type], rules);
  }
}

Vitals vitals_of(const sim::Unit& unit, const sim::World& world, const sim::Rules& rules) {
  return {.kind = unit.kind,
          .team = unit.team,
          .type = unit.type,
          .health = unit.health,
          .max_health = unit.stats[sim::Stat::health],
          .shield = unit.shield,
          .level = unit.kind == sim::Kind::hero ? static_cast<const sim::Hero&>(unit).level : 0,
          .radius = to_float(sim::rules_of(unit, rules).radius),
          .dead = unit.dead,
          .guarded = sim::is_guarded(unit, world, rules),
          .marks =
              unit.kind == sim::Kind::hero && !unit.dead ? marks_of(unit, rules) : std::vector<StatusMark>{}};
}

void describe_cooldowns(OwnHeroPicture& picture, const sim::Mover& mover, const sim::UnitRules& hero,
                        const sim::Rules& rules) {
  for (int slot = 0; slot < protocol::cast_slots; ++slot) {
    const Ticks ready_at = sim::slot_ready_at(mover, slot, hero, rules);
    const bool is_cooling = ready_at != sim::never && ready_at > mover.now;
    picture.cooldown_left_s[slot] = is_cooling ? presentation::in_seconds(ready_at - mover.now) : 0;
    picture.cooldown_s[slot] = presentation::in_seconds(mover.cooldowns[slot]);
    picture.can_cast[slot] = sim::can_cast(mover, slot, hero, rules);
  }
}

glm::vec3 hand_of(const scene::Figure& figure) {
  if (figure.model == scene::Model::tower) return figure.position + glm::vec3(0, 0, 4);
  return figure.model == scene::Model::core ? figure.position + glm::vec3(0, 0, 3)
                                            : point_on(figure, scene::hand_offset);
}

glm::vec3 point_on(const scene::Figure& figure, glm::vec3 offset) {
  return figure.position + glm::vec3(0, 0, figure.lift_m) +
         glm::angleAxis(figure.facing, glm::vec3(0, 0, 1)) * offset;
}

void add_footing_effect(const scene::Figure& figure, std::vector<scene::Effect>& effects) {
  if (figure.gait_age_s > 0) return;
  if (is_wet(figure.gait) && !is_wet(figure.previous_gait)) {
    effects.push_back({scene::EffectKind::splash, {glm::vec2(figure.position), 0}});
  } else if (figure.previous_gait == scene::Gait::fall && figure.gait != scene::Gait::climb) {
    effects.push_back({scene::EffectKind::landing, figure.position});
  }
}

scene::Scene scene_of(const Picture& picture) {
  const scene::Figure& own = picture.own.active().figure;
  scene::Scene scene{
      presentation::Seconds(picture.age).count(), own.position, {own}, picture.bolts, picture.effects};
  scene.figures.front().is_own = picture.match && !picture.spectated_from;
  for (const UnitPicture& unit : picture.units) {
    scene::Figure& figure = scene.figures.emplace_back(unit.active.figure);
    if (unit.vitals && hides(*unit.vitals, own.position - figure.position)) figure.opacity = 0.35F;
  }
  scene.zones = picture.zones;
  scene.aims = picture.aims;
  scene.sight = picture.sight;
  return scene;
}

const scene::Figure* Picture::figure_of(sim::UnitId id) const {
  // The picture before a match's first is empty.
  if (id == sim::hero_id(own.seat))
    return own.modes[static_cast<std::size_t>(own.mode)] ? &own.active().figure : nullptr;
  const auto unit = std::ranges::lower_bound(units, id, {}, &UnitPicture::id);
  return unit != units.end() && unit->id == id ? &unit->active.figure : nullptr;
}

std::vector<Participant> Picture::participants() const {
  std::vector<Participant> all{{own.seat, own.presence, own.vitals}};
  for (const std::vector<UnitPicture>* list : {&units, &hidden_heroes}) {
    for (const UnitPicture& unit : *list) {
      if (unit.seat && unit.vitals) all.push_back({*unit.seat, unit.presence, *unit.vitals, list != &units});
    }
  }
  std::ranges::sort(all, {}, &Participant::seat);
  return all;
}

glm::vec3 colour_of(sim::UnitId id, sim::Team team) {
  if (team != sim::Team::neutral) return scene::team_colours[index_of(team)];
  return sim::is_hero(id) ? colour_of(static_cast<Seat>(id)) : glm::vec3(0.62F, 0.45F, 0.75F);
}

glm::vec3 colour_of(Seat seat) {
  // The first two differ in lightness as well as hue, for colour-blind players.
  constexpr std::array<std::uint32_t, max_seats> colours{0x3B82F6, 0xF59E2B, 0xD45FB0, 0x2CC5B8, 0xE5484D,
                                                         0xF2E14C, 0x8B6CF0, 0xF4F1E8, 0x9A6238, 0x7DD3FC};
  return scene::from_rgb(colours[index_of(seat)]);
}

}  // namespace forestep::view
