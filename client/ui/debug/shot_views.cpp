#include "client/ui/debug/shot_views.hpp"

#include <algorithm>

#include "client/view/adapters.hpp"
#include "client/view/anticipation.hpp"
#include "shared/sim/hits.hpp"

namespace forestep::debug {
namespace {

using presentation::Seconds;

/// A hero whom it passes further off was not its victim.
constexpr float widest_miss_m = 3;
constexpr Duration longest_flight = std::chrono::seconds{3};

/// Where a body was, by the times of a shot's path.
struct BodyPath {
  struct Point {
    Seconds time;
    glm::vec3 position;
  };

  void add(Seconds time, glm::vec3 position) {
    if (points.empty() || time > points.back().time) points.push_back({time, position});
  }

  [[nodiscard]] glm::vec3 at(Seconds time) const {
    const auto next = std::ranges::lower_bound(points, time, {}, &Point::time);
    if (next == points.begin()) return next->position;
    const Point& last = *std::prev(next);
    if (next == points.end()) return last.position;
    return glm::mix(last.position, next->position,
                    static_cast<float>((time - last.time) / (next->time - last.time)));
  }

  std::vector<Point> points;
};

/// One shot, and the pictures from before it to now.
class ShotReader {
 public:
  ShotReader(const Shot& shot, const view::Picture& first_known, const History::Span& pictures,
             const sim::Rules& rules)
      : shot_(shot),
        first_known_(first_known),
        pictures_(pictures),
        rules_(rules),
        start_(shot.missile ? shot.missile->flight.start : shot.blast->time),
        end_(shot.missile ? shot.missile->flight.end : shot.blast->time) {}

  [[nodiscard]] std::optional<Shot::Victim> victim(const std::optional<sim::Impact>& impact) const {
    std::optional<Shot::Victim> nearest;
    float least_gap_m = widest_miss_m;
    const auto consider = [&](sim::UnitId id, float radius) {
      const BodyPath path = logic_path(id);
      if (path.points.empty() || path.points.front().time > end_ || path.points.back().time < start_) return;
      const auto [tested, gap_m] = view_along(path, radius, start_);
      if (gap_m >= least_gap_m) return;
      least_gap_m = gap_m;
      nearest = Shot::Victim{.id = id, .radius = radius, .logic = tested};
    };
    if (impact && impact->victim) {
      consider(*impact->victim, radius_of(*impact->victim));
    } else {
      for (const view::Participant& hero : first_known_.participants()) {
        const sim::UnitId id = sim::hero_id(hero.seat);
        if (id != shot_.origin.caster && !hero.vitals.dead &&
            view::are_opposed(shot_.origin.team, hero.vitals.team)) {
          consider(id, hero.vitals.radius);
        }
      }
    }
    if (!nearest) return std::nullopt;

    // Where the logic has said how it ended, its word counts, and not a path through its frames' ends.
    ShotView& tested = nearest->logic;
    if (impact && !shot_.missile->pierces(rules_)) tested.hits = impact->victim.has_value();
    if (impact && impact->victim) {
      tested.time = impact->time;
      tested.victim = {view::to_glm(impact->victim_position), tested.victim.z};
    }
    add_screens(*nearest);
    return nearest;
  }

 private:
  [[nodiscard]] bool is_own(sim::UnitId id) const {
    return !first_known_.spectated_from && id == sim::hero_id(first_known_.own.seat);
  }

  static const view::UnitPicture* unit_in(const view::Picture& picture, sim::UnitId id) {
    const auto unit = std::ranges::find(picture.units, id, &view::UnitPicture::id);
    return unit == picture.units.end() ? nullptr : &*unit;
  }

  [[nodiscard]] float radius_of(sim::UnitId id) const {
    if (id == sim::hero_id(first_known_.own.seat)) return first_known_.own.vitals.radius;
    const view::UnitPicture* unit = unit_in(first_known_, id);
    return unit != nullptr && unit->vitals ? unit->vitals->radius : view::to_float(sim::body_radius);
  }

