#pragma once

#include <SDL.h>
#include <imgui.h>

#include <string_view>

#include "client/platform/devices.hpp"
#include "client/platform/fingers.hpp"
#include "client/platform/fonts.hpp"
#include "client/platform/window.hpp"

namespace forestep::platform {

/// Dear ImGui on a window, which must outlive it. It writes no files. There is one at a time.
class Gui {
 public:
  /// Throws std::runtime_error if ImGui's back ends cannot start.
  Gui(Window& window, const ImGuiStyle& style);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// Give it every SDL event, and pass the result to Devices::handle with the same event.
  Capture handle(const SDL_Event& event);

  /// ImGui calls go between these two. The second draws them over what is in the bound framebuffer.
  void begin_picture();
  void end_picture();

  /// What to multiply a size in points by. Fonts and the style are scaled already.
  [[nodiscard]] float scale() const { return scale_; }

  [[nodiscard]] ImFont* font(Font which) const { return fonts_[which]; }

  /// From the next picture on, the fonts can show this text. ui::Canvas does this for all that it draws.
  void need_glyphs(std::string_view text) const { fonts_.need_glyphs(text); }

  /// Enlarges the whole interface, from the next picture on.
  void set_zoom(float zoom) { zoom_ = zoom; }

  /// After OpenGL's objects have been lost.
  void renew_graphics();

  [[nodiscard]] bool uses_touch() const { return window_.uses_touch(); }

  /// For when their releases will not be seen.
  void forget_fingers();

  /// ui::Canvas lists the zones of each picture as it draws them.
  mutable Fingers fingers;

 private:
  void handle_finger(const SDL_TouchFingerEvent& event);
  void refresh_fonts();
  void draw_unfinished_text() const;

  Window& window_;
  ImGuiStyle style_;     ///< at a scale of 1
  mutable Fonts fonts_;  ///< a cache of glyphs
  float zoom_ = 1;
  glm::vec2 pointer_{-1};
  std::optional<SDL_FingerID> mouse_finger_;
  bool finger_has_tapped_ = false;  ///< since the last picture
  bool finger_was_down_ = false;    ///< in it
  float scale_ = 0;
  float font_density_ = 0;
  bool is_typing_ = false;
  std::string unfinished_text_;  ///< of an input method, in one of ImGui's text fields
};

/// Text is in this font until the end of the scope.
class FontScope {
 public:
  FontScope(const Gui& gui, Font font);
  ~FontScope() { ImGui::PopFont(); }
  FontScope(const FontScope&) = delete;
  FontScope& operator=(const FontScope&) = delete;
};

}  // namespace forestep::platform
