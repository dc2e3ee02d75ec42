#include "client/ui/hud/elements/joystick.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

namespace forestep::ui {

namespace {

constexpr float knob_share = 0.38F;

glm::vec2 knob_reach(float radius) {
  return glm::vec2(1, -1) * radius * (1 - knob_share);
}

void draw_stick(const Canvas& canvas, glm::vec2 centre, float radius, glm::vec2 shown) {
  const float knob_radius = radius * knob_share;
  canvas.disc(centre, radius, faded(palette::panel, 0.6F));
  canvas.ring(centre, radius, faded(palette::text, 0.35F), 1.5F);
  for (const glm::vec2 way : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)}) {
    const glm::vec2 base = centre + way * radius * 0.72F;
    const glm::vec2 wing = glm::vec2(way.y, -way.x) * radius * 0.11F;
    canvas.polygon(std::array{base + wing, base + way * radius * 0.13F, base - wing},
                   faded(palette::text, 0.4F));
  }
  const glm::vec2 knob = centre + shown * knob_reach(radius);
  canvas.disc(knob, knob_radius, faded(shown == glm::vec2(0) ? palette::muted : palette::accent, 0.9F));
  canvas.ring(knob, knob_radius, faded(palette::text, 0.8F), 1.5F);
}

}  // namespace

glm::vec2 draw_joystick(const Canvas& canvas, glm::vec2 centre, float radius, glm::vec2 stick) {
  const bool is_dragged =
      canvas.take_mouse("joystick", square_around(centre, radius)).is_held && ImGui::IsMousePosValid();
  glm::vec2 tilt = is_dragged ? (canvas.mouse() - centre) / knob_reach(radius) : glm::vec2(0);
  tilt /= std::max(1.0F, glm::length(tilt));
  draw_stick(canvas, centre, radius, is_dragged ? tilt : stick);
  return tilt;
}

void draw_thumb_controls(const Canvas& canvas, glm::vec2 rest) {
  using platform::Fingers;
  using Kind = platform::TouchZone::Kind;
  const glm::vec2 size = canvas.size();
  canvas.touch_zone({{0, size.y * 0.3F}, size * glm::vec2(0.45F, 0.7F)}, Kind::stick);
  const Fingers::Drag* const thumb = canvas.gui.fingers.held(Kind::stick);
  draw_stick(canvas, thumb != nullptr ? canvas.from_window(thumb->from) : rest,
             Fingers::stick_radius / canvas.unit, thumb != nullptr ? thumb->tilt() : glm::vec2(0));

  const Fingers::Drag* const aim = canvas.gui.fingers.held(Kind::aimed_button);
  if (aim == nullptr || aim->tilt() == glm::vec2(0)) return;
  const glm::vec2 centre = canvas.from_window(aim->from);
  const Colour colour = aim->cancels() ? palette::bad : palette::accent;
  canvas.disc(centre, Fingers::aim_radius / canvas.unit, faded(colour, 0.2F));
  canvas.ring(centre, Fingers::cancel_radius / canvas.unit,
              faded(palette::bad, aim->cancels() ? 0.9F : 0.35F), 2);
  canvas.disc(canvas.from_window(aim->to), 18 / canvas.unit, faded(colour, 0.8F));
  if (aim->cancels()) canvas.tag(canvas.from_window(aim->to - glm::vec2(0, 40)), "Cancel", palette::bad);
}

}  // namespace forestep::ui
