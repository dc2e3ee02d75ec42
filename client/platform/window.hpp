#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "client/platform/resolution.hpp"
#include "client/platform/subsystem.hpp"

namespace forestep::platform {

/// Which part of the usable screen a window takes.
enum class Placement { whole, left, right };

struct WindowOptions {
  std::string title = "Forestep";
  Placement placement = Placement::whole;
  std::optional<glm::ivec2> size;  ///< in points, instead of the placement's; 1280 x 720 when off screen
  bool off_screen = false;         ///< for a screenshot; it needs no display
  bool takes_focus = true;
  bool vsync = true;
};

/// The widths of a window's frame, with its title bar.
struct Borders {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;
};

/// The inside of a window that is centred in `area` with all of its frame. It is of that size, or as near to
/// it as fits; with no size it fills the area.
SDL_Rect fit_window(SDL_Rect area, Borders borders, std::optional<glm::ivec2> size);

/// Whether a window would be seen by anybody.
bool has_display();

/// A resizable window whose OpenGL 3.3 core context is current. Sizes and mouse positions are in points,
/// which on a high-DPI screen may be larger than pixels.
class Window {
 public:
  /// Throws std::runtime_error with the cause and what to do about it.
  explicit Window(const WindowOptions& options);

  void set_fullscreen(bool fullscreen);

  /// As in WindowOptions.
  void place(Placement placement, std::optional<glm::ivec2> size);

  /// Asks for the focus. Not every desktop heeds `takes_focus`, so the window that should have it asks again
  /// once the others are open.
  void raise() { SDL_RaiseWindow(window_.get()); }

  /// Shows the picture. It waits for the display only if `has_vsync`; otherwise the caller limits the rate.
  void present();

  /// Give it every event, to tell `uses_touch`.
  void note(const SDL_Event& event);
  /// The player last used a finger.
  [[nodiscard]] bool uses_touch() const { return uses_touch_; }

  /// The share of its pixels, each way, that the 3D view should be drawn with.
  [[nodiscard]] float world_share() const { return resolution_.world_share(); }

  [[nodiscard]] glm::ivec2 size_in_points() const;
  [[nodiscard]] glm::ivec2 size_in_pixels() const;
  [[nodiscard]] float pixels_per_point() const;

  /// Above 1 on a dense screen whose desktop does not enlarge points itself, as under X11.
  [[nodiscard]] float interface_scale() const;

  /// For a log: the OpenGL renderer and version, and how SDL shows the window.
  [[nodiscard]] static std::string graphics_name();

  [[nodiscard]] bool has_vsync() const { return has_vsync_; }
  [[nodiscard]] int refresh_rate_hz() const;  ///< 60 if unknown
  [[nodiscard]] bool has_focus() const;
  [[nodiscard]] bool is_minimised() const;  ///< or, as a page, hidden

  [[nodiscard]] SDL_Window* sdl_window() const { return window_.get(); }
  [[nodiscard]] SDL_GLContext gl_context() const { return context_.get(); }

 private:
  void start_video(bool off_screen);

  std::optional<Subsystem> video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
  bool has_vsync_ = false;
  bool uses_touch_ = false;
  AdaptiveResolution resolution_;
};

}  // namespace forestep::platform
