#include "shared/ai/skill_use.hpp"

#include <algorithm>

#include "shared/ai/retired/retired.hpp"
#include "shared/sim/casting.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::ai::retired {
namespace {

struct SkillContext {
  Stance stance = Stance::farm;
  const Unit* target = nullptr;
  std::optional<Angle> way;  ///< that it is walking
};

/// What a skill is good for.
struct Traits {
  bool harms = false;
  bool hinders = false;
  bool finishes = false;  ///< it does more to the wounded
  bool heals = false;
  bool shields = false;
  bool sweeps = false;  ///< it harms all along its dash
  Fixed leap;
  Fixed harm_radius;
  Fixed aid_radius;
  Ticks delay{0};

  void add(const Effects& effects) {
    const auto is_any = [](const Amount& amount) { return amount.of(2, 100, 100) > 0; };
    hinders |= effects.stun > Ticks{0} || effects.slow_pct > 0 || effects.knock_back > Fixed{};
    harms |= hinders || is_any(effects.damage) || effects.pull > Fixed{};
    finishes |= effects.missing_health_pct > 0;
    heals |= is_any(effects.heal);
    shields |= is_any(effects.shield);
  }
};

Traits traits_of(const SkillRules& skill) {
  Traits traits{.leap = std::max(skill.dash, skill.blink)};
  if (skill.self) traits.add(*skill.self);
  if (skill.target) traits.add(*skill.target);
  if (skill.missile) traits.add(*skill.missile);
  for (const AreaRules& area : skill.areas) {
    traits.add(area);
    traits.sweeps |= area.sweeps;
    Fixed& radius = area.for_allies ? traits.aid_radius : traits.harm_radius;
    radius = std::max(radius, area.radius);
    traits.delay = std::max(traits.delay, area.delay);
  }
  return traits;
}

class SkillChooser {
 public:
  SkillChooser(int slot, const SkillContext& context, const Perception& seen, Random& random)
      : slot_(slot),
        context_(context),
        seen_(seen),
        random_(random),
        here_(seen.self.position()),
        skill_(skill_in(seen.self.mover, slot, rules_of(seen.self, seen.rules), seen.rules)),
        traits_(traits_of(skill_)) {}

