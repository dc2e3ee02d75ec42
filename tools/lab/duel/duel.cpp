#include "tools/lab/duel/duel.hpp"

#include <algorithm>
#include <numbers>

namespace forestep::lab::duel {
namespace {

using namespace std::chrono_literals;

/// Long enough for the last bolt to land and its stun to end.
constexpr Duration truce = 2500ms;
constexpr Duration longest_duel = 30s;

/// Walks as restlessly as the standard walk, but stays in range. It shoots a while after its bolt is ready,
/// and steps off the line of a shot a reaction time after the first sign of it.
class Duellist {
 public:
  Duellist(const Weapon& weapon, const Side& side, std::uint64_t seed)
      : weapon_(weapon), side_(side), eyes_(weapon, side), random_{seed} {}

  /// The signal is a moment of the match, which a player learns of from its pictures like all else.
  void hold_fire_until(Seconds signal) {
    signal_ = signal;
    shoots_at_ = Seconds::max();
  }

  void see(const view::Picture& picture) {
    eyes_.see(picture);
    const Seconds now = picture.time;
    if (shoots_at_ == Seconds::max() && picture.shown_time >= signal_) shoots_at_ = now + after(0, 1);
    const std::optional<Line> threat = threat_in(picture);
    if (!threat) {
      reacts_at_.reset();
    } else if (!reacts_at_) {
      reacts_at_ = now + after(0.2F, 0.3F);
    }

    if (threat && now >= reacts_at_) {
      dodge(*threat);
    } else if (now >= shoots_at_ && picture.own.can_cast[weapon_.slot] && is_in_range()) {
      intent_.orders = {eyes_.shot()};
      shoots_at_ = now + after(1, 2);
      turns_at_ = std::max(turns_at_, now + weapon_.wind_up + picture_interval);
    } else if (now >= turns_at_) {
      turn();
      turns_at_ = now + after(0.12F, 0.7F);
    }
  }

  input::Intent take_intent(Duration now) {
    input::Intent intent = std::exchange(intent_, {intent_.stick});
    if (side_.rewrites) {
      intent.claimed_age = side_.holds_back;
      return intent;
    }
    // A cast goes at once, so that its aim is fresh, and takes the newest stick with it.
    if (!intent.orders.empty()) held_.clear();
    held_.emplace_back(now, intent.stick);
    while (held_.size() > 1 && now - held_[1].first >= side_.holds_back) held_.pop_front();
    intent.stick = held_.front().second;
    intent.claimed_age = now - held_.front().first;
    return intent;
  }

 private:
  struct Line {
    glm::vec2 from{0};
    glm::vec2 way{0};
  };

  Seconds after(float least_s, float most_s) { return Seconds{random_between(random_, least_s, most_s)}; }

  [[nodiscard]] bool is_in_range() const {
    return eyes_.distance_m() >= weapon_.nearest_m && eyes_.distance_m() <= weapon_.furthest_m;
  }

  [[nodiscard]] std::optional<Line> threat_in(const view::Picture& picture) const {
    for (const scene::Bolt& bolt : picture.bolts) {
      const Line line{bolt.position, bolt.direction};
      const bool has_passed = glm::dot(eyes_.own.position - line.from, line.way) < -weapon_.body_radius_m;
      if (bolt.colour != picture.own.active().figure.colour && !has_passed) return line;
    }
    if (picture.aims.empty()) return std::nullopt;
    const scene::AimGuide& aim = picture.aims.front();
    return Line{aim.position, {std::cos(aim.facing), std::sin(aim.facing)}};
  }

  void dodge(const Line& line) {
    const glm::vec2 left(-line.way.y, line.way.x);
    intent_.stick = glm::dot(eyes_.own.position - line.from, left) < 0 ? -left : left;
  }

  void turn() {
    const float radians = static_cast<float>(random_.below(8)) * std::numbers::pi_v<float> / 4;
    intent_.stick = random_.below(10) < 3 ? glm::vec2(0) : glm::vec2(std::cos(radians), std::sin(radians));
    if (!is_in_range())
      intent_.stick = eyes_.toward_enemy() * (eyes_.distance_m() < weapon_.nearest_m ? -1.0F : 1.0F);
  }

  const Weapon& weapon_;
  const Side& side_;
  Eyes eyes_;
  Random random_;
  input::Intent intent_;
  std::deque<std::pair<Duration, glm::vec2>> held_;  ///< the stick of each picture, since the one last sent
  Seconds signal_ = Seconds::max();
  Seconds shoots_at_ = Seconds::max();
  Seconds turns_at_{0};
  std::optional<Seconds> reacts_at_;
};

DuelScore play_match(const Conditions& conditions, const Weapon& weapon, std::size_t duels,
                     std::array<const Side*, 2> sides, std::uint64_t seed) {
  // The seats change with the seed, in case one of them is better.
  const std::size_t own = seed % 2;
  std::swap(sides[0], sides[own]);
  Random random{seed};
  std::array<Duellist, 2> duellists{Duellist(weapon, *sides[0], random.next()),
                                    Duellist(weapon, *sides[1], random.next())};
  std::vector<sandbox::PlayerSetup> setups;
  for (Duellist& duellist : duellists) {
    sandbox::PlayerSetup& setup = setups.emplace_back(setup_of(*sides[setups.size()], conditions.tuning));
    setup.input = [&duellist](Duration now) { return duellist.take_intent(now); };
    setup.on_picture = [&duellist](const view::Picture& picture) { duellist.see(picture); };
  }
  sandbox::Sandbox match(weapon.bundle, seed, std::move(setups));

  // Stuns are equally long, so the one that ends first began first.
  const auto stun_of = [&](std::size_t seat) {
    const sim::Mover& mover = match.player(0).game.world()->heroes[seat].mover;
    return mover.stunned_until > mover.now ? mover.stunned_until : sim::never;
  };
  const auto is_hit = [&] { return std::min(stun_of(0), stun_of(1)) != sim::never; };
  DuelScore score;
  for (std::size_t count = 0; count < duels; ++count) {
    for (Duellist& duellist : duellists)
      duellist.hold_fire_until(match.player(0).game.world()->now() + truce);
    match.run_for(truce);
    for (const Time end = match.now() + longest_duel; match.now() < end && !is_hit();) match.run_for(20ms);
    ++(stun_of(own) == stun_of(1 - own)  ? score.draws
       : stun_of(own) > stun_of(1 - own) ? score.wins
                                         : score.losses);
  }
  return score;
}

}  // namespace

double DuelScore::wins_pct() const {
  return 50 * static_cast<double>(2 * wins + draws) / static_cast<double>(wins + losses + draws);
}

double DuelScore::chance_pct() const {
  constexpr double standard_errors = 1.96;
  return standard_errors * 50 * std::sqrt(wins + losses) / static_cast<double>(wins + losses + draws);
}

DuelScore score_duels(const Conditions& conditions, std::size_t duels_per_seed, const Side& player,
                      const Side& opponent) {
  const Weapon weapon(ShotKind::bolt, conditions.bundle);
  DuelScore pooled;
  const auto score_of = [&](std::uint64_t seed) {
    return play_match(conditions, weapon, duels_per_seed, {&player, &opponent}, seed);
  };
  for (const DuelScore& score : for_each_seed(conditions.seeds, score_of))
    pooled = {pooled.wins + score.wins, pooled.losses + score.losses, pooled.draws + score.draws};
  return pooled;
}

}  // namespace forestep::lab::duel
