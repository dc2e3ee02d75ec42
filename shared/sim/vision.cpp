#include "shared/sim/vision.hpp"
#include "shared/sim/statuses.hpp"

#include <algorithm>

namespace forestep::sim {
namespace {

/// Brush hides nobody from an enemy this near, or for this long after an attack or a skill.
constexpr Fixed brush_sight = metres(2);
constexpr Ticks reveal_time = std::chrono::seconds{1};

bool may_have_moved(const Unit& unit, const World& world) {
  return unit.kind == Kind::hero || unit.moved_at == world.now();
}

/// Where patches overlap, the first counts.
void note_who_is_in_brush(FrameEnd& end) {
  World& world = end.world;
  for_each_living(world, [&](Unit& unit) {
    if (may_have_moved(unit, world)) unit.brush = 0;
  });
  const std::vector<Shape>& brush = end.rules.battle.brush;
  for (std::size_t index = 0; index < brush.size(); ++index) {
    const Shape& patch = brush[index];
    const Vec2 half = (patch.b - patch.a).scaled(1, 2);
    const Fixed reach = std::max({half.x, -half.x, half.y, -half.y}) + patch.radius + millimetres(1);
    end.grid().for_each_near(patch.a + half, reach, [&](const UnitGrid::Entry& entry) {
      const Unit& unit = *entry.unit;
      if (may_touch(patch, entry.position, entry.position, {}) && unit.brush == 0 &&
          may_have_moved(unit, world) && gap_to(patch, entry.position).distance < Fixed{}) {
        world.find(unit.id)->brush = static_cast<std::uint8_t>(index + 1);
      }
    });
  }
}

bool is_watched(Team team, Vec2 place, std::uint8_t brush, const FrameEnd& end) {
  const Fixed reach = std::max(end.grid().longest_sight(), brush_sight);
  return end.grid().any_near(place, reach, [&](const UnitGrid::Entry& watcher) {
    if (watcher.team != team) return false;
    const bool is_screened = brush != 0 && watcher.unit->brush != brush;
    return is_within(watcher.position, place, is_screened ? brush_sight : watcher.sight);
  });
}

}  // namespace

void update_vision(FrameEnd& end) {
  World& world = end.world;
  note_who_is_in_brush(end);
  const auto look_at = [&](Unit& unit) {
    const Ticks released = unit.mover.cast.releases_at;
    const bool gave_itself_away =
        released > Ticks{0} && world.now() < std::max(released, unit.mover.cast.locks_until) + reveal_time;
    constexpr std::uint8_t brush_of_its_own = 255;
    const std::uint8_t cover =
        is_in_condition(unit.mover, Condition::hidden, end.rules) ? brush_of_its_own : unit.brush;
    for (const Team team : {Team::blue, Team::orange}) {
      unit.seen_by[index_of(team)] = unit.team == team || is_structure(unit.kind) ||
                                     is_watched(team, unit.position(), gave_itself_away ? 0 : cover, end);
    }
  };
  std::ranges::for_each(world.heroes, look_at);
  std::ranges::for_each(world.creatures, look_at);
}

void update_vision(World& world, const Rules& rules) {
  FrameReport unused;
  FrameEnd end{world, rules, unused};
  end.grid().fill(world, rules);
  update_vision(end);
}

bool sees_place(Team team, Vec2 place, const World& world, const Rules& rules) {
  const auto sees = [&](const Unit& watcher) {
    return watcher.team == team && !watcher.dead &&
           is_within(watcher.position(), place, rules_of(watcher, rules).sight);
  };
  return team == Team::neutral || std::ranges::any_of(world.heroes, sees) ||
         std::ranges::any_of(world.creatures, sees);
}

}  // namespace forestep::sim