  std::optional<protocol::Order> choose() {
    if (const Hero* ally = ally_in_need()) return cast_at(ally->position());
    const Unit* target = context_.target;
    if (target == nullptr) return std::nullopt;
    const bool only_moves =
        !traits_.harms && (traits_.leap > Fixed{} || skill_.haste_pct > 0) && !traits_.heals;
    switch (context_.stance) {
      case Stance::flee:
        if ((only_moves || traits_.leap > Fixed{}) && seen_.is_near(*target, metres(6))) return escape();
        if (skill_.lock > lasting_ms(300) || (skill_.lock > Ticks{0} && !traits_.hinders) || is_ultimate())
          return std::nullopt;
        break;
      case Stance::farm:
        if (is_ultimate() || traits_.leap > Fixed{} || !is_worth_farming(*target)) return std::nullopt;
        break;
      case Stance::trade:
        if (traits_.leap > Fixed{} || (is_ultimate() && health_pct(*target) > 55 && seen_.enemies.size() < 3))
          return std::nullopt;
        break;
      case Stance::fight:
        if (only_moves && health_pct(*target) < 35 && !seen_.is_near(*target, seen_.range + metres(1))) {
          return cast_at(target->position());
        }
        break;
    }
    return traits_.harms ? strike(*target) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_ultimate() const { return slot_ == protocol::skill_slots - 1; }

  [[nodiscard]] protocol::Order cast_at(Vec2 place) const {
    return cast_toward(place - here_, slot_, skill_);
  }

  /// A heal is for the hurt, and a shield for one under attack.
  [[nodiscard]] const Hero* ally_in_need() const {
    if ((!traits_.heals && !traits_.shields) || skill_.aim == Aim::target) return nullptr;
    const Fixed reach =
        skill_.aim == Aim::point && traits_.aid_radius > Fixed{} ? skill_.range : traits_.aid_radius;
    const Hero* neediest = nullptr;
    for (const Hero* ally : seen_.allies) {
      const bool is_under_attack = seen_.now - ally->hurt_at < lasting_ms(700) && is_hero(ally->hurt_by);
      const bool needs_it = (is_under_attack || (traits_.heals && !is_ultimate())) &&
                            health_pct(*ally) < (is_ultimate() ? 55 : 75);
      if (!needs_it || !seen_.is_near(*ally, reach)) continue;
      if (neediest == nullptr || health_pct(*ally) < health_pct(*neediest)) neediest = ally;
    }
    return neediest;
  }

  [[nodiscard]] std::optional<protocol::Order> escape() const {
    if (!context_.way) return std::nullopt;
    const Vec2 end = here_ + unit_vector(*context_.way) * std::max(traits_.leap, metres(1));
    if (skill_.dash > Fixed{} && !is_clear_of_walls(seen_.rules.terrain, here_, end, {})) return std::nullopt;
    return cast_at(end);
  }

  [[nodiscard]] bool is_worth_farming(const Unit& target) const {
    if (target.kind == Kind::monster) return true;
    const auto is_beside = [&](const Creature* minion) {
      return is_within(minion->position(), target.position(), metres(3));
    };
    return target.kind == Kind::minion && seen_.difficulty.farms_with_skills &&
           std::ranges::count_if(seen_.enemy_minions, is_beside) >= 2;
  }

  /// Where the target will be when the skill lands, if it keeps walking.
  [[nodiscard]] Vec2 led(const Unit& target) const {
    const Mover& mover = target.mover;
    if (!mover.stick) return target.position();
    Ticks flight = skill_.wind_up + traits_.delay;
    if (skill_.missile)
      flight += Ticks{seen_.distance_to(target).scaled(ticks_per_second, skill_.missile->speed.raw).raw};
    const Ticks walks = std::clamp(seen_.now + flight - std::max(seen_.now, mover.locked_until()), Ticks{0},
                                   lasting_ms(1000));
    return target.position() +
           unit_vector(*mover.stick) *
               mover.speed_now().scaled(walks.count() * seen_.difficulty.lead_pct, ticks_per_second * 100);
  }

  std::optional<protocol::Order> strike(const Unit& target) {
    if (traits_.finishes && health_pct(target) > 50) return std::nullopt;
    if (skill_.aim == Aim::target) {
      if (!seen_.is_near(target, skill_.range)) return std::nullopt;
      protocol::Order order = cast_at(target.position());
      order.target = static_cast<std::uint32_t>(target.id);
      return order;
    }
    const Vec2 place = led(target);
    const Fixed distance = length(place - here_);
    const bool is_thrown = skill_.missile || skill_.aim == Aim::point;
    // A channel needs its target to stay in it, and a dash that cannot be cut short must not overshoot.
    const Fixed reach =
        is_thrown ? skill_.range : traits_.leap + traits_.harm_radius.scaled(skill_.channel ? 7 : 9, 10);
    if (distance > reach || (!is_thrown && !traits_.sweeps && distance < traits_.leap - traits_.harm_radius))
      return std::nullopt;
    if ((skill_.missile || skill_.dash > Fixed{}) && is_screened(skill_, place, target, seen_))
      return std::nullopt;
    protocol::Order order = cast_at(place);
    const int error = seen_.difficulty.aim_error_steps;
    order.direction =
        Angle::wrapped(order.direction.steps + static_cast<int>(random_.below(2 * error + 1)) - error);
    return order;
  }

  int slot_;
  const SkillContext& context_;
  const Perception& seen_;
  Random& random_;
  Vec2 here_;
  const SkillRules& skill_;
  Traits traits_;
};

bool use_a_skill(const Decision& decision, const Perception& seen, BotMemory& memory, OrderWriter& writer) {
  if (static_cast<int>(memory.random.below(100)) >= seen.difficulty.skill_chance_pct) return false;
  SkillContext context{decision.stance, decision.holds_fire ? nullptr : decision.target, memory.stick};
  // While an enemy is about, skills are kept for it; but hurting it under its tower would draw the fire.
  if (const Hero* enemy = seen.nearest_enemy(metres(10)); enemy != nullptr && decision.stance == Stance::farm)
    context = {Stance::trade, seen.tower_over(seen.self.position()) == nullptr ? enemy : nullptr};
  for (int slot = protocol::skill_slots - 1; slot >= 0; --slot) {
    if (!writer.is_ready(slot)) continue;
    if (const std::optional<protocol::Order> order =
            SkillChooser(slot, context, seen, memory.random).choose()) {
      writer.cast(*order);
      return true;
    }
  }
  return false;
}

}  // namespace

void carry_out(const Decision& decision, const Perception& seen, BotMemory& memory, OrderWriter& writer) {
  const bool is_recall_under_way = is_recalling(seen.self.mover) || writer.is_awaited(protocol::recall_slot);
  if (is_recall_under_way && memory.is_going_home && seen.nearest_enemy(metres(8)) == nullptr) return;
  if (writer.takes_a_detour()) return;
  writer.steer_toward(decision.goal);
  if (decision.recalls) {
    if (writer.is_ready(protocol::recall_slot))
      writer.cast({protocol::Verb::cast, {}, protocol::recall_slot});
  } else if (!use_a_skill(decision, seen, memory, writer) && decision.target != nullptr &&
             !decision.holds_fire && decision.stance != Stance::flee &&
             writer.is_ready(protocol::attack_slot) &&
             is_in_range(seen.self, *decision.target, seen.range, seen.rules)) {
    writer.cast(attack_order(seen.self, *decision.target));
  }
}

}  // namespace forestep::ai::retired
