#include "client/menu/menu.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace forestep::menu {
namespace {

glm::ivec2 direction_of(Move move) {
  return {static_cast<int>(move == Move::right) - static_cast<int>(move == Move::left),
          static_cast<int>(move == Move::down) - static_cast<int>(move == Move::up)};
}

void choose(const Widget& widget, int step) {
  if (widget.accept) widget.accept();
  if (widget.adjust) widget.adjust(step);
}

}  // namespace

void Menu::update(Situation situation, glm::vec2 size) {
  situation_ = std::move(situation);
  size_ = size;
  build();
}

void Menu::press(Move move, Device device) {
  state.device = device;
  const Widget* focused = page_.find(state.focus);
  const glm::ivec2 direction = direction_of(move);
  if (move == Move::back) {
    if (page_.back) page_.back();
  } else if (move == Move::erase) {
    if (state.entry) state.entry->erase();
  } else if (move == Move::finish) {
    if (const Widget* main = page_.find(state.entry ? "Done" : "Ready")) choose(*main, 1);
  } else if (focused != nullptr) {
    if (move == Move::accept || (focused->adjust && direction.x != 0)) {
      choose(*focused, move == Move::left ? -1 : 1);
    } else if (const Widget* next = page_.neighbour(*focused, direction)) {
      state.focus = next->id;
    }
  }
  build();
}

void Menu::point_at(glm::vec2 point) {
  if (const Widget* widget = page_.at(point)) state.focus = widget->id;
  build();
}

void Menu::click(glm::vec2 point) {
  state.device = Device::mouse;
  if (const Widget* widget = page_.at(point)) {
    state.focus = widget->id;
    const Box value = widget->value_box();
    choose(*widget, value.contains(point) && point.x < value.centre().x ? -1 : 1);
  }
  build();
}

void Menu::type(std::string_view letters) {
  if (state.entry && !state.message) state.entry->type(letters);
  build();
}

void Menu::build() {
  const std::string before = page_.name;
  lay_out();
  if (page_.name != before) {
    // A dialog or a lobby starts afresh; a page that one comes back to is as it was left.
    focus_by_page_[before] = state.focus;
    if (before == "keys" || (before == "lobby" && state.screen != Screen::lobby))
      focus_by_page_.erase(before);
    state.focus = focus_by_page_[page_.name];
  }
  if (page_.find(state.focus) == nullptr) state.focus = page_.first_focus;
  lay_out();  // a page may depend on its focus
}

void Menu::lay_out() {
  page_ = {.area = {{0, 0}, size_}};
  switch (state.screen) {
    case Screen::title: title_page(page_, state); break;
    case Screen::practice: practice_page(page_, state); break;
    case Screen::host: host_page(page_, state); break;
    case Screen::join: join_page(page_, state); break;
    case Screen::rooms: rooms_page(page_, state, situation_.rooms); break;
    case Screen::replays: replays_page(page_, state, situation_); break;
    case Screen::lobby: lobby_page(page_, state, situation_.lobby); break;
    case Screen::settings: settings_page(page_, state); break;
    case Screen::controls: controls_page(page_, state, situation_.controls); break;
    case Screen::closed: break;
  }
  add_dialog(page_, state, situation_);
}

std::pair<std::size_t, std::size_t> paged(Page& page, State& state, Box box, std::size_t items,
                                          std::size_t per_page) {
  const std::size_t pages = std::max<std::size_t>(1, (items + per_page - 1) / per_page);
  state.list_page = std::min(state.list_page, pages - 1);
  if (pages > 1) {
    page.option(box, "Page", fmt::format("{} of {}", state.list_page + 1, pages),
                [&state, pages](int step) { state.list_page = cycled(state.list_page, step, pages); });
  }
  return {state.list_page * per_page, std::min(items, (state.list_page + 1) * per_page)};
}

}  // namespace forestep::menu
