// The other half of this file is page/page.js.

#include <emscripten.h>
#include <emscripten/html5.h>

#include <glm/common.hpp>

#include "client/platform/fonts.hpp"
#include "client/platform/system.hpp"

// A snippet names its arguments $0 and $1.
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"

// SDL's sound, and our own snippets, use these without saying so.
EM_JS_DEPS(forestep, "$autoResumeAudioContext,$dynCall,$stringToUTF8,$UTF8ToString")

namespace forestep::platform {
namespace {

std::function<bool()> draw_picture;

void take_turn() {
  if (draw_picture && !draw_picture()) draw_picture = {};
}

}  // namespace

bool is_page() {
  return true;
}

void load_opengl() {}

std::string font_data(const std::string& name) {
  return read_own_font(name);
}

void copy_text(const std::string& text) {
  EM_ASM(Module.copyText(UTF8ToString($0)), text.c_str());
}

PageState page_state() {
  static const bool prefers_touch = EM_ASM_INT(return matchMedia('(pointer: coarse)').matches) != 0;
  return {EM_ASM_INT(return document.hidden) != 0, EM_ASM_INT(return Module.hasLostContext()) != 0,
          EM_ASM_INT(return Module.contextsRestored), static_cast<float>(emscripten_get_device_pixel_ratio()),
          prefers_touch};
}

glm::ivec2 fit_framebuffer(SDL_Window* window, float density) {
  glm::ivec2 points{0};
  glm::ivec2 now{0};
  SDL_GetWindowSize(window, &points.x, &points.y);
  const glm::ivec2 size = glm::max(glm::round(glm::vec2(points) * density), 1.0F);
  emscripten_get_canvas_element_size("#canvas", &now.x, &now.y);
  if (now != size) emscripten_set_canvas_element_size("#canvas", size.x, size.y);
  return size;
}

void draw_pictures_in_page(std::function<bool()> draw) {
  draw_picture = std::move(draw);
  emscripten_request_animation_frame_loop(
      [](double /*time*/, void* /*unused*/) {
        take_turn();
        return static_cast<bool>(draw_picture);
      },
      nullptr);
  // A hidden tab is asked for no pictures, but its match must go on.
  emscripten_set_interval(
      [](void* /*unused*/) {
        if (page_state().is_hidden) take_turn();
      },
      100, nullptr);
}

void tell_page_of_end(const std::string& failure) {
  EM_ASM(Module.showEnd(UTF8ToString($0)), failure.c_str());
}

/// What has been pasted, one character at a time.
extern "C" EMSCRIPTEN_KEEPALIVE void forestep_type(unsigned character) {
  SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
  EM_ASM(stringToUTF8(String.fromCodePoint($0), $1, 8), character, event.text.text);
  if (SDL_IsTextInputActive()) SDL_PushEvent(&event);
}

}  // namespace forestep::platform
