#include "shared/sim/casting.hpp"

namespace forestep::sim {
namespace {

bool start_cast(Mover& mover, const protocol::Order& order, const SkillRules& skill, const Terrain& terrain) {
  Ticks& ready_at = mover.ready_at[order.slot];
  if (mover.now < std::max({ready_at, mover.locked_until(), mover.cast.releases_at})) return false;
  ready_at = mover.now + skill.cooldown;
  mover.heading = order.direction;
  mover.cast = {.slot = order.slot, .aim = order.direction};
  if (skill.lock > Ticks{0}) mover.cast.locks_until = mover.now + skill.lock;
  // Missiles are part of the world, which changes only at the end of a frame.
  if (skill.missile) {
    mover.cast.releases_at = ((mover.now + skill.missile->wind_up) / frame_length + 1) * frame_length;
  }
  if (skill.dash > Fixed{}) start_push(mover, order.direction, skill.dash, skill.lock, terrain);
  return true;
}

}  // namespace

bool obey(Mover& mover, const protocol::Order& order, const HeroRules& hero, const Terrain& terrain) {
  switch (order.verb) {
    case protocol::Verb::cast: return start_cast(mover, order, hero.skills[order.slot], terrain);
    case protocol::Verb::move: mover.stick = order.direction; break;
    case protocol::Verb::stop:
    case protocol::Verb::leave: mover.stick.reset(); break;
  }
  return true;
}

}  // namespace forestep::sim
