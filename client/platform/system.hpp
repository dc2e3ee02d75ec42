#pragma once

// What differs for the client between Linux, Windows and a page. Each has its own system_*.cpp.

#include <SDL.h>

#include <functional>
#include <glm/vec2.hpp>
#include <string>

namespace forestep::platform {

/// A page cannot host, quit or place its window, and adapts its resolution.
bool is_page();

/// Once a context is current.
void load_opengl();

/// Of the font with this PostScript name; empty if there is none.
std::string font_data(const std::string& name);

void copy_text(const std::string& text);

/// What a browser can do to a page at any time. A window has the defaults.
struct PageState {
  bool is_hidden = false;
  bool has_lost_context = false;
  int contexts_restored = 0;  ///< each time, all of OpenGL's objects are gone
  float pixels_per_point = 1;
  bool prefers_touch = false;
};

PageState page_state();

/// In pixels. A page first gives it this many for each point.
glm::ivec2 fit_framebuffer(SDL_Window* window, float density);

/// Only a page has these. The first returns at once; the browser then asks for pictures until there is no
/// more.
void draw_pictures_in_page(std::function<bool()> draw);
void tell_page_of_end(const std::string& failure);

}  // namespace forestep::platform
