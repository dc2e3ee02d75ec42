#include "client/view/mover_rule.hpp"

#include <algorithm>

#include "shared/sim/casting.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/triggers.hpp"

namespace forestep::view {
namespace {

using presentation::Pose;
using presentation::Seconds;

sim::Body body_of(const Pose& pose) {
  const bool is_airborne =
      pose.footing == presentation::Footing::climb || pose.footing == presentation::Footing::fall;
  return {to_fixed(glm::vec2(pose.position)), to_fixed(pose.position.z),
          to_fixed(is_airborne ? pose.velocity.z : 0)};
}

presentation::Footing footing_at(const sim::Body& body, const sim::Terrain& terrain) {
  switch (sim::footing_of(body, terrain)) {
    case sim::Footing::swim: return presentation::Footing::swim;
    case sim::Footing::climb: return presentation::Footing::climb;
    case sim::Footing::fall: return presentation::Footing::fall;
    case sim::Footing::walk: break;
  }
  return presentation::Footing::walk;
}

/// Places a pose `share` of the way between a body and the same body a tick later.
void place(Pose& pose, const sim::Body& body, const sim::Body& next, double share,
           const sim::Terrain& terrain) {
  const glm::vec3 tick_step(to_glm(next.position - body.position), to_float(next.height - body.height));
  pose.position = position_of(body) + tick_step * static_cast<float>(share);
  pose.velocity = {glm::vec2(tick_step) * float{ticks_per_second}, to_float(next.rise)};
  pose.footing = footing_at(next, terrain);
}

scene::Gesture gesture_now(const sim::Mover& mover, const sim::UnitRules& unit, const sim::Rules& rules) {
  if (mover.now < mover.dead_until) return scene::Gesture::dead;
  if (mover.now < mover.stunned_until) return scene::Gesture::stunned;
  const sim::Cast& cast = mover.cast;
  const bool is_locked = mover.now < cast.locks_until;
  if (cast.slot == protocol::attack_slot) {
    // A unit that stays where it is has time to follow through.
    const Ticks follow_through = std::min(Ticks{ticks_per_second / 3}, mover.cooldowns[cast.slot] / 4);
    return is_locked || (!mover.stick && mover.now < cast.locks_until + follow_through)
               ? scene::Gesture::attack
               : scene::Gesture::none;
  }
  if (!is_locked) return mover.now < cast.releases_at ? scene::Gesture::throw_missile : scene::Gesture::none;
  if (cast.slot == protocol::recall_slot) return scene::Gesture::recall;
  const sim::SkillRules& skill = sim::skill_of(cast, unit, rules);
  if (skill.travels()) return scene::Gesture::dash;
  return skill.channel || cast.releases_at == Ticks{0} ? scene::Gesture::channel
                                                       : scene::Gesture::throw_missile;
}

/// Whether the trigger only gives a charge back, whatever else happens in the world.
bool refills(const sim::Trigger& trigger, std::uint8_t type, const sim::Rules& rules) {
  const std::optional<sim::Effects>& self = rules.skills[trigger.skill].self;
  return trigger.on == sim::Moment::time && trigger.spends == 0 && trigger.cooldown == Ticks{0} &&
         trigger.below_health_pct == 100 && self && self->gives && self->gives->status == type;
}

bool lacks_a_charge(const sim::Mover& mover, const sim::Rules& rules) {
  return std::ranges::any_of(mover.statuses, [&](const sim::Status& status) {
    const sim::StatusRules& type = rules.statuses[status.type];
    return type.is_innate && status.stacks < type.max_stacks;
  });
}

/// The one part of a frame's end that needs nothing but the hero, and decides what it can cast.
void refill_charges(sim::Mover& mover, const sim::Rules& rules) {
  for (const sim::Status& status : mover.statuses) {
    const sim::StatusRules& type = rules.statuses[status.type];
    for (const sim::Trigger& trigger : type.triggers) {
      if (refills(trigger, status.type, rules) && sim::has_come(trigger, status, type, mover.now))
        sim::give_status(mover, *rules.skills[trigger.skill].self->gives, status.source, status.rank, rules);
    }
  }
}

/// Such as a stance that roots: prediction has seen it coming, so it is no surprise to hold Q through.
bool is_locked_by_itself(const sim::Hero& hero, const sim::Rules& rules) {
  const sim::Mover& mover = hero.mover;
  const std::optional<sim::Gift>& gift = sim::skill_of(mover.cast, sim::rules_of(hero, rules), rules).gives;
  const sim::Status* const status = gift ? sim::find_status(mover, gift->status) : nullptr;
  return mover.locked_until() <= mover.cast.locks_until ||
         (status != nullptr && status->source == hero.id && status->until == mover.locked_until());
}

}  // namespace

Pose TerrainGround::walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const {
  const auto whole = std::chrono::floor<Ticks>(duration);
  sim::Body body = body_of(pose);
  sim::walk(body, to_fixed(stick), to_fixed(speed), whole, terrain_, crowd);
  sim::Body next = body;
  sim::walk(next, to_fixed(stick), to_fixed(speed), Ticks{1}, terrain_, crowd);
  place(pose, body, next, (duration - whole) / Ticks{1}, terrain_);
  return pose;
}

Pose TerrainGround::keep_out(Pose pose) const {
  sim::Body body = body_of(pose);
  // Out of a ledge by the shorter way: up, or sideways.
  const Fixed top = terrain_.ground_height(body.position);
  if (top - body.height < terrain_.overlap(body.position, body.height))
    body.height = std::max(body.height, top);
  const Vec2 clear = terrain_.pushed_out(body.position, body.height);
  if (clear != body.position) pose.position = {to_glm(clear), 0};
  body.position = clear;

  constexpr Fixed reach = sim::ledge_clearance + millimetres(150);
  const auto is_at_hand = [&](const sim::Shape& ledge) {
    return ledge.height >= body.height && sim::gap_to(ledge, clear).distance < reach;
  };
  const Fixed ground = terrain_.ground_height(clear);
  const bool lost_hold = body.rise > Fixed{} && std::ranges::none_of(terrain_.ledges, is_at_hand);
  if (lost_hold || body.height < ground) body.rise = {};
  pose.footing = footing_at(body, terrain_);
  // At the top of a climb, the body falls for a tick now and then until it is over the ledge.
  if (pose.footing == presentation::Footing::fall && pose.running) {
    const Vec2 way = to_fixed(glm::vec2(pose.rotation * glm::vec3(1, 0, 0)));
    if (terrain_.face_ahead(clear, body.height - millimetres(10), way) != nullptr)
      pose.footing = presentation::Footing::climb;
  }
  const bool is_grounded =
      pose.footing == presentation::Footing::walk || pose.footing == presentation::Footing::swim;
  pose.position.z = to_float(is_grounded ? ground : body.height);
  pose.velocity.z = to_float(body.rise);
  return pose;
}

float TerrainGround::pace(const Pose& pose) const {
  return to_float(sim::speed_on(sim::footing_of(body_of(pose), terrain_), metres(1)));
}

MoverRule::State MoverRule::advance(State state, const std::optional<Command>& command,
                                    Seconds duration) const {
  if (command && state.hero && sim::is_upgrade(*command, *state.hero)) {
    const auto hero = std::make_shared<sim::Hero>(*state.hero);
    hero->mover = state.mover;
    sim::upgrade(*hero, *command, rules);
    state.mover = hero->mover;
    state.hero = hero;
  } else if (command) {
    sim::obey(state.mover, *command, unit, rules, terrain);
  }
  // A stamp is a whole tick, and must not slip to the one before by rounding.
  constexpr double rounding_ticks = 1e-4;
  const double ticks = state.ticks_past + duration / Ticks{1};
  const Ticks whole{static_cast<std::int32_t>(ticks + rounding_ticks)};
  state.ticks_past = ticks - whole.count();
  sim::Travel unused;
  const Ticks until = state.mover.now + whole;
  while (lacks_a_charge(state.mover, rules)) {
    const Ticks frame_end = (state.mover.now / frame_length + 1) * frame_length;
    if (frame_end > until) break;
    sim::advance(state.mover, frame_end, terrain, unused, crowd);
    refill_charges(state.mover, rules);
  }
  sim::advance(state.mover, until, terrain, unused, crowd);
  if (state.mover.has_released_since(state.mover.now - whole)) state.released.push_back(state.mover.cast);
  return state;
}

MoverRule::State MoverRule::backdate(State state, const Command& command, Seconds late) const {
  if (command.steers() || command.verb == protocol::Verb::cast) {
    std::vector<sim::Threat> threats;
    if (world != nullptr) sim::list_threats(*world, rules, threats);
    sim::obey_late(state.mover, state.anchor, state.grace_used, command, std::chrono::round<Ticks>(late),
                   {rules, unit, terrain, crowd, team, threats});
    return state;
  }
  State upgraded = advance(state, command, {});
  if (state.anchor && upgraded.mover != state.mover) upgraded.anchor = upgraded.mover;
  return upgraded;
}

Pose MoverRule::pose(const State& state) const {
  const sim::Mover& mover = state.mover;
  sim::Mover next = mover;
  sim::Travel unused;
  sim::advance(next, mover.now + Ticks{1}, terrain, unused, crowd);
  if (next.teleports != mover.teleports) next.body = mover.body;
  Pose pose{.rotation = presentation::facing(direction_of(next.heading)),
            .running = mover.stick && !is_locked(state),
            .action = static_cast<int>(gesture_now(mover, unit, rules))};
  place(pose, mover.body, next.body, state.ticks_past, terrain);
  return pose;
}

scene::Gesture gesture_of(const Pose& pose) {
  return static_cast<scene::Gesture>(pose.action);
}

presentation::LogicFrame logic_frame_of(const sim::Hero& hero, const sim::FrameReport& report,
                                        const sim::Rules& rules) {
  const sim::Mover& mover = hero.mover;
  const sim::Travel& travel = report.travel[index_of(hero.seat)];
  const Ticks lock_left = mover.locked_until() - mover.now;
  presentation::LogicFrame frame{
      .end = mover.now,
      .length = frame_length,
      .pose = MoverRule{rules, sim::rules_of(hero, rules), rules.terrain}.pose({mover}),
      .speed = to_float(mover.speed_now()),
      .locked = lock_left >= Ticks{0} && mover.now > Ticks{0},
      .skill_displacement = {to_glm(travel.pushed), 0},
      .blocked_travel = to_glm(travel.blocked),
      .lock_left = std::max(lock_left, Ticks{0})};
  frame.lock_is_imposed = frame.locked && !is_locked_by_itself(hero, rules);
  for (const sim::CommandRun& run : report.commands) {
    if (run.command.seat != hero.seat || run.command.order.is_relays()) continue;
    frame.confirmed.push_back(
        {run.command.sequence, run.after.now - run.backdated_by, position_of(run.after.body)});
  }
  return frame;
}

presentation::Sample sample_of(const sim::Mover& mover, const sim::UnitRules& unit, const sim::Rules& rules) {
  presentation::Sample sample{.time = mover.now,
                              .pose = MoverRule{rules, unit, rules.terrain}.pose({mover}),
                              .stick = direction_of(mover.stick),
                              .speed = to_float(mover.speed_now()),
                              .locked_until = mover.locked_until()};
  sample.pose.rotation = presentation::facing(direction_of(mover.facing));
  if (mover.now < mover.push.end) sample.path = timed(mover.push);
  return sample;
}

}  // namespace forestep::view
