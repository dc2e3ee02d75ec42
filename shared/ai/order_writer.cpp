#include "shared/ai/order_writer.hpp"

#include <algorithm>
#include <cstdlib>

#include "shared/ai/pings.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai {
namespace {

/// An order that has not acted after this long is taken to be lost or refused.
constexpr Ticks order_patience = lasting_ms(450);

/// It turns at once by a wide angle, and makes a fine correction only now and then.
constexpr int wide_turn = Angle::per_turn / 18;
constexpr int fine_turn = Angle::per_turn / 90;
constexpr Ticks fine_turn_interval = lasting_ms(800);

constexpr Ticks blocked_time = lasting_ms(1000);
constexpr Ticks detour_time = lasting_ms(600);
constexpr Ticks dithering_time = lasting_ms(2500);
constexpr Ticks resolve_time = lasting_ms(1200);

}  // namespace

protocol::Order cast_toward(Vec2 offset, int slot, const SkillRules& skill) {
  const std::int32_t reach_dm = std::clamp(length(offset).scaled(10, Fixed::one).raw, 1, 255);
  return {protocol::Verb::cast, angle_of(offset), static_cast<std::uint8_t>(slot),
          static_cast<std::uint8_t>(skill.aim == Aim::point ? reach_dm : 0)};
}

void OrderWriter::learn_and_buy() {
  if (seen_.now < memory_.awaits_upgrade_until) return;
  const std::size_t before = orders_.size();
  std::optional<std::uint8_t> best;
  for (std::uint8_t slot = 0; slot < protocol::skill_slots; ++slot) {
    if (!can_learn(self_, slot)) continue;
    if (!best || slot == protocol::skill_slots - 1 || self_.ranks[slot] < self_.ranks[*best]) best = slot;
  }
  if (best) orders_.push_back({protocol::Verb::learn, {}, *best});
  if (const auto item = suggested_item(self_, seen_.rules); item && can_buy(self_, *item, seen_.rules)) {
    orders_.push_back({protocol::Verb::buy, {}, *item});
  }
  // Recipes are too dear to go through in every thought.
  if (orders_.size() > before || seen_.has(Change::bots_play_as_a_team))
    memory_.awaits_upgrade_until = seen_.now + 2 * order_patience;
}

void OrderWriter::follow_intent(bool is_new) {
  const BotIntent& intent = memory_.intent;
  if (is_new && intent.ping != BotIntent::none) ping();
  if (self_.dead) return steer(std::nullopt);
  const Unit* target = intent.target ? seen_.world.find(*intent.target) : nullptr;
  if (target != nullptr && (target->dead || !target->is_seen_by(self_.team))) target = nullptr;
  walk(target, is_new);
  if (intent.slot < protocol::cast_slots && cast_intended()) return;
  if (target != nullptr && !intent.holds_fire && is_ready(protocol::attack_slot) &&
      is_in_range(self_, *target, seen_.range, seen_.rules)) {
    cast(attack_order(self_, *target));
  }
}

void OrderWriter::walk(const Unit* target, bool is_new) {
  if (is_new ? takes_a_detour() || ends_dithering() : seen_.now < memory_.detours_until) return;
  const BotIntent& intent = memory_.intent;
  // Once it stands, one step of the target's does not set it off again.
  const Fixed slack = millimetres(memory_.stick ? 0 : 400);
  const bool is_there = !intent.goal || is_within(self_.position(), *intent.goal, millimetres(400) + slack) ||
                        (target != nullptr && intent.stops_within > Fixed{} &&
                         is_in_range(self_, *target, intent.stops_within + slack, seen_.rules));
  if (is_there) {
    steer(std::nullopt);
  } else if (is_new || !memory_.stick) {
    steer_toward(intent.goal);
  }
}

