// Turns a bot's decision into as few orders as a person would give, and waits for each to act.

#include <algorithm>
#include <cstdlib>

#include "shared/ai/bot.hpp"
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

class OrderWriter {
 public:
  OrderWriter(const Perception& seen, BotMemory& memory, std::vector<protocol::Order>& orders)
      : seen_(seen), self_(seen.self), memory_(memory), orders_(orders) {}

  /// The ultimate first, and else the skill with the fewest ranks.
  void learn_and_buy() {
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
    if (orders_.size() > before) memory_.awaits_upgrade_until = seen_.now + 2 * order_patience;
  }

  void carry_out(const Decision& decision) {
    const bool is_recall_under_way = is_recalling(self_.mover) || is_awaited(protocol::recall_slot);
    if (is_recall_under_way && memory_.is_going_home && seen_.nearest_enemy(metres(8)) == nullptr) return;
    if (takes_a_detour()) return;
    steer(decision.goal ? std::optional(heading_for(self_, *decision.goal, memory_.course, seen_.now,
                                                    seen_.grid, seen_.rules))
                        : std::nullopt);
    if (decision.recalls) {
      if (is_ready(protocol::recall_slot)) cast({protocol::Verb::cast, {}, protocol::recall_slot});
    } else if (!use_a_skill(decision) && decision.target != nullptr && decision.stance != Stance::flee &&
               is_ready(protocol::attack_slot) &&
               is_in_range(self_, *decision.target, seen_.range, seen_.rules)) {
      cast(attack_order(self_, *decision.target));
    }
  }

  void steer(std::optional<Angle> way) {
    const auto differs = [&](std::optional<Angle> stick, int least_turn) {
      return stick && way ? std::abs(shortest_arc(*stick, *way)) >= least_turn : stick != way;
    };
    const bool is_settled = seen_.now - memory_.steered_at >= fine_turn_interval;
    if (!differs(memory_.stick, wide_turn) && !(is_settled && differs(self_.mover.stick, fine_turn))) return;
    orders_.push_back(way ? protocol::Order{protocol::Verb::move, *way} : protocol::Order{});
    memory_.stick = way;
    memory_.steered_at = seen_.now;
  }

 private:
  /// Caught between bodies, it backs out at a slant and tries again.
  bool takes_a_detour() {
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

  [[nodiscard]] bool is_awaited(int slot) const { return seen_.now < memory_.awaits_cast_until[slot]; }
  [[nodiscard]] bool is_ready(int slot) const { return !is_awaited(slot) && can_cast(self_.mover, slot); }

  void cast(const protocol::Order& order) {
    orders_.push_back(order);
    memory_.awaits_cast_until[order.slot] = seen_.now + order_patience;
  }

  bool use_a_skill(const Decision& decision) {
    if (static_cast<int>(memory_.random.below(100)) >= seen_.difficulty.skill_chance_pct) return false;
    SkillContext context{decision.stance, decision.target, memory_.stick};
    // While an enemy is about, skills are kept for it; but hurting it under its tower would draw the fire.
    if (const Hero* enemy = seen_.nearest_enemy(metres(10));
        enemy != nullptr && decision.stance == Stance::farm) {
      context = {Stance::trade, seen_.tower_over(self_.position()) == nullptr ? enemy : nullptr};
    }
    for (int slot = protocol::skill_slots - 1; slot >= 0; --slot) {
      if (!is_ready(slot)) continue;
      if (const std::optional<protocol::Order> order = consider_skill(slot, context, seen_, memory_.random)) {
        cast(*order);
        return true;
      }
    }
    return false;
  }

  const Perception& seen_;
  const Hero& self_;
  BotMemory& memory_;
  std::vector<protocol::Order>& orders_;
};

}  // namespace

void write_orders(const Perception& seen, BotMemory& memory, std::vector<protocol::Order>& orders) {
  OrderWriter writer(seen, memory, orders);
  writer.learn_and_buy();
  if (seen.self.dead) {
    writer.steer(std::nullopt);
  } else {
    writer.carry_out(decide(seen, memory));
  }
}

}  // namespace forestep::ai
