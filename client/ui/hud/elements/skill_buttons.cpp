#include <fmt/format.h>
#include <algorithm>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

std::optional<int> draw_skill_buttons(const Canvas& canvas, glm::vec2 bottom_right, float radius,
                                      const HudState& state) {
  const float pitch = radius * 2.3F;
  glm::vec2 centre = bottom_right - glm::vec2(radius + 2 * pitch, radius + 22);
  std::optional<int> clicked;
  for (int slot = 0; slot < protocol::skill_slots; ++slot, centre.x += pitch) {
    const sim::SkillRules& skill = state.hero.skills[slot];
    const float left_s = state.picture.own.cooldown_left_s[slot];
    const bool is_ready = left_s <= 0;
    if (canvas.take_mouse(fmt::format("skill {}", slot).c_str(), square_around(centre, radius)).began)
      clicked = slot + 1;
    const auto action = static_cast<platform::Action>(static_cast<int>(platform::Action::cast_1) + slot);
    canvas.touch_zone(square_around(centre, pitch / 2), platform::TouchZone::Kind::aimed_button, action);
    canvas.disc(centre, radius, faded(palette::panel, 0.9F));
    const Icon icon = skill.missile ? Icon::comet : (skill.dash > Fixed{} ? Icon::chevrons : Icon::stake);
    draw_icon(canvas, icon, centre, radius * 0.5F, faded(palette::text, is_ready ? 1 : 0.15F));
    const float share =
        is_ready ? 1 : 1 - left_s / std::max(left_s, presentation::in_seconds(skill.cooldown));
    canvas.ring(centre, radius, is_ready ? palette::accent : palette::warning, 2.5F, share);
    if (!is_ready)
      canvas.text(centre, fmt::format("{:.1f}", left_s), palette::text, Font::bold, Align::centre);
    canvas.key_cap(centre - radius * 0.72F, state.key_labels(action));
    canvas.tag(centre + glm::vec2(0, radius + 13),
               canvas.fitted(skill.name, Font::small, std::max(pitch, 60.0F)), palette::text);
  }
  return clicked;
}

}  // namespace forestep::ui
