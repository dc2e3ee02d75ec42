#pragma once

#include "client/platform/gui.hpp"
#include "client/ui/menu/backdrop.hpp"
#include "client/ui/menu/menu_input.hpp"

namespace forestep::menu {

inline render::Detail quality_of(const storage::Settings& values) {
  return values.quality == storage::GraphicsQuality::low ? render::Detail::low : render::Detail::high;
}

/// The menu in a window: events in, and pictures out.
class MenuScreen {
 public:
  MenuScreen(platform::Window& window, storage::Settings& settings, std::optional<std::size_t> own_pad);

  /// Takes the events that are waiting. False if the window has been closed.
  bool read_input(platform::Gui& gui, MenuData data, Time now);

  /// Over a match, the caller draws that first.
  void draw(platform::Gui& gui, Time now);

  /// Call it when something else takes the events, so that the menu starts afresh with the devices.
  void let_go() { input_.reset(); }

  Menu menu;

  /// After OpenGL's objects have been lost.
  void renew_graphics() { backdrop_.reset(); }

 private:
  [[nodiscard]] float zoom() const;
  void rebind(const SDL_Event& event);
  void draw_backdrop(const ui::Canvas& canvas, Time now);

  platform::Window& window_;
  std::optional<std::size_t> own_pad_;
  std::optional<MenuInput> input_;
  std::optional<Backdrop> backdrop_;
  std::optional<Time> first_drawn_at_;
  Time rebinding_ends_at_{0};
};

}  // namespace forestep::menu
