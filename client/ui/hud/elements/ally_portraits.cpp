

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

float draw_ally_portraits(const Canvas& canvas, const MatchState& state, glm::vec2 corner) {
  glm::vec2 face = corner + glm::vec2(18, 22);
  float bottom = corner.y;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.seat || !unit.vitals || unit.vitals->team != state.team()) continue;
    const view::Vitals& vitals = *unit.vitals;
    draw_portrait(canvas, state.rules.heroes[vitals.type], face, 16,
                  vitals.dead ? palette::muted : team_colour(vitals.team));
    canvas.bar({face + glm::vec2(-16, 19), {32, 4}}, health_share(vitals), palette::own);
    if (vitals.dead)
      draw_respawn_timer(canvas, face, 16, state.match().standings[index_of(*unit.seat)].respawns_in_s);
    face.x += 39;
    bottom = face.y + 24;
  }
  return bottom;
}

}  // namespace forestep::ui
