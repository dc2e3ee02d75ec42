#include "tools/lab/duel/shooting.hpp"

#include <algorithm>
#include <map>

#include "client/view/adapters.hpp"
#include "tools/lab/duel/screen.hpp"

namespace forestep::lab::duel {
namespace {

using presentation::Milliseconds;

constexpr Seat victim_seat{1};
constexpr float edge_m = 0.1F;

/// A nearer bolt touches before its frame can have come.
constexpr float far_bolt_m = 5;

/// Both screens have seen a shot out by then, and the victim walks freely again that long after a stun.
constexpr Seconds shot_lasts{1.6};
constexpr Seconds recovery{0.7};

/// A bolt from that place and time, or a blast there and then.
struct Strike {
  glm::vec2 place{0};
  float facing = 0;
  Seconds time{0};
};

struct Shot {
  // Of the picture in which it was aimed:
  Seconds time{0};
  Seconds shown_time{0};
  Duration view_delay{0};
  Duration compensation{0};
  Motion caster;
  float distance_m = 0;

  // By the logic:
  std::optional<Strike> strike;
  sim::Origin origin;
  bool has_hit = false;
};

/// Where the logic had the victim, and would have had it on from there but for a hit.
class TrueWalk {
 public:
  void note(const view::Picture& victims) {
    places_[victims.frame * frame_length] = victims.own.logic;
    for (const view::CommandOutcome& outcome : victims.outcomes) {
      const protocol::Request& request = outcome.sent.request;
      if (outcome.lost) continue;
      velocities_[request.stamp + outcome.late_by - outcome.backdated_by] =
          request.order.verb == protocol::Verb::move
              ? view::direction_of(request.order.direction) * victims.own.speed
              : glm::vec2(0);
    }
  }

  /// The victim must have been free to walk for some frames before `since`.
  [[nodiscard]] glm::vec2 at(Seconds time, Seconds since) const {
    auto [reached, place] =
        std::pair<Seconds, glm::vec2>(*std::prev(places_.upper_bound(std::min(time, since))));
    for (auto turn = std::prev(velocities_.upper_bound(reached)); reached < time; ++turn) {
      const Seconds until =
          std::next(turn) == velocities_.end() ? time : std::min(time, std::next(turn)->first);
      place += turn->second * presentation::in_seconds(until - std::exchange(reached, until));
    }
    return place;
  }

 private:
  std::map<Seconds, glm::vec2> places_{{Seconds{0}, glm::vec2(0)}};
  std::map<Seconds, glm::vec2> velocities_{{Seconds{0}, glm::vec2(0)}};
};

/// When a shot first touches the walker, or else comes nearest.
struct Pass {
  bool touches = false;
  Seconds time{0};
};

Pass pass_of(const Weapon& weapon, const Strike& strike, const TrueWalk& walk, Seconds since) {
  if (weapon.kind != ShotKind::bolt)
    return {weapon.gap_to_blast(strike.place, strike.facing, walk.at(strike.time, since)) <= 0, strike.time};
  constexpr float step_m = 0.05F;
  const glm::vec2 way(std::cos(strike.facing), std::sin(strike.facing));
  Pass pass;
  float least_m = HUGE_VALF;
  for (long step = 0; step <= std::lround(weapon.range_m / step_m) && !pass.touches; ++step) {
    const float flown_m = static_cast<float>(step) * step_m;
    const Seconds time = strike.time + Seconds{flown_m / weapon.speed};
    const float apart_m = glm::distance(strike.place + way * flown_m, walk.at(time, since));
    if (apart_m > least_m) continue;
    least_m = apart_m;
    pass = {apart_m <= weapon.radius_m + weapon.body_radius_m, time};
  }
  return pass;
}

/// The same player's shot at the same moment of the same walk, with a view delay of zero.
Strike offline_strike(const Weapon& weapon, const Shot& shot, const TrueWalk& walk) {
  const Seconds now = shot.shown_time;
  const Seconds glance = pictures_per_glance * picture_interval;
  const glm::vec2 seen = walk.at(now, now);
  const Motion target{seen, (seen - walk.at(now - glance, now)) / presentation::in_seconds(glance)};
  const glm::vec2 aim = weapon.lead(shot.caster, target);
  const Seconds until_release = picture_interval + weapon.wind_up;
  return {weapon.kind == ShotKind::area ? shot.caster.after(picture_interval) + aim
                                        : shot.caster.after(until_release),
          std::atan2(aim.y, aim.x), now + until_release + weapon.delay};
}

/// Keeps to a distance that it picks anew for each shot, circling while it is there, and shoots on the move.
class Marksman {
 public:
  Marksman(const Weapon& weapon, const Side& side, std::uint64_t seed)
      : weapon_(weapon), eyes_(weapon, side), random_{~seed} {}

