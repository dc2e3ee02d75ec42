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
    canvas.disc(centre + glm::vec2((place - 1.1F) * 24, 0), 5 + 2.5F * place,
                faded(is_failure ? palette::bad : palette::accent, beat * (0.5F + place / 4)));
  }
}

}  // namespace

void draw_notice(const Canvas& canvas, const Notice& notice) {
  canvas.box(canvas.bounds(), with_opacity(palette::panel, 1));
  canvas.shaded_box(canvas.bounds(), palette::accent, {0, 0, 0.12F, 0.12F});

  const float width = std::min(canvas.size().x - 6 * sizes::margin, 520.0F);
  const float middle = canvas.size().x / 2;
  float y = canvas.size().y * 0.3F;
  const auto paragraph = [&](std::string_view words, Colour colour, Font font, float space_after) {
    const glm::vec2 size = canvas.measure(words, font, width);
    canvas.paragraph({middle - size.x / 2, y}, words, colour, font, width);
    y += size.y + space_after;
  };
  draw_emblem(canvas, {middle, y - 22}, notice.is_failure);
  paragraph("F O R E S T E P", palette::muted, Font::bold, 28);
  paragraph(notice.heading, notice.is_failure ? palette::bad : palette::text, Font::title, 14);
  if (notice.progress) {
    const Rect track{{middle - 0.4F * width, y}, {0.8F * width, 10}};
    canvas.box(track, palette::tile, 5);
    canvas.box({track.corner, track.size * glm::vec2(std::clamp(*notice.progress, 0.03F, 1.0F), 1)},
               palette::accent, 5);
    y += 26;
  }
  for (const std::string& line : notice.lines) paragraph(line, palette::text, Font::regular, 6);
  y += 22;
  paragraph(notice.footer, palette::muted, Font::small, 0);
}

void draw_banner(const Canvas& canvas, const Notice& notice) {
  constexpr float padding = 12;
  const float width = std::min(canvas.size().x - 6 * sizes::margin, 600.0F);
  std::string words;
  for (const std::string& line : notice.lines) words += line + '\n';
  words += notice.footer;
  const Rect plate{{(canvas.size().x - width) / 2 - padding, canvas.size().y * 0.16F},
                   glm::vec2(width, 26 + canvas.measure(words, Font::regular, width).y) + 2 * padding};
  canvas.panel(plate);
  Rect room = plate.inset(padding);
  canvas.paragraph(room.take_top(26, 0).corner, notice.heading,
                   notice.is_failure ? palette::bad : palette::text, Font::large, width);
  canvas.paragraph(room.corner, words, palette::text, Font::regular, width);
}

}  // namespace forestep::ui
