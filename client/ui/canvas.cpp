#include "client/ui/canvas.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numbers>
#include <vector>

#include "shared/core/text.hpp"

namespace forestep::ui {
namespace {

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;
constexpr float key_cap_gap = 5;

float left_of(float x, float width, Align align) {
  return x - width * static_cast<float>(align) / 2;
}

}  // namespace

Canvas::Canvas(const platform::Gui& on, Rect points, glm::vec2 least_size)
    : gui(on),
      area(points),
      unit(
          std::max(0.1F, std::min({on.scale(), points.size.x / least_size.x, points.size.y / least_size.y}))),
      shapes(*ImGui::GetBackgroundDrawList()) {
  shapes.PushClipRect(to_imgui(area.corner), to_imgui(area.end()));
}

std::optional<glm::vec2> Canvas::project(const render::Camera& camera, glm::vec3 world) const {
  constexpr float margin = 60;
  const std::optional<glm::vec2> place = camera.project(world);
  if (!place) return std::nullopt;
  const glm::vec2 at = glm::round(*place) / unit;
  return at == glm::clamp(at, glm::vec2(-margin), size() + margin) ? std::optional(at) : std::nullopt;
}

void Canvas::box(Rect rect, Colour colour, float rounding) const {
  if (rect.size.x > 0)
    shapes.AddRectFilled(point(rect.corner), point(rect.end()), packed(colour), rounding * unit);
}

void Canvas::shaded_box(Rect rect, Colour colour, glm::vec4 opacities) const {
  shapes.AddRectFilledMultiColor(point(rect.corner), point(rect.end()), packed(colour, opacities[0]),
                                 packed(colour, opacities[1]), packed(colour, opacities[2]),
                                 packed(colour, opacities[3]));
}

void Canvas::frame(Rect rect, Colour colour, float rounding, float width) const {
  shapes.AddRect(point(rect.corner), point(rect.end()), packed(colour), rounding * unit, 0, width * unit);
}

void Canvas::disc(glm::vec2 centre, float radius, Colour colour) const {
  shapes.AddCircleFilled(point(centre), radius * unit, packed(colour));
}

void Canvas::ring(glm::vec2 centre, float radius, Colour colour, float width, float share) const {
  if (share >= 1) return shapes.AddCircle(point(centre), radius * unit, packed(colour), 0, width * unit);
  if (share <= 0) return;
  shapes.PathArcTo(point(centre), radius * unit, -whole_turn / 4, (share - 0.25F) * whole_turn, 32);
  shapes.PathStroke(packed(colour), 0, width * unit);
}

void Canvas::sweep(glm::vec2 centre, float radius, Colour colour, float share) const {
  // In halves, each of which is convex.
  for (const float end : {1.0F, 0.5F}) {
    const float start = std::max(1 - share, end - 0.5F);
    if (start >= end) continue;
    shapes.PathLineTo(point(centre));
    shapes.PathArcTo(point(centre), radius * unit, (start - 0.25F) * whole_turn, (end - 0.25F) * whole_turn,
                     16);
    shapes.PathFillConvex(packed(colour));
  }
}

void Canvas::line(std::span<const glm::vec2> points, Colour colour, float width) const {
  for (const glm::vec2 at : points) shapes.PathLineTo(point(at));
  shapes.PathStroke(packed(colour), 0, width * unit);
}

void Canvas::polygon(std::span<const glm::vec2> clockwise, Colour colour) const {
  for (const glm::vec2 at : clockwise) shapes.PathLineTo(point(at));
  shapes.PathFillConvex(packed(colour));
}

glm::vec2 Canvas::measure(std::string_view words, Font font, float wrap_width) const {
  gui.need_glyphs(words);
  const platform::FontScope scope(gui, font);
  return to_glm(ImGui::CalcTextSize(words.data(), words.data() + words.size(), false,
                                    wrap_width * gui.scale())) /
         gui.scale();
}

void Canvas::paragraph(glm::vec2 corner, std::string_view words, Colour colour, Font font,
                       float wrap_width) const {
  if (words.empty()) return;
  gui.need_glyphs(words);
  const platform::FontScope scope(gui, font);
  const glm::vec2 at = glm::round(to_glm(point(corner)));
  const auto draw = [&](glm::vec2 place, ImU32 packed_colour) {
    shapes.AddText(ImGui::GetFont(), ImGui::GetFontSize() * unit / gui.scale(), to_imgui(place),
                   packed_colour, words.data(), words.data() + words.size(), wrap_width * unit);
  };
  draw(at + (font == Font::logo ? glm::vec2(0, 4) : glm::vec2(1)), packed(palette::dark, 0.8F * colour.w));
  draw(at, packed(colour));
}

float Canvas::text(glm::vec2 at, std::string_view words, Colour colour, Font font, Align align) const {
  if (words.empty()) return 0;
  const glm::vec2 extent = measure(words, font);
  paragraph({left_of(at.x, extent.x, align), at.y - extent.y / 2}, words, colour, font, 0);
  return extent.x;
}

void Canvas::outlined_text(glm::vec2 centre, std::string_view words, Colour colour, Font font) const {
  // Each copy has a shadow to the lower right, so two go all the way round.
  const glm::vec2 corner = centre - measure(words, font) / 2.0F;
  for (const glm::vec2 side : {glm::vec2(-1, 0), glm::vec2(0, -1)})
    paragraph(corner + side / unit, words, faded(palette::dark, colour.w * colour.w * colour.w), font, 0);
  paragraph(corner, words, colour, font, 0);
}

std::string Canvas::fitted(std::string_view words, Font font, float width) const {
  std::string kept(words);
  if (kept.empty() || measure(kept, font).x <= width) return kept;
  // The number that tells namesakes apart stays.
  const std::size_t last_letter = kept.find_last_not_of("0123456789");
  const bool is_numbered = last_letter != std::string::npos && kept[last_letter] == ' ' &&
                           kept.size() - last_letter >= 2 && kept.size() - last_letter <= 3;
  const std::string ending = "…" + (is_numbered ? kept.substr(last_letter) : "");
  if (is_numbered) kept.resize(last_letter);
  while (!kept.empty() && measure(kept + ending, font).x > width) erase_last_character(kept);
  return kept + ending;
}

void Canvas::plate(Rect rect, float opacity) const {
  box(rect, faded(palette::panel, 0.92F * opacity), sizes::plate_rounding);
}

void Canvas::panel(Rect rect) const {
  box(rect, with_opacity(palette::panel, 0.99F), sizes::panel_rounding);
  frame(rect, faded(palette::muted, 0.3F), sizes::panel_rounding);
}

void Canvas::dim() const {
  box(bounds(), faded(palette::dark, 0.55F));
}

void Canvas::control(Rect rect, const ControlStyle& style) const {
  box(rect, background_of(style), sizes::control_rounding);
  if (style.has_focus) frame(rect.inset(-1), palette::text, sizes::control_rounding + 1, sizes::focus_ring);
}

void Canvas::bar(Rect rect, float share, Colour colour) const {
  box(rect.inset(-1), faded(palette::dark, 0.85F));
  box({rect.corner, {rect.size.x * std::clamp(share, 0.0F, 1.0F), rect.size.y}}, colour);
}

void Canvas::tag(glm::vec2 centre, std::string_view words, Colour colour) const {
  const glm::vec2 extent = measure(words, Font::small) + glm::vec2(10, 3);
  box({centre - extent / 2.0F, extent}, faded(palette::dark, 0.65F * colour.w), 4);
  text(centre, words, colour, Font::small, Align::centre);
}

bool Canvas::button(Rect rect, std::string_view words, const ControlStyle& style) const {
  control(rect, style);
  text(rect.centre(), words, style.is_enabled ? palette::text : palette::muted, Font::bold, Align::centre);
  return style.is_enabled && is_clicked(rect);
}

float Canvas::key_cap_width(std::string_view key) const {
  return key.empty() ? 0 : std::max(measure(key, Font::small).x + 8, sizes::key_cap);
}

float Canvas::key_cap(glm::vec2 at, std::string_view key, Align align) const {
  const float width = key_cap_width(key);
  const Rect cap{{left_of(at.x, width, align), at.y - sizes::key_cap / 2}, {width, sizes::key_cap}};
  box(cap, palette::key_cap, 4);
  text(cap.centre(), key, palette::text, Font::small, Align::centre);
  return width;
}

float Canvas::hint(glm::vec2 left, const Hint& what) const {
  const float inset = key_cap(left, what.key, Align::left) + key_cap_gap;
  return inset + text(left + glm::vec2(inset, 0), what.text, what.colour);
}

float Canvas::width_of(const Hint& what) const {
  return key_cap_width(what.key) + key_cap_gap + measure(what.text, Font::small).x;
}

float Canvas::hint_rows(std::span<const Hint> hints, bool at_bottom) const {
  const bool are_buttons = gui.uses_touch() && std::ranges::any_of(hints, [](const Hint& each) {
                             return each.action.has_value();
                           });
  const float height = are_buttons ? 36 : 24;
  constexpr float gap = 4;
  std::vector<std::vector<Rect>> rows;
  for (const Hint& each : hints) {
    const float width = width_of(each) + (are_buttons ? 27.0F : 11.0F);
    if (rows.empty() || rows.back().back().end().x + gap + width > size().x - 2 * sizes::margin)
      rows.emplace_back();
    rows.back().push_back({{rows.back().empty() ? 0 : rows.back().back().end().x + gap, 0}, {width, height}});
  }

  const float all_rows = static_cast<float>(rows.size()) * (height + gap) - gap;
  const float top = at_bottom ? size().y - sizes::margin - all_rows : sizes::margin;
  float y = top;
  auto next = hints.begin();
  for (const std::vector<Rect>& row : rows) {
    for (Rect rect : row) {
      rect.corner += glm::vec2(at_bottom ? (size().x - row.back().end().x) / 2 : sizes::margin, y);
      plate(rect);
      if (next->action) touch_zone(rect, platform::TouchZone::Kind::button, *next->action);
      hint({rect.corner.x + (are_buttons ? 11.0F : 3.0F), rect.centre().y}, *next++);
    }
    y += height + gap;
  }
  return at_bottom ? top : top + all_rows;
}

glm::vec2 Canvas::mouse() const {
  return from_window(to_glm(ImGui::GetMousePos()));
}

bool Canvas::is_hovered(Rect rect) const {
  return !ignores_mouse && ImGui::IsMousePosValid() && rect.contains(mouse());
}

bool Canvas::is_entered(Rect rect) const {
  return is_hovered(rect) && to_glm(ImGui::GetIO().MouseDelta) != glm::vec2(0);
}

bool Canvas::is_clicked(Rect rect) const {
  return is_hovered(rect) && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void Canvas::touch_zone(Rect rect, platform::TouchZone::Kind kind, platform::Action action) const {
  if (!ignores_mouse)
    gui.fingers.zones.push_back({to_glm(point(rect.corner)), to_glm(point(rect.end())), kind, action});
}

void Canvas::touch_button(Rect rect, std::string_view words, platform::Action action) const {
  plate(rect);
  text(rect.centre(), words, palette::text, Font::regular, Align::centre);
  touch_zone(rect, platform::TouchZone::Kind::button, action);
}

MousePress Canvas::take_mouse(const char* id, Rect rect) const {
  return take_mouse_at(id, {to_glm(point(rect.corner)), rect.size * unit});
}

MousePress take_mouse_at(const char* id, Rect points) {
  ImGui::SetNextWindowPos(to_imgui(points.corner));
  ImGui::SetNextWindowSize(to_imgui(points.size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::InvisibleButton("spot", to_imgui(glm::max(points.size, 1.0F)));
  const MousePress press{ImGui::IsItemActivated(), ImGui::IsItemActive()};
  ImGui::End();
  ImGui::PopStyleVar();
  return press;
}

}  // namespace forestep::ui
