#include "shared/sim/casting.hpp"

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

void start_cast(Mover& mover, const protocol::Order& order, const SkillRules& skill, const Rules& rules,
                const Terrain& terrain) {
  const Vec2 way = unit_vector(order.direction);
  const auto aimed = [&](Fixed most) {
    return order.reach_dm == 0 || skill.aim != Aim::point ? most
                                                          : std::min(most, Fixed::ratio(order.reach_dm, 10));
  };
  mover.ready_at[order.slot] = mover.now + mover.cooldowns[order.slot];
  if (skill.aim != Aim::self) mover.heading = order.direction;
  mover.cast = {.slot = order.slot,
                .aim = order.direction,
                .point = mover.body.position + way * aimed(skill.range),
                .started = mover.now,
                .view_delay = order.view_delay};
  if (order.target) mover.cast.target = UnitId{*order.target};
  if (skill.lock > Ticks{0}) mover.cast.locks_until = mover.now + skill.lock;
  mover.goes_home_at = order.slot == protocol::recall_slot ? mover.cast.locks_until : Ticks{0};

  // All else is part of the world, and is left to the end of the frame in which the cast is released.
  if (skill.self || skill.target || skill.missile || !skill.areas.empty()) {
    mover.cast.releases_at = rules.has(Change::compensated_hits)
                                 ? mover.now + std::max(skill.wind_up, Ticks{1})
                                 : ((mover.now + skill.wind_up) / frame_length + 1) * frame_length;
  }
  mover.haste.merge(skill.haste_pct, mover.now, skill.haste_time);
  if (skill.dash > Fixed{}) start_push(mover, order.direction, aimed(skill.dash), skill.lock, terrain);
  if (skill.blink > Fixed{}) {
    teleport(mover, blink_end(mover.body, way, aimed(skill.blink), terrain), terrain);
    mover.cast.point = mover.body.position;
  }
  mover.cast.from = mover.body;
}

}  // namespace

bool can_cast(const Mover& mover, int slot) {
  if (mover.now < std::max({mover.ready_at[slot], mover.stunned_until, mover.dead_until, mover.push.end}))
    return false;
  const Cast& current = mover.cast;
  const bool gives_way = current.slot == protocol::recall_slot
                             ? slot != protocol::recall_slot
                             : current.slot == protocol::attack_slot && slot < protocol::skill_slots;
  return gives_way || mover.now >= std::max(current.locks_until, current.releases_at);
}

bool obey(Mover& mover, const protocol::Order& order, const UnitRules& unit, const Rules& rules,
          const Terrain& terrain) {
  if (order.verb == protocol::Verb::cast) {
    if (!can_cast(mover, order.slot)) return false;
    start_cast(mover, order, unit.skills[order.slot], rules, terrain);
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
