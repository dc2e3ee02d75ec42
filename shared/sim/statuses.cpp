#include "shared/sim/statuses.hpp"

namespace forestep::sim {

const Status* find_status(const Mover& mover, std::uint8_t type) {
  const Status* status = std::ranges::find(mover.statuses, type, &Status::type);
  return status != mover.statuses.end() && status->holds_at(mover.now) ? status : nullptr;
}

bool is_in_condition(const Mover& mover, Condition condition, const Rules& rules) {
  return std::ranges::any_of(mover.statuses, [&](const Status& status) {
    return status.holds_at(mover.now) && rules.statuses[status.type].has(condition);
  });
}

void give_status(Mover& mover, const Gift& gift, UnitId source, int rank, const Rules& rules) {
  const StatusRules& type = rules.statuses[gift.status];
  Statuses& held = mover.statuses;
  Status* status = std::ranges::find(held, gift.status, &Status::type);
  if (status == held.end()) {
    if (held.count == max_statuses) return;
    ++held.count;
    *status = {.type = gift.status, .since = mover.now};
  }
  if (mover.now >= status->until) status->stacks = 0;
  status->stacks = static_cast<std::uint8_t>(std::min(status->stacks + gift.stacks, type.max_stacks));
  status->source = source;
  status->rank = static_cast<std::uint8_t>(rank);
  status->until = type.duration ? mover.now + *type.duration : never;
  // The movement rule knows no rules of statuses, only deadlines.
  if (type.stops()) mover.stunned_until = std::max(mover.stunned_until, status->until);
  if (type.has(Condition::rooted)) mover.rooted_until = std::max(mover.rooted_until, status->until);
}

void spend_stacks(Mover& mover, std::uint8_t type, int stacks, const Rules& rules) {
  Status* status = std::ranges::find(mover.statuses, type, &Status::type);
  if (status == mover.statuses.end()) return;
  // So that a charge takes its whole time to come back.
  if (status->stacks == rules.statuses[type].max_stacks) status->since = mover.now;
  status->stacks = static_cast<std::uint8_t>(std::max(0, status->stacks - stacks));
}

const Status* status_in_slot(const Mover& mover, int slot, const Rules& rules) {
  const Status* found = nullptr;
  for (const Status& status : mover.statuses) {
    const StatusRules& type = rules.statuses[status.type];
    if (type.skill && type.slot == slot && status.holds_at(mover.now)) found = &status;
  }
  return found;
}

const SkillRules& skill_in(const Mover& mover, int slot, const UnitRules& unit, const Rules& rules) {
  const Status* status = status_in_slot(mover, slot, rules);
  return status != nullptr ? rules.skills[*rules.statuses[status->type].skill] : unit.skills[slot];
}

}  // namespace forestep::sim
