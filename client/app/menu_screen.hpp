#pragma once

#include "client/app/backdrop.hpp"
#include "client/app/menu_input.hpp"
#include "client/platform/gui.hpp"

namespace forestep::app {

inline render::Quality quality_of(const settings::Settings& values) {
  return values.quality == settings::Quality::low ? render::Quality::low : render::Quality::high;
}

/// The menu in a window: events in, and pictures out.
class MenuScreen {
 public:
  MenuScreen(platform::Window& window, settings::Settings& settings, std::optional<std::size_t> own_pad);

  /// Takes the events that are waiting. False if the window has been closed.
  bool read_input(platform::Gui& gui, menu::Situation situation, Time now);

  void draw(platform::Gui& gui, Time now);

  /// Call it when something else takes the events, so that the menu starts afresh with the devices.
  void let_go() { input_.reset(); }

  menu::Menu menu;

 private:
  [[nodiscard]] float zoom() const;
  void rebind(const SDL_Event& event);

  platform::Window& window_;
  std::optional<std::size_t> own_pad_;
  std::optional<MenuInput> input_;
  std::optional<Backdrop> backdrop_;
  std::optional<Time> first_drawn_at_;
  Time rebinding_ends_at_{0};
};

}  // namespace forestep::app
