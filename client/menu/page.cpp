#include "client/menu/page.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>

namespace forestep::menu {

bool Box::contains(glm::vec2 point) const {
  return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
}

Box Box::centred(glm::vec2 wanted) const {
  const glm::vec2 fitted = glm::min(wanted, size);
  return {glm::floor(centre() - fitted / 2.0F), fitted};
}

Box Box::column(std::size_t index, std::size_t count, float gap) const {
  const float pitch = (size.x + gap) / static_cast<float>(count);
  return {{corner.x + pitch * static_cast<float>(index), corner.y}, {pitch - gap, size.y}};
}

Box Box::take_top(float height, float gap) {
  const Box strip{corner, {size.x, height}};
  corner.y += height + gap;
  size.y -= height + gap;
  return strip;
}

Box Box::take_bottom(float height, float gap) {
  size.y -= height + gap;
  return {{corner.x, end().y + gap}, {size.x, height}};
}

Box Box::take_left(float width, float gap) {
  const Box strip{corner, {width, size.y}};
  corner.x += width + gap;
  size.x -= width + gap;
  return strip;
}

Box Box::take_right(float width, float gap) {
  size.x -= width + gap;
  return {{end().x + gap, corner.y}, {width, size.y}};
}

Box Widget::value_box() const {
  return Box(box).take_right(std::min(box.size.x * 0.66F, 270.0F));
}

void Page::write(Kind kind, Box box, std::vector<Paragraph> paragraphs) {
  add({.kind = kind, .box = box, .paragraphs = std::move(paragraphs)});
}

Widget& Page::button(Box box, const std::string& text, std::function<void()> accept) {
  add({.box = box,
       .id = text,
       .text = text,
       .type = box.size.y >= 44 ? Type::large : Type::bold,
       .accept = std::move(accept)});
  return widgets.back();
}

void Page::option(Box box, const std::string& text, std::string value, std::function<void(int)> adjust) {
  add({.kind = Kind::option,
       .box = box,
       .id = text,
       .text = text,
       .detail = std::move(value),
       .adjust = std::move(adjust)});
}

Box Page::panel(const std::string& title, glm::vec2 size) {
  const Box box = area.centred(size);
  add({Kind::panel, box});
  Box inside = box.inset(22);
  write(Kind::heading, inside.take_top(34, 14), {{title, Type::title}});
  return inside;
}

void Page::cover(std::string dialog_name) {
  name = std::move(dialog_name);
  for (Widget& widget : widgets) widget.id.clear();
  add({Kind::shade, area});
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

const Widget* Page::neighbour(const Widget& from, glm::ivec2 direction) const {
  const int along = direction.x != 0 ? 0 : 1;
  const int across = 1 - along;
  const Box& here = from.box;
  const Widget* best = nullptr;
  float least_cost = std::numeric_limits<float>::max();
  for (const Widget& widget : widgets) {
    if (widget.id.empty() || &widget == &from) continue;
    const Box& there = widget.box;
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

}  // namespace forestep::menu