  void see(const view::Picture& picture) {
    eyes_.see(picture);
    const Seconds now = picture.time;
    if (!shoots_at_) rest_until(now + shot_lasts);
    if (picture.units.front().active.figure.gesture == scene::Gesture::stunned &&
        *shoots_at_ < now + recovery)
      rest_until(now + recovery);
    const float distance_m = eyes_.distance_m();
    if (now >= *shoots_at_ && distance_m >= weapon_.nearest_m && distance_m <= weapon_.furthest_m) {
      intent_.orders = {eyes_.shot()};
      shots.push_back(
          {now, picture.shown_time, picture.view_delay, picture.compensation, eyes_.own, distance_m});
      rest_until(now + shot_lasts);
      steers_at_ = now + 2 * weapon_.wind_up;
      wanted_m_ = random_between(random_, weapon_.nearest_m, weapon_.furthest_m);
    } else if (now >= steers_at_) {
      const glm::vec2 toward = eyes_.toward_enemy();
      intent_.stick = toward * (distance_m - wanted_m_) + glm::vec2(-toward.y, toward.x);
      steers_at_ = now + Seconds{0.25};
    }
  }

  input::Intent take_intent() { return std::exchange(intent_, {intent_.stick}); }

  std::vector<Shot> shots;

 private:
  void rest_until(Seconds time) { shoots_at_ = time + Seconds{random_between(random_, 0, 0.3F)}; }

