#include <glm/geometric.hpp>

#include "client/ui/hud/elements/elements.hpp"
#include "client/view/adapters.hpp"

namespace forestep::ui {

void add_tower_ranges(const MatchState& state, scene::Scene& scene) {
  constexpr float warning_m = 4;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || !sim::is_structure(unit.vitals->kind) || unit.vitals->dead ||
        unit.vitals->team == state.team())
      continue;
    const Fixed range = state.rules.creatures[unit.vitals->type].skills[protocol::attack_slot].range;
    const float reach_m = view::to_float(range) + state.picture.own.vitals.radius;
    const float outside_m = glm::distance(state.position(), glm::vec2(unit.active.figure.position)) - reach_m;
    if (range == Fixed{} || outside_m > warning_m || state.picture.own.vitals.dead) continue;
    const glm::vec4 colour =
        outside_m > 0 ? glm::vec4(1, 0.75F, 0.25F, 1 - outside_m / warning_m) : glm::vec4(1, 0.2F, 0.15F, 1);
    scene.aims.push_back({scene::AimShape::ring, unit.active.figure.position, colour, reach_m});
  }
}

}  // namespace forestep::ui
