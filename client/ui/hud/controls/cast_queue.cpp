#include "client/ui/hud/controls/cast_queue.hpp"
#include "shared/sim/statuses.hpp"

#include <algorithm>

namespace forestep::ui {

std::string_view hindrance_of(const MatchState& state, int slot) {
  const sim::Mover& mover = mover_of(state);
  const sim::SkillRules& skill = skill_in(state, slot);
  if (mover.now < mover.stunned_until) return "Stunned";
  if (slot < protocol::skill_slots && sim::is_in_condition(mover, sim::Condition::silenced, state.rules))
    return "Silenced";
  if (skill.travels() && mover.now < mover.rooted_until) return "Rooted";
  if (skill.spends && sim::find_status(mover, *skill.spends) == nullptr) return no_charge;
  return {};
}

void CastQueue::add(const QueuedCast& press) {
  const auto same = std::ranges::find(waiting_, press.slot, &QueuedCast::slot);
  (same != waiting_.end() ? *same : waiting_.emplace_back()) = press;
}

std::optional<QueuedCast> CastQueue::take_next(const MatchState& state) {
  const view::OwnHeroPicture& own = state.picture.own;
  if (own.vitals.dead) clear();
  for (const view::CommandOutcome& outcome : state.picture.outcomes) follow(state, outcome);

  std::erase_if(waiting_, [&](const QueuedCast& press) {
    const float left_s = own.cooldown_left_s[press.slot];
    if (own.can_cast[press.slot] || left_s < presentation::in_seconds(press.since + buffer_time - state.now))
      return false;
    refusal_ = left_s > 0 ? "Not ready yet" : hindrance_of(state, press.slot);
    return true;
  });
  // One that waits for its own cooldown or hindrance holds up no other.
  const auto next = std::ranges::find_if(waiting_, [&](const QueuedCast& press) {
    return own.cooldown_left_s[press.slot] <= 0 && hindrance_of(state, press.slot).empty();
  });
  if (next == waiting_.end() || !own.can_cast[next->slot]) return std::nullopt;

  // The rest now wait for this one's lock.
  for (QueuedCast& press : waiting_) press.since = state.now;
  const QueuedCast press = *next;
  waiting_.erase(next);
  return sent_[press.slot] = press;
}

/// A cast that acts late also ends its lock late. The logic then refuses one that followed close behind it,
/// which offline would have been cast, so that one is sent again.
void CastQueue::follow(const MatchState& state, const view::CommandOutcome& outcome) {
  const protocol::Order& order = outcome.sent.request.order;
  if (order.verb != protocol::Verb::cast) return;
  for (QueuedCast& press : waiting_) press.since += outcome.late_by;

  std::optional<QueuedCast>& sent = sent_[order.slot];
  if (!sent || outcome.sent.sent_at < sent->since) return;
  const QueuedCast press = *sent;
  sent.reset();
  if (!outcome.refused && !outcome.lost) return;

  const sim::Mover& mover = state.picture.own.mover;
  if (outcome.lost) {
    refusal_ = "The cast was lost on the way";
  } else if (mover.now < mover.stunned_until) {
    refusal_ = "Stunned before the cast";
  } else if (const std::string_view hindrance = hindrance_of(state, press.slot); !hindrance.empty()) {
    refusal_ = hindrance;
  } else if (press.is_retry || state.now - press.since > 2 * buffer_time) {
    refusal_ = "The cast came too late";
  } else if (std::ranges::count(waiting_, press.slot, &QueuedCast::slot) == 0) {
    waiting_.insert(waiting_.begin(), {press.slot, state.now, press.aim, true});
  }
}

}  // namespace forestep::ui
