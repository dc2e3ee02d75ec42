#include "shared/sim/casting.hpp"
#include "shared/sim/statuses.hpp"

namespace forestep::sim {
namespace {

/// The furthest place along the way where a body fits, whatever lies between.
Vec2 blink_end(const Body& body, Vec2 way, Fixed distance, const Terrain& terrain) {
  for (; distance > Fixed{}; distance = distance - millimetres(100)) {
    const Vec2 end = body.position + way * distance;
    if (terrain.overlap(end, terrain.ground_height(end)) == Fixed{}) return end;
  }
  return body.position;
}

/// Such as a second cast: it costs a stack, and takes no notice of the slot's cooldown.
bool lends_skill(const Status* status, const Rules& rules) {
  return status != nullptr && !rules.statuses[status->type].is_innate;
}

/// Returns which of the rules' skills a status has put in the slot, if any.
std::optional<std::uint8_t> pay_for_cast(Mover& mover, int slot, const SkillRules& skill,
                                         const Rules& rules) {
  const Status* status = status_in_slot(mover, slot, rules);
  if (lends_skill(status, rules)) {
    spend_stacks(mover, status->type, 1, rules);
  } else {
    mover.ready_at[slot] = mover.now + mover.cooldowns[slot];
  }
  if (skill.spends) spend_stacks(mover, *skill.spends, 1, rules);
  return status != nullptr ? rules.statuses[status->type].skill : std::nullopt;
}

void start_cast(Mover& mover, const protocol::Order& order, const SkillRules& skill, const Rules& rules,
                const Terrain& terrain) {
  const Vec2 way = unit_vector(order.direction);
  const auto aimed = [&](Fixed most) {
    return order.reach_dm == 0 || skill.aim != Aim::point ? most
                                                          : std::min(most, Fixed::ratio(order.reach_dm, 10));
  };
  if (skill.aim != Aim::self) mover.heading = order.direction;
  mover.cast = {.slot = order.slot,
                .skill = pay_for_cast(mover, order.slot, skill, rules),
                .aim = order.direction,
                .point = mover.body.position + way * aimed(skill.range),
                .started = mover.now,
                .view_delay = order.view_delay};
  if (order.target) mover.cast.target = UnitId{*order.target};
  if (skill.lock > Ticks{0}) mover.cast.locks_until = mover.now + skill.lock;
  mover.goes_home_at = order.slot == protocol::recall_slot ? mover.cast.locks_until : Ticks{0};

  // All else is part of the world, and is left to the end of the frame in which the cast is released.
  if (skill.self || skill.target || skill.missile || skill.summon || !skill.areas.empty()) {
    mover.cast.releases_at = rules.has(Change::compensated_hits)
                                 ? mover.now + std::max(skill.wind_up, Ticks{1})
                                 : ((mover.now + skill.wind_up) / frame_length + 1) * frame_length;
  }
  mover.haste.merge(skill.haste_pct, mover.now, skill.haste_time);
  if (skill.gives) give_status(mover, *skill.gives, own_gift, 1, rules);
  if (skill.dash > Fixed{}) start_push(mover, order.direction, aimed(skill.dash), skill.lock, terrain);
  if (skill.blink > Fixed{}) {
    teleport(mover, blink_end(mover.body, way, aimed(skill.blink), terrain), terrain);
    mover.cast.point = mover.body.position;
  }
  mover.cast.from = mover.body;
}

}  // namespace

Ticks slot_ready_at(const Mover& mover, int slot, const UnitRules& unit, const Rules& rules) {
  const SkillRules& skill = skill_in(mover, slot, unit, rules);
  if (skill.name.empty() || (skill.spends && find_status(mover, *skill.spends) == nullptr)) return never;
  return lends_skill(status_in_slot(mover, slot, rules), rules) ? Ticks{0} : mover.ready_at[slot];
}

bool can_cast(const Mover& mover, int slot, const UnitRules& unit, const Rules& rules) {
  if (mover.now < std::max({slot_ready_at(mover, slot, unit, rules), mover.stunned_until, mover.dead_until,
                            mover.push.end}))
    return false;
  if (slot < protocol::skill_slots && is_in_condition(mover, Condition::silenced, rules)) return false;
  if (mover.now < mover.rooted_until && skill_in(mover, slot, unit, rules).travels()) return false;
  const Cast& current = mover.cast;
  const bool is_plain = slot == protocol::attack_slot || slot == protocol::recall_slot;
  const bool gives_way = current.slot == protocol::recall_slot
                             ? slot != protocol::recall_slot
                             : current.slot == protocol::attack_slot && !is_plain;
  return gives_way || mover.now >= std::max(current.locks_until, current.releases_at);
}

bool obey(Mover& mover, const protocol::Order& order, const UnitRules& unit, const Rules& rules,
          const Terrain& terrain) {
  if (order.verb == protocol::Verb::cast) {
    if (!can_cast(mover, order.slot, unit, rules)) return false;
    start_cast(mover, order, skill_in(mover, order.slot, unit, rules), rules, terrain);
  } else if (order.verb == protocol::Verb::move) {
    mover.stick = order.direction;
    if (is_recalling(mover)) interrupt(mover, terrain);
  } else if (order.verb == protocol::Verb::stop || order.is_relays()) {
    mover.stick.reset();
  }
  return true;
}

void interrupt(Mover& mover, const Terrain& terrain) {
  mover.cast = {};
  mover.push = {};
  mover.goes_home_at = {};
  // The push may have been grazing a wall or a ledge.
  mover.body.position = terrain.pushed_out(mover.body.position, mover.body.height);
}

bool is_recalling(const Mover& mover) {
  return mover.cast.slot == protocol::recall_slot && mover.now < mover.cast.locks_until;
}

}  // namespace forestep::sim
