#include "client/platform/window.hpp"
#include "client/platform/system.hpp"
#include "shared/os/process.hpp"

#include <fmt/format.h>
#include <opengl.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <stdexcept>
#include <string_view>

namespace forestep::platform {
namespace {

constexpr glm::ivec2 default_size{1280, 720};
constexpr glm::ivec2 least_size{480, 360};
constexpr const char* video_driver_hint = "SDL_VIDEODRIVER";

/// With no display SDL falls back to a driver that shows nothing, and reports success.
bool driver_shows_windows() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

/// X11 and Wayland are found through the environment. Without it, their libraries would only complain.
bool may_have_display() {
  const std::string_view usual_driver = SDL_GetVideoDriver(0);
  if (usual_driver != "x11" && usual_driver != "wayland") return true;
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", video_driver_hint},
                             [](const char* name) {
                               const char* const value = SDL_getenv(name);
                               return value != nullptr && *value != '\0';
                             });
}

/// Tries again, because a bare X server restarts when its last client leaves and refuses others meanwhile.
bool connect_to_display(std::optional<Subsystem>& video) {
  constexpr int attempts = 4;
  constexpr Uint32 pause_ms = 150;
  for (int attempt = 0; attempt < attempts && may_have_display(); ++attempt) {
    if (attempt > 0) SDL_Delay(pause_ms);
    if (video.emplace(SDL_INIT_VIDEO).started() && driver_shows_windows()) return true;
  }
  return false;
}

SDL_Rect area_for(Placement placement, int display) {
  SDL_Rect area{0, 0, default_size.x, default_size.y};
  if (SDL_GetDisplayUsableBounds(std::max(0, display), &area) != 0 || placement == Placement::whole)
    return area;
  area.w /= 2;
  if (placement == Placement::right) area.x += area.w;
  return area;
}

void ask_for_core_profile() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_page() ? 0 : 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      is_page() ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, is_page() ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
}

std::string gl_text(GLenum which) {
  const auto* text = reinterpret_cast<const char*>(glGetString(which));
  return text != nullptr ? text : "";
}

/// Software OpenGL accepts a swap interval and then does not wait.
bool renders_in_software() {
  const std::string renderer = gl_text(GL_RENDERER);
  return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

}  // namespace

SDL_Rect fit_window(SDL_Rect area, Borders borders, std::optional<glm::ivec2> size) {
  const glm::ivec2 room{area.w - borders.left - borders.right, area.h - borders.top - borders.bottom};
  const glm::ivec2 inside = glm::min(size.value_or(room), room);
  const glm::ivec2 corner = glm::ivec2(area.x + borders.left, area.y + borders.top) + (room - inside) / 2;
  return {corner.x, corner.y, inside.x, inside.y};
}

bool has_display() {
  std::optional<Subsystem> video;
  return connect_to_display(video);
}

Window::Window(const WindowOptions& options) {
  start_video(options.off_screen);
  SDL_SetHint("SDL_IME_SHOW_UI", "1");  // the list of candidates, which Windows would hide
  SDL_StopTextInput();  // SDL starts with it on, and an input method would swallow the movement keys
  SDL_SetHint("SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN", options.takes_focus ? "0" : "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // SDL would make a mouse of the thumb on the joystick
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  ask_for_core_profile();

  const glm::ivec2 hidden_size = options.size.value_or(default_size);
  const SDL_Rect area = options.off_screen ? SDL_Rect{0, 0, hidden_size.x, hidden_size.y}
                                           : fit_window(area_for(options.placement, 0), {}, options.size);
  const Uint32 flags = options.off_screen ? SDL_WINDOW_HIDDEN
                                          : SDL_WINDOW_RESIZABLE | (is_page() ? 0 : SDL_WINDOW_ALLOW_HIGHDPI);
  window_.reset(
      SDL_CreateWindow(options.title.c_str(), area.x, area.y, area.w, area.h, flags | SDL_WINDOW_OPENGL));
  if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) {
    throw std::runtime_error(
        fmt::format("cannot start OpenGL 3.3: {}; install a graphics driver, or Mesa for drawing in software",
                    SDL_GetError()));
  }
  load_opengl();
  uses_touch_ = page_state().prefers_touch;
  if (options.off_screen || is_page()) return;

  SDL_SetWindowMinimumSize(window_.get(), least_size.x, least_size.y);
  place(options.placement, options.size);  // only now is its frame known
  const bool waits = options.vsync && !renders_in_software();
  has_vsync_ = SDL_GL_SetSwapInterval(waits ? 1 : 0) == 0 && waits;
  if (options.takes_focus) raise();
}

