#pragma once

#include <cstddef>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace forestep::ui {

/// From the top left, with y down. Layouts are made by cutting strips off one.
struct Rect {
  glm::vec2 corner{0};
  glm::vec2 size{0};

  [[nodiscard]] glm::vec2 end() const { return corner + size; }
  [[nodiscard]] glm::vec2 centre() const { return corner + size / 2.0F; }
  [[nodiscard]] bool contains(glm::vec2 point) const {
    return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
  }

  [[nodiscard]] bool overlaps(Rect other) const {
    return corner.x < other.end().x && other.corner.x < end().x && corner.y < other.end().y &&
           other.corner.y < end().y;
  }

  [[nodiscard]] Rect inset(float margin) const { return {corner + margin, size - 2 * margin}; }

  /// Of at most this size, in the middle.
  [[nodiscard]] Rect centred(glm::vec2 wanted) const {
    const glm::vec2 fitted = glm::min(wanted, size);
    return {glm::floor(centre() - fitted / 2.0F), fitted};
  }

  /// One of `count` equal columns.
  [[nodiscard]] Rect column(std::size_t index, std::size_t count, float gap = 8) const {
    const float pitch = (size.x + gap) / static_cast<float>(count);
    return {{corner.x + pitch * static_cast<float>(index), corner.y}, {pitch - gap, size.y}};
  }

  // Each cuts a strip and a gap off this rectangle, and returns the strip.
  Rect take_top(float height, float gap = 8) {
    const Rect strip{corner, {size.x, height}};
    corner.y += height + gap;
    size.y -= height + gap;
    return strip;
  }

  Rect take_bottom(float height, float gap = 8) {
    size.y -= height + gap;
    return {{corner.x, end().y + gap}, {size.x, height}};
  }

  Rect take_left(float width, float gap = 8) {
    const Rect strip{corner, {width, size.y}};
    corner.x += width + gap;
    size.x -= width + gap;
    return strip;
  }

  Rect take_right(float width, float gap = 8) {
    size.x -= width + gap;
    return {{end().x + gap, corner.y}, {width, size.y}};
  }
};

inline Rect square_around(glm::vec2 centre, float radius) {
  return {centre - radius, glm::vec2(2 * radius)};
}

}  // namespace forestep::ui
