#include "client/view/battle_view.hpp"

#include "client/view/adapters.hpp"
#include "client/view/figures.hpp"
#include "shared/sim/vision.hpp"

namespace forestep::view {
namespace {

bool is_known_to(Viewpoint viewer, const sim::Event& event, const sim::Unit& unit, const sim::Rules& rules) {
  switch (event.kind) {
    case sim::EventKind::gold:
    case sim::EventKind::purchase: return unit.id == sim::hero_id(viewer.seat);
    case sim::EventKind::ping:
    case sim::EventKind::surrender: return viewer.fog == sim::Team::neutral || unit.team == viewer.fog;
    case sim::EventKind::death:
      // These are announced to all.
      if (unit.kind == sim::Kind::hero || sim::rules_of(unit, rules).empowers > Ticks{0}) return true;
      break;
    default: break;
  }
  return unit.is_seen_by(viewer.fog);
}

std::optional<scene::EffectKind> effect_of(const SeenEvent& seen) {
  switch (seen.event.kind) {
    case sim::EventKind::heal: return scene::EffectKind::heal;
    case sim::EventKind::shield: return scene::EffectKind::shield;
    case sim::EventKind::strike: return scene::EffectKind::hit;
    case sim::EventKind::level_up: return scene::EffectKind::level_up;
    case sim::EventKind::gold: return scene::EffectKind::gold;
    case sim::EventKind::death:
      return sim::is_structure(seen.kind) ? scene::EffectKind::collapse : scene::EffectKind::death;
    default: return std::nullopt;
  }
}

/// From the start to the end of a match that is over.
std::vector<GoldSample> gold_over_time(const sim::World& world) {
  std::vector<GoldSample> samples(1);
  for (const sim::TeamGold& gold : world.gold_history) {
    const Ticks time = samples.back().time + sim::gold_sample_interval;
    if (time < world.ended_at) samples.push_back({time, gold.earned});
  }
  GoldSample& last = samples.emplace_back(GoldSample{world.ended_at});
  for (const sim::Hero& hero : world.heroes) last.earned[index_of(hero.team)] += hero.score.gold_earned;
  return samples;
}

}  // namespace

void BattleView::frame_ran(const sim::World& world, const sim::FrameReport& report) {
  for (const sim::Event& event : report.events) {
    const sim::Unit& unit = *world.find(event.unit);
    if (!is_known_to(viewpoint_, event, unit, rules_)) continue;
    pending_.push_back(
        {world.now(), SeenEvent{event, {to_glm(event.position), 0}, unit.kind, unit.team, unit.type}});
  }
  watch_camps(world);
  // What happened long ago, while the client was catching up, is not worth showing.
  while (pending_.size() > max_pending ||
         (!pending_.empty() && world.now() - pending_.front().time > std::chrono::seconds{2}))
    pending_.pop_front();
}

void BattleView::watch_camps(const sim::World& world) {
  for (std::size_t index = 0; index < world.camps_return_at.size(); ++index) {
    const sim::Camp& camp = rules_.battle.camps[index];
    if (world.camps_return_at[index] != world.now() + camp.respawn) continue;
    for (const sim::Team team : {sim::Team::blue, sim::Team::orange}) {
      if (sim::sees_place(team, camp.position, world, rules_))
        camps_seen_cleared_[index][index_of(team)] = world.camps_return_at[index];
    }
  }
}

void BattleView::draw(Picture& picture, const sim::World& world) {
  for (; !pending_.empty() && pending_.front().time <= picture.shown_time; pending_.pop_front())
    show(pending_.front().seen, picture);
  if (rules_.team_size == 0) return;
  picture.match = match_of(world);
  if (viewpoint_.fog != sim::Team::neutral) add_sight(picture);
}

void BattleView::show(SeenEvent seen, Picture& picture) const {
  const sim::Event& event = seen.event;
  const scene::Figure* figure = picture.figure_of(event.unit);
  const bool has_own_place = event.kind == sim::EventKind::gold || event.kind == sim::EventKind::ping;
  if (!has_own_place) seen.position = figure != nullptr ? figure->position : glm::vec3(0);
  picture.events.push_back(seen);

  const std::optional<scene::EffectKind> kind = effect_of(seen);
  if (!kind || figure == nullptr) return;
  if (*kind == scene::EffectKind::hit) {
    const sim::Team striker = seen.team == sim::Team::neutral ? seen.team : sim::opponent_of(seen.team);
    picture.effects.push_back({*kind, point_on(*figure, scene::chest_offset), colour_of(event.by, striker), 0,
                               static_cast<scene::Look>(event.detail)});
  } else {
    picture.effects.push_back({*kind, seen.position, figure->colour});
  }
}

void BattleView::add_sight(Picture& picture) const {
  const auto add = [&](sim::UnitId id, const Vitals& vitals, const scene::Figure& figure) {
    if (vitals.team != viewpoint_.fog || vitals.dead) return;
    picture.sight.push_back({figure.position, to_float(sim::rules_of(id, vitals.type, rules_).sight)});
  };
  add(sim::hero_id(viewpoint_.seat), picture.own.vitals, picture.own.active().figure);
  for (const UnitPicture& unit : picture.units) {
    if (unit.vitals) add(unit.id, *unit.vitals, unit.active.figure);
  }
}

MatchPicture BattleView::match_of(const sim::World& world) const {
  const sim::Hero& own = world.heroes[index_of(viewpoint_.seat)];
  MatchPicture match{own,
                     {},
                     world.winner ? world.ended_at : world.now(),
                     sim::surrender_vote(own.team, world),
                     world.winner,
                     world.surrendered};
  const auto seconds_until = [&](Ticks time) {
    return presentation::in_seconds(std::max(time - world.now(), Ticks{0}));
  };
  for (const sim::Hero& hero : world.heroes) {
    match.standings.push_back({hero.team, hero.type, hero.level, hero.score, hero.items,
                               seconds_until(hero.mover.dead_until), seconds_until(hero.empowered_until),
                               hero.bot_level > 0, hero.presence});
  }
  for (std::size_t index = 0; index < world.camps_return_at.size(); ++index) {
    const sim::Camp& camp = rules_.battle.camps[index];
    const Ticks returns_at = world.camps_return_at[index];
    // All know when a camp first appears, and all hear of the large monster's death.
    const bool is_large = std::ranges::any_of(
        camp.types, [&](std::uint8_t type) { return rules_.creatures[type].empowers > Ticks{0}; });
    const bool is_known = is_large || returns_at == camp.first || viewpoint_.fog == sim::Team::neutral ||
                          returns_at == camps_seen_cleared_[index][index_of(viewpoint_.fog)];
    if (returns_at != sim::never && is_known)
      match.camps.push_back({index, seconds_until(returns_at), is_large});
  }
  if (world.winner && rules_.has(sim::Change::statuses)) match.gold = gold_over_time(world);
  return match;
}

}  // namespace forestep::view
