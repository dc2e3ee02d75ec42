#include "client/ui/hud/elements/joystick.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

namespace forestep::ui {

glm::vec2 draw_joystick(const Canvas& canvas, glm::vec2 centre, float radius, glm::vec2 stick) {
  const float knob_radius = radius * 0.38F;
  const glm::vec2 reach = glm::vec2(1, -1) * (radius - knob_radius);
  const bool is_dragged =
      canvas.take_mouse("joystick", square_around(centre, radius)).is_held && ImGui::IsMousePosValid();
  glm::vec2 tilt = is_dragged ? (canvas.mouse() - centre) / reach : glm::vec2(0);
  tilt /= std::max(1.0F, glm::length(tilt));

  canvas.disc(centre, radius, faded(palette::panel, 0.6F));
  canvas.ring(centre, radius, faded(palette::text, 0.35F), 1.5F);
  for (const glm::vec2 way : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)}) {
    const glm::vec2 base = centre + way * radius * 0.72F;
    const glm::vec2 wing = glm::vec2(way.y, -way.x) * radius * 0.11F;
    canvas.polygon(std::array{base + wing, base + way * radius * 0.13F, base - wing},
                   faded(palette::text, 0.4F));
  }
  const glm::vec2 shown = is_dragged ? tilt : stick;
  const glm::vec2 knob = centre + shown * reach;
  canvas.disc(knob, knob_radius, faded(shown == glm::vec2(0) ? palette::muted : palette::accent, 0.9F));
  canvas.ring(knob, knob_radius, faded(palette::text, 0.8F), 1.5F);
  return tilt;
}

}  // namespace forestep::ui
