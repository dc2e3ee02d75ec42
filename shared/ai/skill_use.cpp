#include "shared/ai/skill_use.hpp"

#include <algorithm>

#include "shared/ai/skill_traits.hpp"
#include "shared/sim/casting.hpp"

namespace forestep::ai {
namespace {

/// A skill that takes this long to come back is kept for when it counts: an ultimate, a spell or an item.
constexpr Ticks major_cooldown = lasting_ms(25'000);

/// A skill that reaches this far is kept for the wounded, wherever its team sees them.
constexpr Fixed long_range = metres(15);

struct CastAim {
  Vec2 place;
  std::optional<UnitId> victim;
};

class SkillChooser {
 public:
  SkillChooser(int slot, const Thought& thought, const Decision& decision)
      : slot_(slot),
        thought_(thought),
        seen_(thought.seen),
        self_(thought.self),
        stance_(decision.stance),
        target_(decision.target),
        skill_(skill_in(self_.mover, slot, rules_of(self_, seen_.rules), seen_.rules)),
        traits_(skill_, seen_.rules),
        is_major_(skill_.cooldown >= major_cooldown) {}

  std::optional<CastAim> choose() {
    if (const Hero* ally = ally_in_need()) return CastAim{seen_.ahead(*ally, seen_.reaction)};
    if (const std::optional<CastAim> aim = escape()) return aim;
    const bool breaks_a_siege = stance_ == Stance::farm && target_ != nullptr && thought_.objective.is_urgent;
    if (const std::optional<CastAim> aim = breaks_a_siege ? farm() : std::nullopt) return aim;
    if (const std::optional<CastAim> aim = strike_a_hero()) return aim;
    if (target_ == nullptr || stance_ == Stance::flee) return std::nullopt;
    if (const std::optional<CastAim> aim = prepare()) return aim;
    return stance_ == Stance::fight ? chase() : stance_ == Stance::farm ? farm() : std::nullopt;
  }

 private:
  /// From where both will be when its hands act.
  [[nodiscard]] bool is_soon_within(const Unit& unit, Fixed distance) const {
    return is_within(thought_.soon, seen_.ahead(unit, seen_.reaction), distance);
  }

  /// A heal is for the hurt, and a shield for one under attack.
  [[nodiscard]] const Hero* ally_in_need() const {
    if ((!traits_.heals && !traits_.shields) || skill_.aim == Aim::target || traits_.leap > Fixed{})
      return nullptr;
    const Fixed reach =
        skill_.aim == Aim::point && traits_.aid_radius > Fixed{} ? skill_.range : traits_.aid_radius;
    const int below_pct = skill_.lock > lasting_ms(1000) ? 35 : is_major_ ? 55 : traits_.heals ? 75 : 90;
    const Hero* neediest = nullptr;
    for (const Hero* ally : seen_.allies) {
      if (!seen_.is_near(*ally, reach) || health_pct(*ally) >= below_pct) continue;
      const bool is_under_attack =
          seen_.now - ally->hurt_at < lasting_ms(900) && (is_hero(ally->hurt_by) || !is_major_);
      if (!is_under_attack && (!traits_.heals || is_major_)) continue;
      if (neediest == nullptr || health_pct(*ally) < health_pct(*neediest)) neediest = ally;
    }
    return neediest;
  }

  /// From a pursuer; or for one that shoots, from a blade that has come too near.
  [[nodiscard]] std::optional<CastAim> escape() const {
    const Hero* threat = thought_.threat;
    if (threat == nullptr || (is_major_ && (traits_.harms || health_pct(self_) > 45))) return std::nullopt;
    const bool leaps = traits_.leap > Fixed{};
    const Fixed their_range = attack_range(*threat, seen_.rules);
    const bool is_wanted = stance_ == Stance::flee
                               ? (leaps || traits_.protects || (traits_.hastens && !traits_.heals)) &&
                                     is_soon_within(*threat, std::max(metres(5), their_range + metres(1)))
                               : leaps && !traits_.harms && thought_.is_pressed_by(*threat) &&
                                     is_soon_within(*threat, metres(3));
    if (!is_wanted || (skill_.aim == Aim::target && !leaps)) return std::nullopt;
    const Vec2 from = thought_.soon;
    const Vec2 homeward = seen_.rules.navigation.next_waypoint(seen_.rules.terrain, from, seen_.fountain());
    const Vec2 end = from + normalised(homeward - from) * std::max(traits_.leap, metres(3));
    if (skill_.dash > Fixed{} && !is_clear_of_walls(seen_.rules.terrain, from, end, {})) return std::nullopt;
    // A blink that is still on its way must not turn the dash round.
    return CastAim{skill_.aim == Aim::direction ? from + normalised(homeward - from) * metres(30) : end};
  }

  /// Its own target if it can, and else any other.
  std::optional<CastAim> strike_a_hero() {
    if (!traits_.harms) return std::nullopt;
    const Hero* first = target_ != nullptr && target_->kind == Kind::hero ? static_cast<const Hero*>(target_)
                                                                          : thought_.quarry;
    const auto attempt = [&](const Hero& enemy) {
      return seen_.is_near(enemy, reach() + metres(3)) && is_worth_striking(enemy) ? strike(enemy)
                                                                                   : std::nullopt;
    };
    if (const std::optional<CastAim> aim = first != nullptr ? attempt(*first) : std::nullopt) return aim;
    for (const Hero* enemy : seen_.enemies) {
      if (const std::optional<CastAim> aim = enemy != first ? attempt(*enemy) : std::nullopt) return aim;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_worth_striking(const Hero& enemy) const {
    const bool kills = expected_damage(skill_, slot_, self_, enemy) >= enemy.health + enemy.shield;
    if (traits_.leap > Fixed{}) return stance_ == Stance::fight && &enemy == target_;
    if (stance_ == Stance::flee) {
      const Ticks longest_lock = lasting_ms(kills || traits_.hinders ? 350 : 0);
      return skill_.lock <= longest_lock && (kills || traits_.hinders || !is_major_);
    }
    // Hurting a hero under its tower draws the fire.
    if (stance_ != Stance::fight && !kills && seen_.tower_over(self_.position()) != nullptr) return false;
    if (kills) return true;
    if (traits_.finishes && health_pct(enemy) > 50) return false;
    if (skill_.range >= long_range && !seen_.is_near(enemy, long_range))
      return seen_.now - enemy.hurt_at < lasting_ms(1000) && (!is_major_ || health_pct(enemy) < 50);
    if (!is_major_ || (stance_ == Stance::fight && (&enemy == target_ || skill_.aim != Aim::target)))
      return true;
    return traits_.harm_radius > Fixed{} &&
           count_near(seen_.enemies, enemy.position(), std::min(traits_.harm_radius, metres(4))) >= 2;
  }

  /// What makes it stronger, or brings it help, once the target is near enough for that to be of use.
  [[nodiscard]] std::optional<CastAim> prepare() const {
    if (traits_.leap > Fixed{} || skill_.aim == Aim::target) return std::nullopt;
    const bool is_fighting = stance_ == Stance::fight;
    const bool is_hindered = self_.mover.slow.at(seen_.now) > 0 || health_pct(self_) < 60;
    if (!traits_.strengthens && !skill_.summon && !(traits_.protects && is_fighting && is_hindered))
      return std::nullopt;
    if (!is_fighting && (is_major_ || (target_->kind == Kind::minion && !is_worth_farming())))
      return std::nullopt;
    const Fixed thrown = skill_.aim == Aim::point ? skill_.range : Fixed{};
    const Fixed use =
        traits_.helper_reach > Fixed{} ? thrown + traits_.helper_reach.scaled(3, 4) : seen_.range;
    if (!is_soon_within(*target_, use + rules_of(*target_, seen_.rules).radius)) return std::nullopt;
    if (!skill_.summon) return CastAim{thought_.soon};
    const Vec2 toward = target_->position() - thought_.soon;
    const Fixed distance = std::max(metres(1), length(toward) - traits_.helper_reach.scaled(1, 2));
    return CastAim{thought_.soon + normalised(toward) * distance};
  }

  /// What only moves it, to catch one who is getting away.
  [[nodiscard]] std::optional<CastAim> chase() const {
    const bool leaps = traits_.leap > Fixed{};
    const bool is_of_use = leaps ? !traits_.harms
                                 : traits_.hastens && !traits_.heals && skill_.aim != Aim::target &&
                                       !(is_major_ && traits_.harms);
    if (!is_of_use || is_soon_within(*target_, seen_.range + metres(1))) return std::nullopt;
    const bool is_prey = leaps && is_major_ ? target_->health < 3 * thought_.blow_on(*target_)
                                            : health_pct(*target_) < (leaps || is_major_ ? 45 : 101);
    if (!is_prey || !is_soon_within(*target_, seen_.range + (leaps ? traits_.leap : metres(5))))
      return std::nullopt;
    return CastAim{seen_.ahead(*target_, seen_.reaction + skill_.lock)};
  }

  [[nodiscard]] bool is_worth_farming() const {
    if (target_->kind == Kind::monster) return true;
    if (is_structure(target_->kind) || !seen_.difficulty.farms_with_skills) return false;
    // The last charge is kept for a hero, and so is the rest while one is about, unless a tower is at stake.
    const Status* charges = skill_.spends ? find_status(self_.mover, *skill_.spends) : nullptr;
    if (charges != nullptr && charges->stacks < seen_.rules.statuses[charges->type].max_stacks) return false;
    if (thought_.threat != nullptr && !thought_.objective.is_urgent) return false;
    return count_near(seen_.enemy_minions, target_->position(), metres(3)) >= 2;
  }

  std::optional<CastAim> farm() {
    const bool may_leap = target_->kind == Kind::monster && seen_.enemies.empty();
    if (!traits_.harms || is_major_ || (traits_.leap > Fixed{} && !may_leap) || !is_worth_farming())
      return std::nullopt;
    return strike(*target_);
  }

  [[nodiscard]] bool is_thrown() const {
    return skill_.missile || skill_.aim == Aim::point || skill_.aim == Aim::target;
  }

  /// A channel needs its target to stay in it.
  [[nodiscard]] Fixed reach() const {
    if (skill_.aim == Aim::point) return skill_.range + traits_.harm_radius.scaled(1, 2);
    return is_thrown() ? skill_.range : traits_.leap + traits_.harm_radius.scaled(skill_.channel ? 7 : 9, 10);
  }

  std::optional<CastAim> strike(const Unit& target) {
    if (skill_.aim == Aim::target) {
      if (!is_soon_within(target, skill_.range + millimetres(500))) return std::nullopt;
      return CastAim{target.position(), target.id};
    }
    Ticks flight = skill_.wind_up + traits_.delay;
    if (skill_.missile)
      flight += Ticks{seen_.distance_to(target).scaled(ticks_per_second, skill_.missile->speed.raw).raw};
    const Vec2 place = seen_.ahead(target, (seen_.reaction + flight) * seen_.difficulty.lead_pct / 100);
    const Vec2 offset = place - thought_.soon;
    const Fixed distance = length(offset);
    // A dash that cannot be cut short must not overshoot.
    const bool overshoots = !is_thrown() && !traits_.sweeps && distance < traits_.leap - traits_.harm_radius;
    if (distance > reach() || overshoots) return std::nullopt;
    if ((skill_.missile || skill_.dash > Fixed{}) && is_screened(skill_, place, target, seen_))
      return std::nullopt;
    const int most = seen_.difficulty.aim_error_steps;
    const int error = static_cast<int>(thought_.memory.random.below(2 * most + 1)) - most;
    return CastAim{thought_.soon + unit_vector(Angle::wrapped(angle_of(offset).steps + error)) * distance};
  }

  int slot_;
  const Thought& thought_;
  const Perception& seen_;
  const Hero& self_;
  Stance stance_;
  const Unit* target_;
  const SkillRules& skill_;
  SkillTraits traits_;
  bool is_major_;
};

bool will_be_ready(int slot, const Thought& thought) {
  const Perception& seen = thought.seen;
  const Mover& mover = thought.self.mover;
  const UnitRules& unit = rules_of(thought.self, seen.rules);
  if (slot == thought.memory.intent.slot || seen.now < thought.memory.awaits_cast_until[slot] ||
      slot_ready_at(mover, slot, unit, seen.rules) > seen.now + seen.reaction) {
    return false;
  }
  if (slot < protocol::skill_slots && is_in_condition(mover, Condition::silenced, seen.rules)) return false;
  return seen.now >= mover.rooted_until || !skill_in(mover, slot, unit, seen.rules).travels();
}

}  // namespace

bool is_screened(const SkillRules& skill, Vec2 place, const Unit& target, const Perception& seen) {
  const Vec2 here = seen.self.position();
  if (!is_clear_of_walls(seen.rules.terrain, here, place, {})) return true;
  if (!skill.missile || skill.missile->pierces || target.kind != Kind::hero) return false;
  return std::ranges::any_of(seen.enemy_minions, [&](const Creature* minion) {
    const Vec2 at = minion->position();
    return seen.is_near(*minion, skill.range) && !is_within(at, place, skill.missile->burst) &&
           is_within(at, nearest_on_segment(at, here, place), skill.missile->radius + body_radius);
  });
}

void choose_cast(const Thought& thought, const Decision& decision, BotIntent& intent) {
  if (static_cast<int>(thought.memory.random.below(100)) >= thought.seen.difficulty.skill_chance_pct) return;
  for (const int slot : {protocol::spell_slot, protocol::item_slot, 2, 1, 0}) {
    const bool has_a_use = slot < protocol::skill_slots || thought.threat != nullptr;
    if (!has_a_use || !will_be_ready(slot, thought)) continue;
    if (const std::optional<CastAim> aim = SkillChooser(slot, thought, decision).choose()) {
      intent.slot = static_cast<std::uint8_t>(slot);
      intent.aim = aim->place;
      intent.victim = aim->victim;
      return;
    }
  }
}

}  // namespace forestep::ai