  const Weapon& weapon_;
  Eyes eyes_;
  Random random_;
  input::Intent intent_;
  float wanted_m_ = 5;
  std::optional<Seconds> shoots_at_;
  Seconds steers_at_{0};
};

/// One match, as it was drawn and as it was.
struct Record {
  std::vector<Shot> shots;
  std::vector<Drawn> shooters;
  std::vector<Drawn> victims;
  TrueWalk walk;
};

void note_strike(const view::Picture& picture, Shot& shot) {
  for (const sim::Missile& missile : picture.launches) {
    shot.origin = missile.origin;
    shot.strike = {view::to_glm(missile.flight.from), view::to_radians(missile.direction.steps),
                   missile.flight.start};
  }
  for (const sim::Blast& blast : picture.blasts) {
    shot.origin = blast.origin;
    shot.strike = {view::to_glm(blast.position), view::to_radians(blast.direction.steps), blast.time};
  }
}

Record record_match(const Conditions& conditions, const Weapon& weapon, const Side& shooter,
                    const Side& victim, std::uint64_t seed) {
  Record record;
  Marksman marksman(weapon, shooter, seed);
  const match::Game* game = nullptr;
  std::vector<sandbox::PlayerSetup> setups{setup_of(shooter, conditions.tuning),
                                           setup_of(victim, conditions.tuning)};
  setups[0].input = [&](Duration) { return marksman.take_intent(); };
  setups[0].on_picture = [&, stunned_until = Ticks{0}](const view::Picture& picture) mutable {
    if (game == nullptr) return;
    record.shooters.emplace_back(picture, victim_seat);
    if (!marksman.shots.empty()) {
      note_strike(picture, marksman.shots.back());
      const Ticks until = game->world()->heroes[index_of(victim_seat)].mover.stunned_until;
      if (std::exchange(stunned_until, until) < until) marksman.shots.back().has_hit = true;
    }
    marksman.see(picture);
  };
  setups[1].input =
      sandbox::playing(standard_walk(seed, {.seconds = conditions.style.seconds, .skills = false}));
  setups[1].on_picture = [&](const view::Picture& picture) {
    record.victims.emplace_back(picture, victim_seat);
    record.walk.note(picture);
  };
  sandbox::Sandbox match(weapon.bundle, seed, std::move(setups));
  game = &match.player(0).game;
  match.run_for(std::chrono::round<Duration>(Seconds{conditions.style.seconds}));
  record.shots = std::move(marksman.shots);
  return record;
}

void add_shot(const Weapon& weapon, const Record& record, const Shot& shot, Seconds until, ShotScore& score) {
  const Seconds since = shot.shown_time;
  const Strike offline = offline_strike(weapon, shot, record.walk);
  const Pass offline_pass = pass_of(weapon, offline, record.walk, since);
  score.hits.add(shot.has_hit);
  score.offline_hits.add(offline_pass.touches);
  score.view_delays_ms.push_back(Milliseconds(shot.view_delay).count());

  const auto judge_on = [&](const std::vector<Drawn>& screen) {
    return judge(weapon,
                 {std::ranges::upper_bound(screen, shot.time, {}, &Drawn::time),
                  std::ranges::upper_bound(screen, until, {}, &Drawn::time)},
                 shot.strike.value_or(offline).place);
  };
  const auto add_verdict = [&](const SeenShot& seen, Share& agreed, std::vector<double>& shown_hit_ms) {
    if (std::abs(seen.gap_m) >= edge_m) agreed.add((seen.gap_m < 0) == shot.has_hit);
    if (seen.touch != nullptr && seen.stun != nullptr &&
        (weapon.kind != ShotKind::bolt || shot.distance_m > far_bolt_m))
      shown_hit_ms.push_back(Milliseconds(seen.stun->time - seen.touch->time).count());
  };
  const SeenShot shooters = judge_on(record.shooters);
  add_verdict(shooters, score.as_shooter_saw, score.shown_hit_ms);

  // The key is pressed in the picture after the one that was aimed in.
  const Seconds late = (shooters.appearance != nullptr ? shooters.appearance->time : until) - shot.time;
  const auto pictures_after = [&](Seconds due) {
    return std::round(late / picture_interval) - 1 - std::ceil(due / picture_interval - 1e-3);
  };
  score.late_pictures.push_back(pictures_after(weapon.wind_up));
  score.late_pictures_past_cap.push_back(
      pictures_after(weapon.wind_up + shot.view_delay - shot.compensation));
  if (!shot.strike) return;

  const Seconds release = shot.strike->time - weapon.delay;
  score.compensations_ms.push_back(Milliseconds(shot.origin.released_at - release).count());
  const Seconds lands_at = pass_of(weapon, *shot.strike, record.walk, since).time;
  const SeenShot victims = judge_on(record.victims);
  const bool was_drawn = victims.appearance != nullptr && victims.appearance->own_time < lands_at;
  if (was_drawn) add_verdict(victims, score.as_victim_saw, score.victims_shown_hit_ms);
  if (shot.has_hit) score.undrawn_hits.add(!was_drawn);
  const Seconds warned_at = victims.warning != nullptr ? victims.warning->own_time : lands_at;
  score.dodge_ms.push_back(std::max(0.0, Milliseconds(lands_at - warned_at).count()));
  score.offline_dodge_ms.push_back(Milliseconds(offline_pass.time - since - picture_interval).count());
}

}  // namespace

ShotScore score_shots(const Conditions& conditions, const Weapon& weapon, const Side& shooter,
                      const Side& victim) {
  ShotScore score;
  const auto record_of = [&](std::uint64_t seed) {
    return record_match(conditions, weapon, shooter, victim, seed);
  };
  for (const Record& record : for_each_seed(conditions.seeds, record_of)) {
    for (std::size_t next = 1; next < record.shots.size(); ++next)
      add_shot(weapon, record, record.shots[next - 1], record.shots[next].time, score);
  }
  return score;
}

}  // namespace forestep::lab::duel
