#include "client/ui/canvas.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <vector>

namespace forestep::ui {

Canvas::Canvas(const platform::Gui& on, Rect view)
    : gui(on), area(view), scale(on.scale()), margin(8 * scale), shapes(*ImGui::GetBackgroundDrawList()) {
  shapes.PushClipRect(to_imgui(area.corner), to_imgui(area.end()));
}

Canvas::~Canvas() {
  shapes.PopClipRect();
}

glm::vec2 Canvas::measure(std::string_view words, Font font, float wrap_width) const {
  gui.need_glyphs(words);
  const platform::FontScope scope(gui, font);
  return to_glm(ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, wrap_width));
}

void Canvas::text(glm::vec2 corner, std::string_view words, ImU32 colour, Font font, float wrap_width) const {
  if (words.empty()) return;
  gui.need_glyphs(words);
  const platform::FontScope scope(gui, font);
  shapes.AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(glm::round(corner)), colour, words.data(),
                 words.data() + words.size(), wrap_width);
}

void Canvas::centred_text(glm::vec2 centre, std::string_view words, ImU32 colour, Font font) const {
  text(centre - measure(words, font) / 2.0F, words, colour, font);
}

void Canvas::plate(Rect rect, float opacity) const {
  shapes.AddRectFilled(to_imgui(glm::round(rect.corner)), to_imgui(glm::round(rect.end())),
                       packed(palette::panel, 0.88F * opacity), 6 * scale);
}

void Canvas::tag(glm::vec2 centre, std::string_view words, ImVec4 colour) const {
  const glm::vec2 size = measure(words, Font::small) + glm::vec2(12, 4) * scale;
  plate({centre - size / 2.0F, size}, 0.85F * colour.w);
  centred_text(centre, words, packed(colour), Font::small);
}

glm::vec2 Canvas::key_cap_size(std::string_view key) const {
  return {std::max(measure(key, Font::small).x + 8 * scale, 18 * scale), 18 * scale};
}

void Canvas::key_cap(glm::vec2 centre, std::string_view key) const {
  const glm::vec2 half = key_cap_size(key) / 2.0F;
  shapes.AddRectFilled(to_imgui(glm::round(centre - half)), to_imgui(glm::round(centre + half)),
                       IM_COL32(66, 76, 97, 255), 4 * scale);
  centred_text(centre, key, packed(palette::text), Font::small);
}

float Canvas::chips_at_top(std::span<const Chip> chips) const {
  return draw_chips(chips, false);
}

float Canvas::chips_at_bottom(std::span<const Chip> chips) const {
  return draw_chips(chips, true);
}

float Canvas::draw_chips(std::span<const Chip> chips, bool at_bottom) const {
  const float height = 24 * scale;
  const float gap = 4 * scale;
  const auto text_inset = [&](const Chip& chip) {
    return chip.key.empty() ? 2 * gap : key_cap_size(chip.key).x + 2 * gap;
  };

  std::vector<std::vector<Rect>> rows;
  for (const Chip& chip : chips) {
    const float width = text_inset(chip) + measure(chip.text, Font::small).x + 2 * gap;
    if (rows.empty() || rows.back().back().end().x + gap + width > area.size.x - 2 * margin)
      rows.emplace_back();
    rows.back().push_back({{rows.back().empty() ? 0 : rows.back().back().end().x + gap, 0}, {width, height}});
  }

  const float all_rows = static_cast<float>(rows.size()) * (height + gap) - gap;
  const float top = at_bottom ? area.end().y - margin - all_rows : area.corner.y + margin;
  float y = top;
  auto chip = chips.begin();
  for (const std::vector<Rect>& row : rows) {
    const float x = area.corner.x + (at_bottom ? (area.size.x - row.back().end().x) / 2 : margin);
    for (Rect rect : row) {
      rect.corner += glm::vec2(x, y);
      plate(rect);
      if (!chip->key.empty()) {
        key_cap({rect.corner.x + 3 * scale + key_cap_size(chip->key).x / 2, rect.centre().y}, chip->key);
      }
      text(rect.corner + glm::vec2(text_inset(*chip), (height - measure(chip->text, Font::small).y) / 2),
           chip->text, packed(chip->colour), Font::small);
      ++chip;
    }
    y += height + gap;
  }
  return at_bottom ? top : top + all_rows;
}

Press hot_spot(const char* id, Rect rect) {
  ImGui::SetNextWindowPos(to_imgui(rect.corner));
  ImGui::SetNextWindowSize(to_imgui(rect.size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::InvisibleButton("spot", to_imgui(glm::max(rect.size, 1.0F)));
  const Press press{ImGui::IsItemActivated(), ImGui::IsItemActive()};
  ImGui::End();
  ImGui::PopStyleVar();
  return press;
}

}  // namespace forestep::ui