bool OrderWriter::cast_intended() {
  BotIntent& intent = memory_.intent;
  const Mover& mover = self_.mover;
  // A blow that is about to land is not thrown away, while the intent has time to wait for it.
  const bool awaits_blow = mover.cast.slot == protocol::attack_slot && seen_.now < mover.cast.releases_at &&
                           mover.cast.releases_at + frame_length <= memory_.thought_at + seen_.reaction;
  if (awaits_blow || !is_ready(intent.slot)) return false;
  // It has just arrived, and its thoughts have yet to catch up.
  if (intent.slot == protocol::recall_slot && seen_.is_at_home()) return false;

  const SkillRules& skill = skill_in(mover, intent.slot, rules_of(self_, seen_.rules), seen_.rules);
  Vec2 from = self_.position();
  // A missile or a cone leaves from where the bot has come by the end of the wind-up.
  if (const Ticks walks = skill.wind_up - skill.lock; seen_.has(Change::bots_aim_from_the_release) &&
                                                      memory_.stick && skill.aim == Aim::direction &&
                                                      walks > Ticks{0}) {
    from = from + unit_vector(*memory_.stick) * mover.speed_now().scaled(walks.count(), ticks_per_second);
  }
  protocol::Order order = cast_toward(intent.aim - from, intent.slot, skill);
  if (intent.victim) order.target = static_cast<std::uint32_t>(*intent.victim);
  cast(order);
  intent.slot = BotIntent::none;
  return true;
}

void OrderWriter::ping() {
  const BotIntent& intent = memory_.intent;
  if (is_being_said(intent, seen_)) return;
  const auto decimetres = [](Fixed along) {
    return static_cast<std::int16_t>(along.scaled(10, Fixed::one).raw);
  };
  orders_.push_back({.verb = protocol::Verb::ping,
                     .slot = intent.ping,
                     .x_dm = decimetres(intent.ping_place.x),
                     .y_dm = decimetres(intent.ping_place.y)});
}

void OrderWriter::steer(std::optional<Angle> way) {
  const auto differs = [&](std::optional<Angle> stick, int least_turn) {
    return stick && way ? std::abs(shortest_arc(*stick, *way)) >= least_turn : stick != way;
  };
  const bool is_settled = seen_.now - memory_.steered_at >= fine_turn_interval;
  if (!differs(memory_.stick, wide_turn) && !(is_settled && differs(self_.mover.stick, fine_turn))) return;
  orders_.push_back(way ? protocol::Order{protocol::Verb::move, *way} : protocol::Order{});
  memory_.stick = way;
  memory_.steered_at = seen_.now;
}

void OrderWriter::steer_toward(std::optional<Vec2> goal) {
  steer(goal ? std::optional(heading_for(self_, *goal, memory_.course, seen_.now, seen_.grid, seen_.rules))
             : std::nullopt);
}

bool OrderWriter::takes_a_detour() {
  const Ticks now = seen_.now;
  if (now < memory_.detours_until) return true;
  const bool is_trying = self_.mover.stick && self_.mover.locked_until() <= memory_.last_headway_at;
  if (!is_trying || !is_within(self_.position(), memory_.last_headway, millimetres(600))) {
    memory_.last_headway = self_.position();
    memory_.last_headway_at = now;
  }
  if (now - memory_.last_headway_at < blocked_time) return false;
  const auto slant = static_cast<int>(memory_.random.below(Angle::per_turn / 2));
  steer(Angle::wrapped(self_.mover.stick->steps + Angle::per_turn / 4 + slant));
  memory_.detours_until = memory_.last_headway_at = now + detour_time;
  return true;
}

/// Each thought acts after the next has been made, so where two wishes meet, they can take turns for ever.
bool OrderWriter::ends_dithering() {
  const Ticks now = seen_.now;
  const bool is_idle = !memory_.stick && now - memory_.steered_at > blocked_time;
  if (is_idle || self_.mover.cast.started > memory_.dithers_since ||
      !is_within(self_.position(), memory_.dithers_at, metres(3))) {
    memory_.dithers_at = self_.position();
    memory_.dithers_since = now;
  }
  if (now - memory_.dithers_since < dithering_time) return false;
  // The safer wish wins.
  const Vec2 one = memory_.intent.goal.value_or(self_.position());
  const Vec2 other = memory_.next_intent.goal.value_or(self_.position());
  const Vec2 goal = is_within(one, seen_.fountain(), length(other - seen_.fountain())) ? one : other;
  steer_toward(is_within(goal, self_.position(), metres(2)) ? std::nullopt : std::optional(goal));
  memory_.detours_until = memory_.dithers_since = now + resolve_time;
  return true;
}

bool OrderWriter::is_ready(int slot) const {
  return !is_awaited(slot) && can_cast(self_.mover, slot, rules_of(self_, seen_.rules), seen_.rules);
}

void OrderWriter::cast(const protocol::Order& order) {
  orders_.push_back(order);
  memory_.awaits_cast_until[order.slot] = seen_.now + order_patience;
}

}  // namespace forestep::ai
