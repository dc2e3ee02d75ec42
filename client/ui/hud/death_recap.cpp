#include "client/ui/hud/death_recap.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace forestep::ui {

namespace {

/// The same for blows that are added up. A status is one cause, however many triggers it has.
auto key_of(const DeathRecap::Cause& cause, const sim::Rules& rules) {
  return std::tuple(cause.seat, !cause.seat && cause.origin ? cause.origin->type : -1,
                    means_of(cause, rules));
}

}  // namespace

void DeathRecap::follow(const MatchState& state) {
  if (!state.picture.own.vitals.dead) {
    killer.reset();
    causes.clear();
  }
  for (const view::SeenEvent& seen : state.picture.events) {
    const sim::Event& event = seen.event;
    if (event.unit != state.hero().id) continue;
    if (event.kind == sim::EventKind::damage)
      blows_.push_back({state.now, {killer_in(event), event.cause, event.amount}});
    while (!blows_.empty() && (blows_.size() > max_blows || state.now - blows_.front().time > span))
      blows_.pop_front();
    if (event.kind != sim::EventKind::death) continue;
    killer = killer_in(event);
    sum_up(state.rules);
  }
}

void DeathRecap::sum_up(const sim::Rules& rules) {
  causes.clear();
  for (const Blow& blow : blows_) {
    const auto same = std::ranges::find(causes, key_of(blow.cause, rules),
                                        [&](const Cause& cause) { return key_of(cause, rules); });
    if (same == causes.end()) {
      causes.push_back(blow.cause);
    } else {
      same->damage += blow.cause.damage;
    }
  }
  blows_.clear();
  std::ranges::stable_sort(causes, std::greater(), &Cause::damage);
}

std::string means_of(const DeathRecap::Cause& cause, const sim::Rules& rules) {
  if (!cause.origin) return "Attacks";
  const sim::Origin& origin = *cause.origin;
  if (cause.seat && !sim::is_hero(origin.caster)) return rules.creatures[origin.type].name;
  return origin.slot == protocol::attack_slot ? "Attacks" : origin.skill(rules).name;
}

}  // namespace forestep::ui
