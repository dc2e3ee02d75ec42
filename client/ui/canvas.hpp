#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/platform/gui.hpp"
#include "client/render/camera.hpp"
#include "client/ui/rect.hpp"
#include "client/ui/theme.hpp"

namespace forestep::ui {

/// Which point of a text's middle line is given.
enum class Align { left, centre, right };

/// A few words, after a key cap if `key` is not empty.
struct Hint {
  std::string key;
  std::string text;
  Colour colour = palette::text;
  std::optional<platform::Action> action;  ///< that a finger on its plate stands for
};

struct MousePress {
  bool began = false;  ///< in this picture
  bool is_held = false;
};

/// Draws the HUD and the menu, over the 3D view and under every ImGui window. Text is shown as it is.
/// Places are in units from the top left of its area; a unit is a point times the interface's scale.
class Canvas {
 public:
  /// Units shrink in an area that would be smaller than `least_size`, so a layout for that size always fits.
  Canvas(const platform::Gui& on, Rect points, glm::vec2 least_size = {1, 1});
  ~Canvas() { shapes.PopClipRect(); }
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  [[nodiscard]] glm::vec2 size() const { return area.size / unit; }
  [[nodiscard]] Rect bounds() const { return {{0, 0}, size()}; }
  [[nodiscard]] bool is_wide() const { return size().x >= sizes::wide_layout; }
  [[nodiscard]] ImVec2 point(glm::vec2 at) const { return to_imgui(area.corner + at * unit); }

  /// Empty if it is well out of view.
  [[nodiscard]] std::optional<glm::vec2> project(const render::Camera& camera, glm::vec3 world) const;

  // Shapes
  void box(Rect rect, Colour colour, float rounding = 0) const;
  void shaded_box(Rect rect, Colour colour, glm::vec4 opacities) const;  ///< clockwise from the top left
  void frame(Rect rect, Colour colour, float rounding = 0, float width = 1) const;
  void disc(glm::vec2 centre, float radius, Colour colour) const;
  void ring(glm::vec2 centre, float radius, Colour colour, float width, float share = 1) const;
  void sweep(glm::vec2 centre, float radius, Colour colour, float share) const;  ///< the last share of a turn
  void line(std::span<const glm::vec2> points, Colour colour, float width) const;
  void polygon(std::span<const glm::vec2> clockwise, Colour colour) const;  ///< convex
  void clip_to(Rect rect) const { shapes.PushClipRect(point(rect.corner), point(rect.end()), true); }
  void end_clip() const { shapes.PopClipRect(); }

  // Text. A wrap width of zero keeps one line.
  [[nodiscard]] glm::vec2 measure(std::string_view words, Font font, float wrap_width = 0) const;
  void paragraph(glm::vec2 corner, std::string_view words, Colour colour, Font font, float wrap_width) const;

  /// One line. Returns its width.
  float text(glm::vec2 at, std::string_view words, Colour colour, Font font = Font::small,
             Align align = Align::left) const;

  /// One line about `centre`, legible on any scenery without hiding it.
  void outlined_text(glm::vec2 centre, std::string_view words, Colour colour, Font font) const;
  /// Cut short with dots if it is wider.
  [[nodiscard]] std::string fitted(std::string_view words, Font font, float width) const;

  // Parts in the theme's look
  void plate(Rect rect, float opacity = 1) const;  ///< see-through, under a HUD element
  void panel(Rect rect) const;                     ///< solid, under a dialog
  void dim() const;                                ///< all that has been drawn so far
  void control(Rect rect, const ControlStyle& style) const;
  void bar(Rect rect, float share, Colour colour) const;
  void tag(glm::vec2 centre, std::string_view words, Colour colour) const;  ///< legible on any scenery

  /// True when it is clicked.
  [[nodiscard]] bool button(Rect rect, std::string_view words, const ControlStyle& style) const;

  // These return their widths.
  float key_cap(glm::vec2 at, std::string_view key, Align align = Align::centre) const;
  float hint(glm::vec2 left, const Hint& what) const;
  [[nodiscard]] float width_of(const Hint& what) const;

  /// Each on a plate, in as many rows as the width calls for. They return the edge of what they leave free.
  float hints_at_top(std::span<const Hint> hints) const { return hint_rows(hints, false); }
  float hints_at_bottom(std::span<const Hint> hints) const { return hint_rows(hints, true); }

  // The mouse
  [[nodiscard]] glm::vec2 mouse() const;
  [[nodiscard]] bool is_hovered(Rect rect) const;
  [[nodiscard]] bool is_entered(Rect rect) const;  ///< hovered by a mouse that moves
  [[nodiscard]] bool is_clicked(Rect rect) const;

  /// Keeps the clicks there from the game.
  MousePress take_mouse(const char* id, Rect rect) const;

  // Fingers. One that is on none of these is the mouse.
  void touch_zone(Rect rect, platform::TouchZone::Kind kind, platform::Action action = {}) const;
  void touch_button(Rect rect, std::string_view words, platform::Action action) const;
  [[nodiscard]] glm::vec2 from_window(glm::vec2 points) const { return (points - area.corner) / unit; }

  const platform::Gui& gui;
  const Rect area;   ///< in the window's points
  const float unit;  ///< in points
  ImDrawList& shapes;
  bool ignores_mouse = false;  ///< while it draws what a dialog covers

 private:
  [[nodiscard]] float key_cap_width(std::string_view key) const;
  [[nodiscard]] float hint_rows(std::span<const Hint> hints, bool at_bottom) const;
};

/// As `Canvas::take_mouse`, in the window's points.
MousePress take_mouse_at(const char* id, Rect points);

}  // namespace forestep::ui
