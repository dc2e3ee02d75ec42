#include "client/ui/rect.hpp"

#include <glm/common.hpp>

namespace forestep::ui {

bool Rect::overlaps(Rect other) const {
  return corner.x < other.end().x && other.corner.x < end().x && corner.y < other.end().y &&
         other.corner.y < end().y;
}

bool Rect::contains(glm::vec2 point) const {
  return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
}

Rect Rect::centred(glm::vec2 wanted) const {
  const glm::vec2 fitted = glm::min(wanted, size);
  return {glm::floor(centre() - fitted / 2.0F), fitted};
}

Rect Rect::column(std::size_t index, std::size_t count, float gap) const {
  const float pitch = (size.x + gap) / static_cast<float>(count);
  return {{corner.x + pitch * static_cast<float>(index), corner.y}, {pitch - gap, size.y}};
}

Rect Rect::take_top(float height, float gap) {
  const Rect strip{corner, {size.x, height}};
  corner.y += height + gap;
  size.y -= height + gap;
  return strip;
}

Rect Rect::take_bottom(float height, float gap) {
  size.y -= height + gap;
  return {{corner.x, end().y + gap}, {size.x, height}};
}

Rect Rect::take_left(float width, float gap) {
  const Rect strip{corner, {width, size.y}};
  corner.x += width + gap;
  size.x -= width + gap;
  return strip;
}

Rect Rect::take_right(float width, float gap) {
  size.x -= width + gap;
  return {{end().x + gap, corner.y}, {width, size.y}};
}

}  // namespace forestep::ui
