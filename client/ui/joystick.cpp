#include "client/ui/joystick.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace forestep::ui {

glm::vec2 draw_joystick(const Canvas& canvas, glm::vec2 centre, float radius, glm::vec2 stick) {
  const float knob_radius = radius * 0.38F;
  const glm::vec2 reach = glm::vec2(1, -1) * (radius - knob_radius);
  const bool is_dragged =
      hot_spot("joystick", {centre - radius, glm::vec2(2 * radius)}).is_held && ImGui::IsMousePosValid();
  glm::vec2 tilt = is_dragged ? (to_glm(ImGui::GetMousePos()) - centre) / reach : glm::vec2(0);
  tilt /= std::max(1.0F, glm::length(tilt));

  ImDrawList& shapes = canvas.shapes;
  shapes.AddCircleFilled(to_imgui(centre), radius, packed(palette::panel, 0.6F), 48);
  shapes.AddCircle(to_imgui(centre), radius, packed(palette::text, 0.35F), 48, 1.5F * canvas.scale);
  for (const glm::vec2 way : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)}) {
    const glm::vec2 base = centre + way * radius * 0.72F;
    const glm::vec2 wing = glm::vec2(way.y, -way.x) * radius * 0.11F;
    shapes.AddTriangleFilled(to_imgui(base + wing), to_imgui(base + way * radius * 0.13F),
                             to_imgui(base - wing), packed(palette::text, 0.4F));
  }
  const glm::vec2 shown = is_dragged ? tilt : stick;
  const ImVec2 knob = to_imgui(centre + shown * reach);
  shapes.AddCircleFilled(knob, knob_radius,
                         packed(shown == glm::vec2(0) ? palette::muted : palette::accent, 0.9F), 32);
  shapes.AddCircle(knob, knob_radius, packed(palette::text, 0.8F), 32, 1.5F * canvas.scale);
  return tilt;
}

}  // namespace forestep::ui
