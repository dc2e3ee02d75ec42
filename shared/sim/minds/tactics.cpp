#include "shared/sim/minds/tactics.hpp"

#include <algorithm>

#include "shared/sim/effects.hpp"
#include "shared/sim/minds/strategy.hpp"
#include "shared/sim/targeting.hpp"

namespace forestep::sim {
namespace {

constexpr Fixed threat_range = metres(9);
constexpr Fixed farming_range = metres(9);
constexpr Fixed shortest_recall = metres(24);

// The gaps between these, and the times for which it keeps a choice, are what keep a bot from dithering.
constexpr int odds_to_attack_pct = 135;
constexpr int odds_to_fight_on_pct = 90;
constexpr int odds_to_stay_pct = 55;
constexpr int odds_to_dive_pct = 400;
constexpr Ticks commitment = lasting_ms(1800);

class Tactician {
 public:
  Tactician(const Outlook& outlook, BotMemory& memory)
      : outlook_(outlook),
        memory_(memory),
        self_(outlook.self),
        threat_(outlook.nearest_enemy(threat_range)) {}

  Wish choose() {
    const Hero* quarry = choose_quarry();
    const int odds = threat_ != nullptr
                         ? outlook_.odds_pct((self_.position() + threat_->position()).scaled(1, 2))
                         : 10'000;
    if (must_go_home()) {
      const bool would_win = quarry != nullptr && outlook_.is_near(*quarry, outlook_.range + metres(2)) &&
                             outlook_.tower_over(stand_for(*quarry)) == nullptr && health_pct(*quarry) < 35 &&
                             odds >= odds_to_fight_on_pct;
      return would_win ? attack(*quarry, Stance::fight) : go_home();
    }
    const bool is_mobbed =
        outlook_.now - self_.hurt_at < lasting_ms(400) && attackers_among_minions() >= 3 && odds < 250;
    if (outlook_.talent.weighs_odds && (odds < odds_to_stay_pct || is_mobbed))
      memory_.backs_off_until = outlook_.now + commitment;
    if (outlook_.talent.weighs_odds && odds < odds_to_stay_pct && health_pct(self_) < 36)
      memory_.is_going_home = true;
    if (outlook_.now < memory_.backs_off_until) return flee();

    Wish wish =
        quarry != nullptr && wants_to_fight(*quarry) ? attack(*quarry, Stance::fight) : run_errand(quarry);
    if (outlook_.talent.dodges) sidestep(wish);
    return wish;
  }

 private:
  [[nodiscard]] bool reaches(const Unit& unit) const {
    return is_in_range(self_, unit, outlook_.range, outlook_.rules);
  }

  [[nodiscard]] std::int32_t blow_on(const Unit& unit) const {
    return damage_after_defence(self_.stats[Stat::attack], DamageType::physical, unit);
  }

  [[nodiscard]] std::ptrdiff_t attackers_among_minions() const {
    return std::ranges::count_if(outlook_.enemy_minions, [&](const Creature* minion) {
      return minion->mover.cast.target == self_.id && outlook_.is_near(*minion, metres(7));
    });
  }

  /// Where it would stand to hit the unit.
  [[nodiscard]] Vec2 stand_for(const Unit& unit) const {
    if (reaches(unit)) return self_.position();
    return unit.position() + normalised(self_.position() - unit.position()) * outlook_.range;
  }

  bool must_go_home() {
    const int health = health_pct(self_);
    const bool is_at_home =
        is_within(self_.position(), outlook_.fountain(), outlook_.rules.battle.fountain_radius);
    if (health < outlook_.talent.retreat_health_pct || (is_at_home && health < 70))
      memory_.is_going_home = true;
    if (health >= (is_at_home ? 95 : 65)) memory_.is_going_home = false;
    return memory_.is_going_home;
  }

  [[nodiscard]] Wish flee() const { return {Stance::flee, threat_, outlook_.fountain()}; }

  [[nodiscard]] Wish go_home() const {
    const Vec2 here = self_.position();
    if (is_within(here, outlook_.fountain(), outlook_.rules.battle.fountain_radius.scaled(2, 3)))
      return {Stance::trade, threat_};
    const bool is_safe = outlook_.nearest_enemy(metres(13)) == nullptr &&
                         outlook_.now - self_.hurt_at > lasting_ms(1500) &&
                         outlook_.tower_over(here) == nullptr;
    return is_safe && !is_within(here, outlook_.fountain(), shortest_recall) ? Wish{.recalls = true} : flee();
  }

  /// The enemy that would fall soonest, counting the walk to it.
  const Hero* choose_quarry() {
    const Hero* best = nullptr;
    std::int64_t least = 0;
    for (const Hero* enemy : outlook_.enemies) {
      if (!outlook_.is_near(*enemy, metres(11))) continue;
      const Fixed walk = std::max(Fixed{}, outlook_.distance_to(*enemy) - outlook_.range);
      const std::int64_t blows = (enemy->health + enemy->shield) / blow_on(*enemy);
      const std::int64_t cost = blows + 4 * (walk.raw / Fixed::one) - (memory_.quarry == enemy->id ? 4 : 0);
      if (best != nullptr && cost >= least) continue;
      best = enemy;
      least = cost;
    }
    memory_.quarry = best != nullptr ? std::optional(best->id) : std::nullopt;
    return best;
  }

