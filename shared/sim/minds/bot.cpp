// A bot's hands: they turn its wish into as few orders as a person would give, and wait for each to act.

#include <algorithm>
#include <cstdlib>

#include "shared/sim/casting.hpp"
#include "shared/sim/minds/minds.hpp"
#include "shared/sim/minds/tactics.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

/// An order that has not acted after this long is taken to be lost or refused.
constexpr Ticks order_patience = lasting_ms(450);

/// It turns at once by a wide angle, and makes a fine correction only now and then.
constexpr int wide_turn = Angle::per_turn / 18;
constexpr int fine_turn = Angle::per_turn / 90;
constexpr Ticks fine_turn_interval = lasting_ms(800);

constexpr Ticks blocked_time = lasting_ms(1000);
constexpr Ticks detour_time = lasting_ms(600);

class BotHands {
 public:
  BotHands(const Outlook& outlook, BotMemory& memory, std::vector<protocol::Order>& orders)
      : outlook_(outlook), self_(outlook.self), memory_(memory), orders_(orders) {}

  /// The ultimate first, and else the skill with the fewest ranks.
  void learn_and_buy() {
    if (outlook_.now < memory_.awaits_upgrade_until) return;
    const std::size_t before = orders_.size();
    std::optional<std::uint8_t> best;
    for (std::uint8_t slot = 0; slot < protocol::skill_slots; ++slot) {
      if (!can_learn(self_, slot)) continue;
      if (!best || slot == protocol::skill_slots - 1 || self_.ranks[slot] < self_.ranks[*best]) best = slot;
    }
    if (best) orders_.push_back({protocol::Verb::learn, {}, *best});
    if (const auto item = suggested_item(self_, outlook_.rules);
        item && can_buy(self_, *item, outlook_.rules)) {
      orders_.push_back({protocol::Verb::buy, {}, *item});
    }
    if (orders_.size() > before) memory_.awaits_upgrade_until = outlook_.now + 2 * order_patience;
  }

  void carry_out(const Wish& wish) {
    const bool is_recall_under_way = is_recalling(self_.mover) || is_awaited(protocol::recall_slot);
    if (is_recall_under_way && memory_.is_going_home && outlook_.nearest_enemy(metres(8)) == nullptr) return;
    if (takes_a_detour()) return;
    steer(wish.goal ? std::optional(heading_for(self_, *wish.goal, memory_.course, outlook_.now,
                                                outlook_.grid, outlook_.rules))
                    : std::nullopt);
    if (wish.recalls) {
      if (is_ready(protocol::recall_slot)) cast({protocol::Verb::cast, {}, protocol::recall_slot});
    } else if (!use_a_skill(wish) && wish.target != nullptr && wish.stance != Stance::flee &&
               is_ready(protocol::attack_slot) &&
               is_in_range(self_, *wish.target, outlook_.range, outlook_.rules)) {
      cast(attack_order(self_, *wish.target));
    }
  }

  void steer(std::optional<Angle> way) {
    const auto differs = [&](std::optional<Angle> stick, int least_turn) {
      return stick && way ? std::abs(shortest_arc(*stick, *way)) >= least_turn : stick != way;
    };
    const bool is_settled = outlook_.now - memory_.steered_at >= fine_turn_interval;
    if (!differs(memory_.stick, wide_turn) && !(is_settled && differs(self_.mover.stick, fine_turn))) return;
    orders_.push_back(way ? protocol::Order{protocol::Verb::move, *way} : protocol::Order{});
    memory_.stick = way;
    memory_.steered_at = outlook_.now;
  }

 private:
  /// Caught between bodies, it backs out at a slant and tries again.
  bool takes_a_detour() {
    const Ticks now = outlook_.now;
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

  [[nodiscard]] bool is_awaited(int slot) const { return outlook_.now < memory_.awaits_cast_until[slot]; }
  [[nodiscard]] bool is_ready(int slot) const { return !is_awaited(slot) && can_cast(self_.mover, slot); }

  void cast(const protocol::Order& order) {
    orders_.push_back(order);
    memory_.awaits_cast_until[order.slot] = outlook_.now + order_patience;
  }

  bool use_a_skill(const Wish& wish) {
    if (static_cast<int>(memory_.random.below(100)) >= outlook_.talent.skill_chance_pct) return false;
    Situation situation{wish.stance, wish.target, memory_.stick};
    // While an enemy is about, skills are kept for it; but hurting it under its tower would draw the fire.
    if (const Hero* enemy = outlook_.nearest_enemy(metres(10));
        enemy != nullptr && wish.stance == Stance::farm) {
      situation = {Stance::trade, outlook_.tower_over(self_.position()) == nullptr ? enemy : nullptr};
    }
    for (int slot = protocol::skill_slots - 1; slot >= 0; --slot) {
      if (!is_ready(slot)) continue;
      if (const std::optional<protocol::Order> order =
              consider_skill(slot, situation, outlook_, memory_.random)) {
        cast(*order);
        return true;
      }
    }
    return false;
  }

  const Outlook& outlook_;
  const Hero& self_;
  BotMemory& memory_;
  std::vector<protocol::Order>& orders_;
};

}  // namespace

void think_as_hero(const World& world, const Rules& rules, const Census& census, const Hero& hero, int level,
                   FrameNumber last_asked, BotMemory& memory, std::vector<protocol::Order>& orders) {
  // Allies take turns, and each thinks in the same frame as its opposite number.
  const auto turn = static_cast<FrameNumber>(std::ranges::count_if(
      world.heroes, [&](const Hero& other) { return other.team == hero.team && other.id < hero.id; }));
  if ((world.frame + turn) % talent_of(level).frames_per_thought >= world.frame - last_asked) return;
  const Outlook outlook(world, rules, census, hero, level);
  BotHands hands(outlook, memory, orders);
  hands.learn_and_buy();
  if (hero.dead) {
    hands.steer(std::nullopt);
  } else {
    hands.carry_out(choose_wish(outlook, memory));
  }
}

}  // namespace forestep::sim
