#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <string>
#include <string_view>

#include "client/platform/gui.hpp"
#include "client/platform/gui_style.hpp"

namespace forestep::ui {

using platform::Font;
namespace palette = platform::palette;

/// In points from the window's top left.
struct Rect {
  glm::vec2 corner{0};
  glm::vec2 size{0};

  [[nodiscard]] glm::vec2 end() const { return corner + size; }
  [[nodiscard]] glm::vec2 centre() const { return corner + size / 2.0F; }
};

inline ImVec2 to_imgui(glm::vec2 point) {
  return {point.x, point.y};
}
inline ImVec4 to_imgui(glm::vec4 colour) {
  return {colour.r, colour.g, colour.b, colour.a};
}
inline glm::vec2 to_glm(ImVec2 point) {
  return {point.x, point.y};
}

inline ImU32 packed(ImVec4 colour, float opacity = 1) {
  return ImGui::ColorConvertFloat4ToU32({colour.x, colour.y, colour.z, colour.w * opacity});
}

/// A few words on a plate, after a key cap if `key` is not empty.
struct Chip {
  std::string key;
  std::string text;
  ImVec4 colour = palette::text;
};

/// Draws over the 3D view and under every ImGui window, and takes no clicks. Text is shown as it is.
class Canvas {
 public:
  Canvas(const platform::Gui& gui, Rect view);
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// A wrap width of zero keeps one line.
  [[nodiscard]] glm::vec2 measure(std::string_view words, Font font, float wrap_width = 0) const;
  void text(glm::vec2 corner, std::string_view words, ImU32 colour, Font font, float wrap_width = 0) const;
  void centred_text(glm::vec2 centre, std::string_view words, ImU32 colour, Font font) const;

  void plate(Rect rect, float opacity = 1) const;

  /// On a plate, so that it can be read against any scenery.
  void tag(glm::vec2 centre, std::string_view words, ImVec4 colour) const;

  [[nodiscard]] glm::vec2 key_cap_size(std::string_view key) const;
  void key_cap(glm::vec2 centre, std::string_view key) const;

  /// Rows of chips, as many as the view's width calls for. Each returns the edge of what it leaves free.
  [[nodiscard]] float chips_at_top(std::span<const Chip> chips) const;
  [[nodiscard]] float chips_at_bottom(std::span<const Chip> chips) const;

  const platform::Gui& gui;
  const Rect area;
  const float scale;
  const float margin;
  ImDrawList& shapes;

 private:
  [[nodiscard]] float draw_chips(std::span<const Chip> chips, bool at_bottom) const;
};

struct Press {
  bool began = false;  ///< in this picture
  bool is_held = false;
};

/// Makes a part of the HUD take the mouse, so that a click there does not go to the game.
Press hot_spot(const char* id, Rect rect);

}  // namespace forestep::ui