  [[nodiscard]] BodyPath logic_path(sim::UnitId id) const {
    BodyPath path;
    for (const view::Picture& picture : pictures_) {
      if (!path.points.empty() && path.points.back().time >= end_of_frame(picture.frame)) continue;
      if (id == sim::hero_id(picture.own.seat)) {
        path.add(end_of_frame(picture.frame), picture.own.logic);
      } else if (const view::UnitPicture* unit = unit_in(picture, id)) {
        path.add(end_of_frame(picture.frame), unit->logic);
      }
    }
    return path;
  }

  /// The time of the shot's path that a picture shows. Only `exact` draws one that comes at its own hero in
  /// that hero's time.
  [[nodiscard]] Seconds time_drawn(const view::Picture& picture) const {
    const bool is_ahead = !is_own(shot_.origin.caster) && picture.own.mode == tuning::Mode::exact &&
                          rules_.has(sim::Change::compensated_hits);
    return picture.shown_time + (is_ahead ? picture.view_delay : Duration{0});
  }

  [[nodiscard]] BodyPath drawn_path(sim::UnitId id) const {
    BodyPath path;
    for (const view::Picture& picture : pictures_) {
      if (const scene::Figure* figure = picture.figure_of(id))
        path.add(time_drawn(picture), figure->position);
    }
    return path;
  }

  /// Also the gap between the shot and the body, which is zero for a hit.
  [[nodiscard]] std::pair<ShotView, float> view_along(const BodyPath& path, float radius,
                                                      Seconds since) const {
    ShotView seen{.victim_at_first = path.at(since)};
    float least_gap_m = HUGE_VALF;
    for (Ticks time = start_; time <= end_ && !seen.hits; ++time) {
      const glm::vec3 body = path.at(time);
      const Vec2 place = view::to_fixed(glm::vec2(body));
      const Fixed reach = shot_.missile ? shot_.missile->radius(rules_) : shot_.blast->radius;
      const Vec2 centre = shot_.missile ? shot_.missile->flight.at(time) : shot_.blast->position;
      const float gap_m =
          glm::distance(view::to_glm(centre), glm::vec2(body)) - view::to_float(reach) - radius;
      seen.hits = gap_m <= 0 &&
                  (shot_.missile ? sim::has_clear_line(*shot_.missile, centre, place, rules_)
                                 : sim::is_covered(place, view::to_fixed(radius), *shot_.blast, rules_));
      if (!seen.hits && gap_m >= least_gap_m) continue;
      least_gap_m = gap_m;
      seen.victim = body;
      seen.time = time;
    }
    return {seen, seen.hits ? 0 : std::abs(least_gap_m)};
  }

  /// Another hero's is known from its latest shot.
  [[nodiscard]] std::optional<Seconds> view_delay_of(sim::UnitId id) const {
    if (is_own(id)) return first_known_.view_delay;
    std::optional<Seconds> latest;
    const auto note = [&](const sim::Origin& origin) {
      if (origin.caster == id && origin.view_delay > Ticks{0}) latest = origin.view_delay;
    };
    for (const view::Picture& picture : pictures_) {
      for (const sim::Missile& missile : picture.launches) note(missile.origin);
      for (const sim::Blast& blast : picture.blasts) note(blast.origin);
    }
    return latest;
  }

  void add_screens(Shot::Victim& victim) const {
    const sim::Origin& origin = shot_.origin;
    const BodyPath tested = logic_path(victim.id);
    const BodyPath drawn = drawn_path(victim.id);
    const auto on_screen_of = [&](sim::UnitId viewer, Seconds since) {
      if (is_own(viewer)) return view_along(drawn, victim.radius, since).first;
      ShotView seen = victim.logic;
      seen.victim_at_first = tested.at(since);
      seen.is_reconstructed = true;
      return seen;
    };
    // A mode that sends no view delay still has one.
    const Seconds view_delay = origin.view_delay == Ticks{0} && is_own(origin.caster)
                                   ? Seconds(first_known_.view_delay)
                                   : Seconds(origin.view_delay);
    const Seconds compensation = origin.compensation(rules_);
    victim.logic.victim_at_first = tested.at(origin.released_at - compensation);
    victim.shooter = on_screen_of(origin.caster, origin.released_at - view_delay);
    if (view_delay > compensation)
      victim.offline = tested.at(victim.logic.time - (view_delay - compensation));

    const Seconds released = origin.released_at;
    const std::optional<Seconds> victims_delay = view_delay_of(victim.id);
    Seconds appeared = released + victims_delay.value_or(Seconds{0});
    if (is_own(victim.id) && time_drawn(first_known_) == first_known_.shown_time) {
      appeared = released;
    } else if (is_own(victim.id) && shot_.missile) {
      appeared = time_drawn(first_known_);
    }
    victim.own = on_screen_of(victim.id, std::min(appeared, victim.logic.time));
    if (victims_delay) victim.time_to_dodge = victim.own.time - appeared;
  }

