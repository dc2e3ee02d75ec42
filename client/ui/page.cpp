#include "client/ui/page.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace forestep::ui {
namespace {

void choose(const Widget& widget, int step) {
  if (widget.accept) widget.accept();
  if (widget.adjust) widget.adjust(step);
}

void add_entry(Page& page, Rect box, MenuEntry entry) {
  Widget& button = page.button(box, entry.text, std::move(entry.accept));
  if (!entry.is_enabled) button.id.clear();
  if (page.first_focus.empty()) page.first_focus = button.id;
}

}  // namespace

Rect Widget::value_box() const {
  return Rect(box).take_right(std::min(box.size.x * 0.54F, 270.0F));
}

void Page::write(WidgetKind kind, Rect box, std::vector<Paragraph> paragraphs) {
  add({.kind = kind, .box = box, .paragraphs = std::move(paragraphs)});
}

void Page::label(Rect box, Paragraph line, Align align) {
  add({.kind = WidgetKind::label, .box = box, .paragraphs = {std::move(line)}, .align = align});
}

Widget& Page::button(Rect box, const std::string& text, std::function<void()> accept) {
  add({.box = box,
       .id = text,
       .text = text,
       .font = box.size.y >= 44 ? Font::large : Font::bold,
       .accept = std::move(accept)});
  return widgets.back();
}

Widget& Page::row(Rect box, std::string id, std::string text, std::string detail,
                  std::function<void()> accept) {
  add({WidgetKind::row, box, std::move(id), std::move(text), std::move(detail)});
  widgets.back().accept = std::move(accept);
  return widgets.back();
}

void Page::option(Rect box, const std::string& text, std::string value, std::function<void(int)> adjust) {
  add({.kind = WidgetKind::option,
       .box = box,
       .id = text,
       .text = text,
       .detail = std::move(value),
       .adjust = std::move(adjust)});
}

Rect Page::panel(const std::string& title, glm::vec2 size) {
  const Rect box = area.centred(size);
  add({WidgetKind::panel, box});
  Rect inside = box.inset(22);
  write(WidgetKind::heading, inside.take_top(34, 14), {{title, Font::title}});
  return inside;
}

void Page::button_list(const std::string& title, const std::string& note, std::vector<MenuEntry> entries) {
  Rect room = panel(title, {380, 108 + 46 * static_cast<float>(entries.size())});
  room.corner.y -= 12;
  write(WidgetKind::heading, room.take_top(20, 14), {{note, Font::small, palette::muted}});
  for (MenuEntry& entry : entries) add_entry(*this, room.take_top(40, 6), std::move(entry));
}

void Page::button_row(Rect box, std::vector<MenuEntry> entries) {
  for (std::size_t index = 0; index < entries.size(); ++index)
    add_entry(*this, box.column(index, entries.size(), 12), std::move(entries[index]));
}

void Page::cover(std::string dialog_name) {
  name = std::move(dialog_name);
  for (Widget& widget : widgets) widget.id.clear();
  add({WidgetKind::dimmer, area});
}

const Widget* Page::find(const std::string& id) const {
  const auto found = std::ranges::find(widgets, id, &Widget::id);
  return id.empty() || found == widgets.end() ? nullptr : &*found;
}

const Widget* Page::at(glm::vec2 point) const {
  const auto found = std::ranges::find_if(
      widgets, [&](const Widget& widget) { return !widget.id.empty() && widget.box.contains(point); });
  return found == widgets.end() ? nullptr : &*found;
}

const Widget* Page::focused(const std::string& focus) const {
  const Widget* const found = find(focus);
  return found != nullptr ? found : find(first_focus);
}

void Page::press(platform::MenuKey key, std::string& focus) const {
  using platform::MenuKey;
  const glm::ivec2 direction = glm::ivec2(key == MenuKey::right, key == MenuKey::down) -
                               glm::ivec2(key == MenuKey::left, key == MenuKey::up);
  if (key == MenuKey::back && back) back();
  const Widget* const from = focused(focus);
  if (from == nullptr) return;
  if (key == MenuKey::accept || (from->adjust && direction.x != 0))
    return choose(*from, key == MenuKey::left ? -1 : 1);
  if (direction == glm::ivec2(0)) return;
  if (const Widget* next = neighbour(*from, direction)) focus = next->id;
}

void Page::point_at(glm::vec2 point, std::string& focus) const {
  if (const Widget* widget = at(point)) focus = widget->id;
}

bool Page::click(glm::vec2 point, std::string& focus) const {
  const Widget* const widget = at(point);
  if (widget == nullptr) return false;
  focus = widget->id;
  const Rect value = widget->value_box();
  choose(*widget, value.contains(point) && point.x < value.centre().x ? -1 : 1);
  return true;
}

const Widget* Page::neighbour(const Widget& from, glm::ivec2 direction) const {
  const int along = direction.x != 0 ? 0 : 1;
  const int across = 1 - along;
  const Rect& here = from.box;
  const Widget* best = nullptr;
  float least_cost = std::numeric_limits<float>::max();
  for (const Widget& widget : widgets) {
    if (widget.id.empty() || &widget == &from) continue;
    const Rect& there = widget.box;
    float ahead = direction[along] > 0 ? there.corner[along] - here.end()[along]
                                       : here.corner[along] - there.end()[along];
    if (ahead < -1 && along == 0) continue;
    if (ahead < -1) ahead += 10 * area.size.y;
    const float aside = std::max(
        {0.0F, there.corner[across] - here.end()[across] + 1, here.corner[across] - there.end()[across] + 1});
    // Left and right stay in their row. Up and down would rather go aside than skip one.
    if (aside > 0 && along == 0) continue;
    const float cost = ahead + aside / 2 + std::abs(there.centre()[across] - here.centre()[across]) / 100;
    if (cost >= least_cost) continue;
    least_cost = cost;
    best = &widget;
  }
  return best;
}

std::size_t cycled(std::size_t index, int step, std::size_t count) {
  return (index + (step > 0 ? 1 : count - 1)) % count;
}

}  // namespace forestep::ui
