#include "client/ui/notice.hpp"

#include <algorithm>
#include <cmath>

namespace forestep::ui {
namespace {

/// The method in three dots: the hero, a step ahead of where it has been confirmed.
void draw_emblem(const Canvas& canvas, glm::vec2 centre, bool is_failure) {
  for (int step = 0; step < 3; ++step) {
    const auto place = static_cast<float>(step);
    const float beat =
        is_failure ? 1 : 0.7F + 0.3F * static_cast<float>(std::sin(ImGui::GetTime() * 5 - step));
    canvas.shapes.AddCircleFilled(
        to_imgui(centre + glm::vec2((place - 1.1F) * 24 * canvas.scale, 0)),
        (5 + 2.5F * place) * canvas.scale,
        packed(is_failure ? palette::bad : palette::accent, beat * (0.5F + place / 4)), 24);
  }
}

}  // namespace

void draw_notice(const Canvas& canvas, const Notice& notice) {
  constexpr ImU32 night = IM_COL32(13, 17, 28, 255);
  constexpr ImU32 dusk = IM_COL32(26, 46, 62, 255);
  const Rect& area = canvas.area;
  canvas.shapes.AddRectFilledMultiColor(to_imgui(area.corner), to_imgui(area.end()), night, night, dusk,
                                        dusk);

  const float width = std::min(area.size.x - 6 * canvas.margin, 520 * canvas.scale);
  float y = area.corner.y + area.size.y * 0.3F;
  const auto paragraph = [&](std::string_view words, ImVec4 colour, Font font, float space_after) {
    const glm::vec2 size = canvas.measure(words, font, width);
    canvas.text({area.centre().x - size.x / 2, y}, words, packed(colour), font, width);
    y += size.y + space_after * canvas.scale;
  };
  draw_emblem(canvas, {area.centre().x, y - 22 * canvas.scale}, notice.is_failure);
  paragraph("F O R E S T E P", palette::muted, Font::bold, 28);
  paragraph(notice.heading, notice.is_failure ? palette::bad : palette::text, Font::title, 14);
  if (notice.progress) {
    const glm::vec2 corner{area.centre().x - 0.4F * width, y};
    const auto bar = [&](float share, ImU32 colour) {
      canvas.shapes.AddRectFilled(to_imgui(corner),
                                  to_imgui(corner + glm::vec2(0.8F * width * share, 10 * canvas.scale)),
                                  colour, 5 * canvas.scale);
    };
    bar(1, packed(palette::muted, 0.3F));
    bar(std::clamp(*notice.progress, 0.03F, 1.0F), packed(palette::accent));
    y += 26 * canvas.scale;
  }
  for (const std::string& line : notice.lines) paragraph(line, palette::text, Font::regular, 6);
  y += 22 * canvas.scale;
  paragraph(notice.footer, palette::muted, Font::small, 0);
}

}  // namespace forestep::ui
