// What Linux and Windows have in common.

#include "client/platform/system.hpp"

namespace forestep::platform {

bool is_page() {
  return false;
}

void copy_text(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
}

PageState page_state() {
  return {};
}

glm::ivec2 fit_framebuffer(SDL_Window* window, float /*density*/) {
  glm::ivec2 size{0};
  SDL_GL_GetDrawableSize(window, &size.x, &size.y);
  return size;
}

}  // namespace forestep::platform
