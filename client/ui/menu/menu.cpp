#include "client/ui/menu/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace forestep::menu {

void Menu::update(MenuData data, glm::vec2 size) {
  data_ = std::move(data);
  size_ = size;
  build();
}

void Menu::press(MenuKey key, Device device) {
  state.device = device;
  // Whoever takes up a pad in a text field needs its keys.
  if (device == Device::pad && key != MenuKey::back && state.entry &&
      !std::exchange(state.entry->shows_keys, true))
    return build();
  if (key == MenuKey::erase && state.entry) state.entry->line.erase();
  const Widget* const main = page_.find(state.entry ? "Done" : "Ready");
  if (key == MenuKey::finish && main != nullptr) main->accept();
  page_.press(key, state.focus);
  build();
}

void Menu::point_at(glm::vec2 point) {
  page_.point_at(point, state.focus);
  build();
}

void Menu::click(glm::vec2 point, Device device) {
  state.device = device;
  page_.click(point, state.focus);
  build();
}

void Menu::type(std::string_view letters) {
  if (state.entry && !state.alert) state.entry->line.type(letters);
  build();
}

bool Menu::edit(const SDL_Event& event) {
  if (!state.entry || state.alert || !state.entry->line.handle(event)) return false;
  build();
  return true;
}

void Menu::build() {
  const std::string before = page_.name;
  lay_out();
  if (page_.name != before) {
    // A dialog or a lobby starts afresh; a page that one comes back to is as it was left.
    focus_by_page_[before] = state.focus;
    const bool was_dialog =
        before == "keys" || before == "entry" || before == "message" || before == "countdown";
    if (was_dialog) focus_by_page_.erase(before);
    if (state.page != PageId::lobby) focus_by_page_.erase("lobby");
    state.focus = focus_by_page_[page_.name];
  }
  if (page_.find(state.focus) == nullptr) state.focus = page_.first_focus;
  lay_out();  // a page may depend on its focus
}

void Menu::lay_out() {
  page_ = {.area = {{0, 0}, size_}};
  switch (state.page) {
    case PageId::title: title_page(page_, state); break;
    case PageId::practice: practice_page(page_, state); break;
    case PageId::host: host_page(page_, state); break;
    case PageId::join: join_page(page_, state); break;
    case PageId::rooms: rooms_page(page_, state, data_.rooms); break;
    case PageId::replays: replays_page(page_, state, data_); break;
    case PageId::lobby: lobby_page(page_, state, data_.lobby); break;
    case PageId::settings: settings_page(page_, state); break;
    case PageId::controls: controls_page(page_, state, data_.controls); break;
    case PageId::closed: break;
  }
  add_dialog(page_, state, data_);
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

std::pair<std::size_t, std::size_t> paged(Page& page, State& state, Rect box, std::size_t items,
                                          std::size_t per_page) {
  const std::size_t pages = std::max<std::size_t>(1, (items + per_page - 1) / per_page);
  state.list_page = std::min(state.list_page, pages - 1);
  if (pages > 1) {
    page.option(box, "Page", fmt::format("{} of {}", state.list_page + 1, pages),
                [&state, pages](int step) { state.list_page = ui::cycled(state.list_page, step, pages); });
  }
  return {state.list_page * per_page, std::min(items, (state.list_page + 1) * per_page)};
}

}  // namespace forestep::menu