  bool wants_to_fight(const Hero& quarry) {
    const int odds = outlook_.odds_pct(quarry.position());
    const Vec2 stand = stand_for(quarry);
    if (outlook_.tower_over(stand) != nullptr || outlook_.tower_over(self_.position()) != nullptr) {
      const bool may_dive =
          odds >= odds_to_dive_pct && health_pct(self_) > 50 && quarry.health < 5 * blow_on(quarry);
      if (!may_dive) return false;
    }
    const Battle& battle = outlook_.rules.battle;
    if (is_within(stand, battle.fountains[index_of(quarry.team)], battle.fountain_radius + metres(2)))
      return false;
    // A healthy enemy who is out of reach and running cannot be caught.
    const bool runs_away = quarry.mover.stick && wide_dot(unit_vector(*quarry.mover.stick),
                                                          quarry.position() - self_.position()) > 0;
    if (runs_away && !outlook_.is_near(quarry, outlook_.range + metres(4)) && health_pct(quarry) > 35)
      return false;

    const bool ally_is_in_a_fight = std::ranges::any_of(outlook_.allies, [&](const Hero* ally) {
      return has_just_hurt(quarry, *ally, outlook_.world) &&
             is_within(ally->position(), quarry.position(), metres(4));
    });
    if (odds >= (ally_is_in_a_fight ? odds_to_fight_on_pct : odds_to_attack_pct))
      memory_.fights_until = outlook_.now + commitment;
    return outlook_.now < memory_.fights_until;
  }

  [[nodiscard]] Wish attack(const Unit& target, Stance stance) const {
    // It walks a little further than it must, so that a step of the target's does not set it off again.
    const Fixed near_enough = memory_.stick ? outlook_.range - millimetres(400) : outlook_.range;
    const bool is_there = is_in_range(self_, target, near_enough, outlook_.rules);
    return {stance, &target, is_there ? std::nullopt : std::optional(target.position())};
  }

  [[nodiscard]] const Creature* best_of(std::span<const Creature* const> creatures, auto&& is_wanted) const {
    const Creature* best = nullptr;
    const auto cost = [&](const Creature& creature) {
      return std::pair(reaches(creature) ? Fixed{} : outlook_.distance_to(creature), creature.health);
    };
    for (const Creature* creature : creatures) {
      if (!outlook_.is_near(*creature, farming_range + metres(is_structure(creature->kind) ? 2 : 0)) ||
          !is_wanted(*creature))
        continue;
      if (outlook_.tower_to_fear(stand_for(*creature)) != nullptr) continue;
      if (best == nullptr || cost(*creature) < cost(*best)) best = creature;
    }
    return best;
  }

  Wish run_errand(const Hero* quarry) {
    const Errand errand = choose_errand(outlook_, memory_);
    const bool is_under_tower = outlook_.tower_over(self_.position()) != nullptr;
    const auto is_dying = [&](int blows) {
      return [this, blows](const Creature& minion) {
        return minion.health <= blow_on(minion) * blows + blow_on(minion) / 4;
      };
    };
    const auto is_open = [&](const Creature& structure) {
      return !is_guarded(structure, outlook_.world, outlook_.rules);
    };
    const bool times_blows = outlook_.talent.times_last_hits;

    if (const Creature* minion = times_blows ? best_of(outlook_.enemy_minions, is_dying(1)) : nullptr) {
      if (outlook_.is_near(*minion, outlook_.range + metres(3))) return attack(*minion, Stance::farm);
    }
    if (quarry != nullptr && !is_under_tower && reaches(*quarry)) return {Stance::trade, quarry};
    if (const Creature* structure = best_of(outlook_.enemy_structures, is_open))
      return attack(*structure, Stance::farm);
    if (const Creature* monster =
            best_of(outlook_.monsters, [&](const Creature& each) { return errand.camp == each.place; })) {
      return attack(*monster, Stance::farm);
    }
    const bool waits =
        times_blows && !errand.is_pushing && best_of(outlook_.enemy_minions, is_dying(2)) != nullptr;
    const auto is_on_its_way = [&](const Creature& minion) {
      return is_within(minion.position(), errand.post, metres(18));
    };
    if (const Creature* minion = best_of(outlook_.enemy_minions, is_on_its_way)) {
      Wish wish = attack(*minion, Stance::farm);
      if (waits) wish.target = nullptr;
      return wish;
    }

    Vec2 post = outlook_.rules.terrain.pushed_out(errand.post, {});
    if (const Creature* tower = outlook_.tower_to_fear(post)) post = short_of(*tower, errand.lane, outlook_);
    const bool must_leave = outlook_.tower_to_fear(self_.position()) != nullptr;
    const bool is_there = is_within(self_.position(), post, metres(memory_.stick || must_leave ? 1 : 3));
    return {Stance::farm, nullptr, is_there ? std::nullopt : std::optional(post)};
  }

  void sidestep(Wish& wish) const {
    const Vec2 here = self_.position();
    for (const Area& area : outlook_.world.areas) {
      const SkillRules& skill = area.origin.skill(outlook_.rules);
      const AreaRules& rules = skill.areas[area.index];
      if (area.origin.team == self_.team || rules.for_allies || skill.areas_follow() ||
          !is_within(here, area.position, rules.radius + body_radius)) {
        continue;
      }
      const Vec2 away =
          is_within(here, area.position, metres(1)) ? outlook_.fountain() - here : here - area.position;
      wish.goal = here + normalised(away) * metres(3);
      return;
    }
    const bool is_reloading = self_.mover.ready_at[protocol::attack_slot] > outlook_.now + lasting_ms(200);
    if (threat_ != nullptr && is_reloading &&
        attack_range(*threat_, outlook_.rules) + metres(2) < outlook_.range &&
        outlook_.is_near(*threat_, outlook_.range.scaled(1, 2))) {
      wish.goal = outlook_.fountain();
    }
  }

  const Outlook& outlook_;
  BotMemory& memory_;
  const Hero& self_;
  const Hero* threat_;
};

}  // namespace

Wish choose_wish(const Outlook& outlook, BotMemory& memory) {
  return Tactician(outlook, memory).choose();
}

}  // namespace forestep::sim