  const Shot& shot_;
  const view::Picture& first_known_;
  History::Span pictures_;
  const sim::Rules& rules_;
  Ticks start_;
  Ticks end_;
};

bool is_a_heros_skill(const sim::Origin& origin) {
  return sim::is_hero(origin.caster) && origin.slot < protocol::skill_slots;
}

/// A fight elsewhere on the map must not take the legend.
bool is_near_own_hero(const Shot& shot, const view::Picture& picture) {
  constexpr Fixed near_enough = metres(14);
  const Vec2 hero = view::to_fixed(glm::vec2(picture.own.logic));
  if (shot.blast) return is_within(hero, shot.blast->position, near_enough + shot.blast->radius);
  return is_within(hero, nearest_on_segment(hero, shot.missile->flight.from, shot.missile->flight.to),
                   near_enough);
}

/// The missile as it left, and the picture that first had it. A hidden caster's begins where it was seen.
std::optional<std::pair<sim::Missile, const view::Picture*>> launch_of(sim::UnitId id,
                                                                       const History::Span& pictures) {
  for (const view::Picture& picture : pictures) {
    const auto launch = std::ranges::find(picture.launches, id, &sim::Missile::id);
    if (launch == picture.launches.end()) continue;
    sim::Missile missile = *launch;
    if (picture.figure_of(missile.origin.caster) == nullptr) {
      const Ticks seen_at = std::min(end_of_frame(picture.frame), missile.flight.end);
      missile.flight = {missile.flight.at(seen_at), missile.flight.to, seen_at, missile.flight.end};
    }
    return std::pair(missile, &picture);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Shot> shots_before(const view::Picture& picture, const History& history,
                               const sim::Rules& rules) {
  const History::Span pictures = history.before(picture.time, shots_linger + longest_flight);
  std::vector<Shot> shots;
  const auto add = [&](Shot shot, const view::Picture& first_known,
                       const std::optional<sim::Impact>& impact) {
    // Not before this screen has shown how it ended.
    const Ticks ended = impact ? impact->time : shot.blast->time;
    if (shots.size() == max_shots_shown || picture.shown_time < ended + frame_length / 2) return;
    if (!is_near_own_hero(shot, picture)) return;
    shot.victim = ShotReader(shot, first_known, pictures, rules).victim(impact);
    shots.push_back(std::move(shot));
  };

  const History::Span recent = history.before(picture.time, shots_linger);
  for (auto then = recent.end(); then != recent.begin();) {
    const Duration ago = picture.time - (--then)->time;
    for (const sim::Impact& impact : then->impacts) {
      const auto launch = launch_of(impact.missile, pictures);
      if (!launch || launch->first.target || !is_a_heros_skill(launch->first.origin)) continue;
      add({.origin = launch->first.origin, .missile = launch->first, .ago = ago}, *launch->second, impact);
    }
    for (const sim::Blast& blast : then->blasts) {
      const sim::Origin& origin = blast.origin;
      if (!blast.area || !is_a_heros_skill(origin) || origin.skill(rules).areas[*blast.area].for_allies)
        continue;
      // Of an area that strikes again and again, only the latest pulse.
      const bool has_later = std::ranges::any_of(shots, [&](const Shot& shot) {
        return shot.blast && shot.blast->area == blast.area && view::is_same_cast(shot.origin, origin, rules);
      });
      if (!has_later) add({.origin = origin, .blast = blast, .ago = ago}, *then, std::nullopt);
    }
  }
  return shots;
}

}  // namespace forestep::debug
