#pragma once

#include <map>

#include "client/ui/menu/state.hpp"

namespace forestep::menu {

/// Everything around a match, without a window: keys go in, and pages and requests come out.
class Menu {
 public:
  explicit Menu(storage::Settings& settings) : state{settings} {}
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  /// Call it for every picture, before the input.
  void update(MenuData data, glm::vec2 size);

  void press(MenuKey key, Device device);
  void point_at(glm::vec2 point);
  void click(glm::vec2 point, Device device = Device::mouse);
  void type(std::string_view letters);

  /// Gives the event to the text that is being typed, if there is one. False if it has not taken it.
  bool edit(const SDL_Event& event);

  /// The name of the page changes when a dialog opens.
  [[nodiscard]] const Page& page() const { return page_; }

  State state;

 private:
  void build();
  void lay_out();

  MenuData data_;
  glm::vec2 size_ = least_page_size;
  Page page_;
  std::map<std::string, std::string> focus_by_page_;
};

}  // namespace forestep::menu
