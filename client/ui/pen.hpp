#pragma once

#include "client/render/camera.hpp"
#include "client/scene/scene.hpp"
#include "client/ui/canvas.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::ui {

namespace ink {
inline const ImVec4 gold{1, 0.82F, 0.3F, 1};
inline const ImVec4 own{0.45F, 0.9F, 0.4F, 1};
inline const ImVec4 dark{0.03F, 0.04F, 0.06F, 1};
inline const ImVec4 tile{0.15F, 0.18F, 0.25F, 1};
inline const ImVec4 experience{0.72F, 0.55F, 1, 1};

inline ImVec4 faded(ImVec4 colour, float opacity) {
  return {colour.x, colour.y, colour.z, colour.w * opacity};
}
ImVec4 mixed(ImVec4 from, ImVec4 to, float share);
ImVec4 of(sim::Team team);

/// Light enough to read.
ImVec4 text_of(sim::Team team);
}  // namespace ink

/// Which point of a text's middle line is given.
enum class Align { left, centre, right };

/// Draws a match's HUD in units from the view's top left. A unit is a scaled point, or less in a view that
/// would otherwise be smaller than `least_size`: so whatever is laid out for that size always fits.
class Pen {
 public:
  static constexpr glm::vec2 least_size{620, 600};

  explicit Pen(const Canvas& canvas);

  [[nodiscard]] glm::vec2 size() const { return canvas_.area.size / unit_; }
  [[nodiscard]] bool is_wide() const { return size().x >= 1000; }
  [[nodiscard]] Rect centred(glm::vec2 extent) const { return {(size() - extent) / 2.0F, extent}; }
  [[nodiscard]] ImVec2 point(glm::vec2 at) const { return to_imgui(canvas_.area.corner + at * unit_); }

  /// Empty if it is well out of view.
  [[nodiscard]] std::optional<glm::vec2> project(const render::Camera& camera, glm::vec3 world) const;

  void box(Rect rect, ImVec4 colour, float rounding = 0) const;
  void shaded_box(Rect rect, ImVec4 colour, glm::vec4 opacities) const;  ///< clockwise from the top left
  void frame(Rect rect, ImVec4 colour, float rounding = 0, float width = 1) const;
  void plate(Rect rect, float opacity = 1) const {
    box(rect, ink::faded(palette::panel, 0.92F * opacity), 7);
  }
  void bar(Rect rect, float share, ImVec4 colour) const;
  void disc(glm::vec2 centre, float radius, ImVec4 colour) const;
  void ring(glm::vec2 centre, float radius, ImVec4 colour, float width, float share = 1) const;
  void sweep(glm::vec2 centre, float radius, ImVec4 colour, float share) const;  ///< the last share of a turn
  void line(std::span<const glm::vec2> points, ImVec4 colour, float width) const;
  void polygon(std::span<const glm::vec2> clockwise, ImVec4 colour) const;  ///< convex

  [[nodiscard]] glm::vec2 measure(std::string_view words, Font font, float wrap_width = 0) const;

  /// One line with a shadow. Returns its width.
  float text(glm::vec2 at, std::string_view words, ImVec4 colour, Font font = Font::small,
             Align align = Align::left) const;
  void tag(glm::vec2 centre, std::string_view words, ImVec4 colour) const;  ///< legible on any scenery
  void paragraph(glm::vec2 corner, std::string_view words, ImVec4 colour, Font font, float wrap_width) const;

  /// Cut short with dots if it is wider.
  [[nodiscard]] std::string fitted(std::string_view words, Font font, float width) const;

  /// Returns its width.
  float key_cap(glm::vec2 at, std::string_view key, Align align = Align::centre) const;
  float hint(glm::vec2 left, std::string_view key, std::string_view words) const;

  /// True when it is clicked.
  bool button(Rect rect, std::string_view words, bool has_focus, bool is_enabled = true) const;

  /// A plate whose clicks do not go to the game.
  void panel(const char* id, Rect rect) const;
  void take_mouse(const char* id, Rect rect) const;
  void clip_to(Rect rect) const { canvas_.shapes.PushClipRect(point(rect.corner), point(rect.end()), true); }
  void end_clip() const { canvas_.shapes.PopClipRect(); }

  [[nodiscard]] glm::vec2 mouse() const;
  [[nodiscard]] bool is_hovered(Rect rect) const;
  [[nodiscard]] bool is_entered(Rect rect) const;  ///< hovered by a mouse that moves
  [[nodiscard]] bool is_clicked(Rect rect) const;

  bool ignores_mouse = false;  ///< while it draws what a panel covers

 private:
  void write(glm::vec2 corner, std::string_view words, ImVec4 colour, Font font, float wrap_width) const;

  const Canvas& canvas_;
  float unit_;
};

inline Rect square_around(glm::vec2 centre, float radius) {
  return {centre - radius, glm::vec2(2 * radius)};
}

}  // namespace forestep::ui
