#include "client/ui/skill_buttons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "client/platform/bindings.hpp"
#include "shared/core/text.hpp"

namespace forestep::ui {
namespace {

/// A comet for a missile, chevrons for a dash, and a stake in the ground for the rest.
void draw_skill_icon(ImDrawList& shapes, const sim::SkillRules& skill, glm::vec2 centre, float size,
                     ImU32 colour) {
  const auto at = [&](float x, float y) { return to_imgui(centre + glm::vec2(x, y) * size); };
  const auto stroke = [&](std::initializer_list<ImVec2> points) {
    for (const ImVec2 point : points) shapes.PathLineTo(point);
    shapes.PathStroke(colour, 0, size * 0.22F);
  };
  if (skill.missile) {
    shapes.AddCircleFilled(at(0.4F, -0.4F), size * 0.45F, colour, 20);
    stroke({at(-0.1F, 0.1F), at(-0.85F, 0.85F)});
    stroke({at(-0.3F, -0.35F), at(-0.8F, 0.15F)});
    stroke({at(0.35F, 0.3F), at(-0.15F, 0.8F)});
  } else if (skill.dash > Fixed{}) {
    for (const float x : {-0.85F, -0.3F, 0.25F}) stroke({at(x, -0.65F), at(x + 0.6F, 0), at(x, 0.65F)});
  } else {
    stroke({at(0, -0.9F), at(0, 0.25F)});
    stroke({at(-0.5F, -0.2F), at(0, 0.3F), at(0.5F, -0.2F)});
    stroke({at(-0.85F, 0.7F), at(0.85F, 0.7F)});
  }
}

}  // namespace

std::optional<int> draw_skill_buttons(const Canvas& canvas, glm::vec2 bottom_right, float radius,
                                      const sim::UnitRules& hero, const view::OwnHeroPicture& own,
                                      const Glyphs& glyphs) {
  constexpr float turn = 2 * std::numbers::pi_v<float>;
  constexpr std::size_t max_name_bytes = 12;
  ImDrawList& shapes = canvas.shapes;
  const float pitch = radius * 2.3F;
  glm::vec2 centre = bottom_right - glm::vec2(radius + 2 * pitch, radius + 22 * canvas.scale);
  std::optional<int> clicked;
  for (std::size_t slot = 0; slot < protocol::skill_slots; ++slot, centre.x += pitch) {
    const sim::SkillRules& skill = hero.skills[slot];
    const float left_s = own.cooldown_left_s[slot];
    const int number = static_cast<int>(slot) + 1;
    if (hot_spot(fmt::format("skill {}", number).c_str(), {centre - radius, glm::vec2(2 * radius)}).began)
      clicked = number;
    const bool is_ready = left_s <= 0;
    shapes.AddCircleFilled(to_imgui(centre), radius, packed(palette::panel, 0.9F), 48);
    draw_skill_icon(shapes, skill, centre, radius * 0.5F, packed(palette::text, is_ready ? 1 : 0.15F));

    const float share =
        is_ready ? 1 : 1 - left_s / std::max(left_s, presentation::in_seconds(skill.cooldown));
    shapes.PathArcTo(to_imgui(centre), radius, -turn / 4, (share - 0.25F) * turn, 48);
    shapes.PathStroke(packed(is_ready ? palette::accent : palette::warning), 0, 2.5F * canvas.scale);
    if (!is_ready)
      canvas.centred_text(centre, fmt::format("{:.1f}", left_s), packed(palette::text), Font::bold);

    const std::string key =
        glyphs(static_cast<platform::Command>(static_cast<std::size_t>(platform::Command::cast_1) + slot));
    if (!key.empty()) canvas.key_cap(centre - radius * 0.72F, key);
    canvas.tag(centre + glm::vec2(0, radius + 13 * canvas.scale), printable(skill.name, max_name_bytes),
               palette::text);
  }
  return clicked;
}

}  // namespace forestep::ui
