#include "client/ui/pen.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <numbers>

namespace forestep::ui {
namespace {

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;

float left_of(float x, float width, Align align) {
  return x - width * static_cast<float>(align) / 2;
}

}  // namespace

ImVec4 ink::mixed(ImVec4 from, ImVec4 to, float share) {
  return to_imgui(
      glm::mix(glm::vec4(from.x, from.y, from.z, from.w), glm::vec4(to.x, to.y, to.z, to.w), share));
}

ImVec4 ink::of(sim::Team team) {
  if (team == sim::Team::neutral) return {0.8F, 0.68F, 0.9F, 1};
  return to_imgui(glm::vec4(scene::team_colours[index_of(team)], 1));
}

ImVec4 ink::text_of(sim::Team team) {
  return mixed(of(team), palette::text, 0.35F);
}

Pen::Pen(const Canvas& canvas)
    : canvas_(canvas),
      unit_(std::max(0.1F, std::min({canvas.scale, canvas.area.size.x / least_size.x,
                                     canvas.area.size.y / least_size.y}))) {}

std::optional<glm::vec2> Pen::project(const render::Camera& camera, glm::vec3 world) const {
  constexpr float margin = 60;
  const std::optional<glm::vec2> place = camera.project(world);
  if (!place) return std::nullopt;
  const glm::vec2 at = glm::round(*place) / unit_;
  return at == glm::clamp(at, glm::vec2(-margin), size() + margin) ? std::optional(at) : std::nullopt;
}

void Pen::box(Rect rect, ImVec4 colour, float rounding) const {
  if (rect.size.x > 0)
    canvas_.shapes.AddRectFilled(point(rect.corner), point(rect.end()), packed(colour), rounding * unit_);
}

void Pen::shaded_box(Rect rect, ImVec4 colour, glm::vec4 opacities) const {
  canvas_.shapes.AddRectFilledMultiColor(point(rect.corner), point(rect.end()), packed(colour, opacities[0]),
                                         packed(colour, opacities[1]), packed(colour, opacities[2]),
                                         packed(colour, opacities[3]));
}

void Pen::frame(Rect rect, ImVec4 colour, float rounding, float width) const {
  canvas_.shapes.AddRect(point(rect.corner), point(rect.end()), packed(colour), rounding * unit_, 0,
                         width * unit_);
}

void Pen::bar(Rect rect, float share, ImVec4 colour) const {
  box({rect.corner - 1.0F, rect.size + 2.0F}, ink::faded(ink::dark, 0.85F));
  box({rect.corner, {rect.size.x * std::clamp(share, 0.0F, 1.0F), rect.size.y}}, colour);
}

void Pen::disc(glm::vec2 centre, float radius, ImVec4 colour) const {
  canvas_.shapes.AddCircleFilled(point(centre), radius * unit_, packed(colour));
}

void Pen::ring(glm::vec2 centre, float radius, ImVec4 colour, float width, float share) const {
  if (share >= 1)
    return canvas_.shapes.AddCircle(point(centre), radius * unit_, packed(colour), 0, width * unit_);
  if (share <= 0) return;
  canvas_.shapes.PathArcTo(point(centre), radius * unit_, -whole_turn / 4, (share - 0.25F) * whole_turn, 32);
  canvas_.shapes.PathStroke(packed(colour), 0, width * unit_);
}

void Pen::sweep(glm::vec2 centre, float radius, ImVec4 colour, float share) const {
  // In halves, each of which is convex.
  for (const float end : {1.0F, 0.5F}) {
    const float start = std::max(1 - share, end - 0.5F);
    if (start >= end) continue;
    canvas_.shapes.PathLineTo(point(centre));
    canvas_.shapes.PathArcTo(point(centre), radius * unit_, (start - 0.25F) * whole_turn,
                             (end - 0.25F) * whole_turn, 16);
    canvas_.shapes.PathFillConvex(packed(colour));
  }
}

void Pen::line(std::span<const glm::vec2> points, ImVec4 colour, float width) const {
  for (const glm::vec2 at : points) canvas_.shapes.PathLineTo(point(at));
  canvas_.shapes.PathStroke(packed(colour), 0, width * unit_);
}

void Pen::polygon(std::span<const glm::vec2> clockwise, ImVec4 colour) const {
  for (const glm::vec2 at : clockwise) canvas_.shapes.PathLineTo(point(at));
  canvas_.shapes.PathFillConvex(packed(colour));
}

glm::vec2 Pen::measure(std::string_view words, Font font, float wrap_width) const {
  return canvas_.measure(words, font, wrap_width * canvas_.scale) / canvas_.scale;
}

void Pen::write(glm::vec2 corner, std::string_view words, ImVec4 colour, Font font, float wrap_width) const {
  if (words.empty()) return;
  canvas_.gui.need_glyphs(words);
  const platform::FontScope scope(canvas_.gui, font);
  const glm::vec2 at = glm::round(to_glm(point(corner)));
  const auto draw = [&](glm::vec2 place, ImU32 packed_colour) {
    canvas_.shapes.AddText(ImGui::GetFont(), ImGui::GetFontSize() * unit_ / canvas_.scale, to_imgui(place),
                           packed_colour, words.data(), words.data() + words.size(), wrap_width * unit_);
  };
  draw(at + 1.0F, packed(ink::dark, 0.85F * colour.w));
  draw(at, packed(colour));
}

float Pen::text(glm::vec2 at, std::string_view words, ImVec4 colour, Font font, Align align) const {
  if (words.empty()) return 0;
  const glm::vec2 extent = measure(words, font);
  write({left_of(at.x, extent.x, align), at.y - extent.y / 2}, words, colour, font, 0);
  return extent.x;
}

void Pen::tag(glm::vec2 centre, std::string_view words, ImVec4 colour) const {
  const glm::vec2 extent = measure(words, Font::small) + glm::vec2(8, 2);
  box({centre - extent / 2.0F, extent}, ink::faded(ink::dark, 0.6F), 4);
  text(centre, words, colour, Font::small, Align::centre);
}

void Pen::paragraph(glm::vec2 corner, std::string_view words, ImVec4 colour, Font font,
                    float wrap_width) const {
  write(corner, words, colour, font, wrap_width);
}

std::string Pen::fitted(std::string_view words, Font font, float width) const {
  if (words.empty() || measure(words, font).x <= width) return std::string(words);
  const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  std::size_t length = words.size() - 1;
  while (length > 0 &&
         (continues_a_character(words[length]) || measure(words.substr(0, length), font).x + 12 > width))
    --length;
  return std::string(words.substr(0, length)) + "...";
}

float Pen::key_cap(glm::vec2 at, std::string_view key, Align align) const {
  if (key.empty()) return 0;
  const float width = std::max(measure(key, Font::small).x + 8, 18.0F);
  const Rect cap{{left_of(at.x, width, align), at.y - 9}, {width, 18}};
  box(cap, {0.26F, 0.3F, 0.38F, 1}, 4);
  text(cap.centre(), key, palette::text, Font::small, Align::centre);
  return width;
}

float Pen::hint(glm::vec2 left, std::string_view key, std::string_view words) const {
  const float inset = key_cap(left, key, Align::left) + 5;
  return inset + text(left + glm::vec2(inset, 0), words, palette::text);
}

bool Pen::button(Rect rect, std::string_view words, bool has_focus, bool is_enabled) const {
  box(rect, has_focus && is_enabled ? ink::mixed(ink::tile, palette::accent, 0.45F) : ink::tile, 6);
  if (has_focus) frame(rect, is_enabled ? palette::accent : palette::muted, 6, 2);
  text(rect.centre(), words, is_enabled ? palette::text : palette::muted, Font::bold, Align::centre);
  return is_enabled && is_clicked(rect);
}

void Pen::panel(const char* id, Rect rect) const {
  box(rect, ink::mixed(ink::dark, ink::tile, 0.35F), 9);
  frame(rect, ink::faded(palette::muted, 0.4F), 9);
  take_mouse(id, rect);
}

void Pen::take_mouse(const char* id, Rect rect) const {
  hot_spot(id, {to_glm(point(rect.corner)), rect.size * unit_});
}

glm::vec2 Pen::mouse() const {
  return (to_glm(ImGui::GetMousePos()) - canvas_.area.corner) / unit_;
}

bool Pen::is_hovered(Rect rect) const {
  return !ignores_mouse && ImGui::IsMousePosValid() &&
         glm::all(glm::greaterThanEqual(mouse(), rect.corner)) &&
         glm::all(glm::lessThan(mouse(), rect.end()));
}

bool Pen::is_entered(Rect rect) const {
  return is_hovered(rect) && to_glm(ImGui::GetIO().MouseDelta) != glm::vec2(0);
}

bool Pen::is_clicked(Rect rect) const {
  return is_hovered(rect) && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

}  // namespace forestep::ui