void Window::start_video(bool off_screen) {
  if (off_screen) {
    const char* const hint = SDL_GetHint(video_driver_hint);
    const std::string usual_driver = hint != nullptr ? hint : "";
    SDL_SetHintWithPriority(video_driver_hint, "offscreen", SDL_HINT_OVERRIDE);
    video_.emplace(SDL_INIT_VIDEO);
    SDL_SetHintWithPriority(video_driver_hint, usual_driver.c_str(), SDL_HINT_OVERRIDE);
    if (video_->started() && SDL_GL_LoadLibrary(nullptr) == 0) return;
  }
  // Where there is no off-screen OpenGL, a hidden window serves.
  if (connect_to_display(video_)) return;
  throw std::runtime_error(
      off_screen ? "cannot draw with no display; install EGL and Mesa (libegl1, libgl1-mesa-dri)"
                 : "cannot open a window: no display answers; --headless plays without one");
}

std::string Window::graphics_name() {
  return gl_text(GL_RENDERER) + ", OpenGL " + gl_text(GL_VERSION) + ", on " + SDL_GetCurrentVideoDriver();
}

void Window::present() {
  SDL_GL_SwapWindow(window_.get());
  if (!is_page()) return;
  int height = 0;
  SDL_GetWindowSize(window_.get(), nullptr, &height);
  resolution_.note_picture(os::now(), page_state().pixels_per_point, static_cast<float>(height));
}

void Window::note(const SDL_Event& event) {
  if (event.type == SDL_FINGERDOWN &&
      SDL_GetTouchDeviceType(event.tfinger.touchId) == SDL_TOUCH_DEVICE_DIRECT)
    uses_touch_ = true;
  if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
      event.type == SDL_CONTROLLERBUTTONDOWN)
    uses_touch_ = false;
}

void Window::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::place(Placement placement, std::optional<glm::ivec2> size) {
  if (is_page()) return;
  Borders borders;
  SDL_GetWindowBordersSize(window_.get(), &borders.top, &borders.left, &borders.bottom, &borders.right);
  const SDL_Rect inside =
      fit_window(area_for(placement, SDL_GetWindowDisplayIndex(window_.get())), borders, size);
  SDL_SetWindowSize(window_.get(), inside.w, inside.h);
  SDL_SetWindowPosition(window_.get(), inside.x, inside.y);
}

glm::ivec2 Window::size_in_points() const {
  glm::ivec2 size{0};
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return size;
}

glm::ivec2 Window::size_in_pixels() const {
  return fit_framebuffer(window_.get(), resolution_.density());
}

float Window::pixels_per_point() const {
  const float ratio =
      static_cast<float>(size_in_pixels().x) / static_cast<float>(std::max(1, size_in_points().x));
  return std::max(0.25F, std::round(ratio * 20) / 20);  // rounded, or it would waver during a resize
}

float Window::interface_scale() const {
  // Screens misreport their size in millimetres, so only one with many rows is believed.
  constexpr float ordinary_dpi = 96;
  constexpr int least_dense_rows = 1400;
  const int display = SDL_GetWindowDisplayIndex(window_.get());
  SDL_Rect bounds{};
  float dpi = 0;
  if (is_page() || pixels_per_point() > 1 || SDL_GetDisplayBounds(display, &bounds) != 0 ||
      bounds.h < least_dense_rows || SDL_GetDisplayDPI(display, nullptr, &dpi, nullptr) != 0) {
    return 1;
  }
  return std::clamp(std::floor(dpi / ordinary_dpi * 4 + 0.25F) / 4, 1.0F, 3.0F);
}

int Window::refresh_rate_hz() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Window::has_focus() const {
  return is_page() || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

bool Window::is_minimised() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0 || page_state().is_hidden;
}

}  // namespace forestep::platform
