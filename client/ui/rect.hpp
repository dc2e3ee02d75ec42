#pragma once

#include <cstddef>
#include <glm/vec2.hpp>

namespace forestep::ui {

/// From the top left, with y down. Layouts are made by cutting strips off one.
struct Rect {
  glm::vec2 corner{0};
  glm::vec2 size{0};

  [[nodiscard]] glm::vec2 end() const { return corner + size; }
  [[nodiscard]] glm::vec2 centre() const { return corner + size / 2.0F; }
  [[nodiscard]] bool contains(glm::vec2 point) const;
  [[nodiscard]] bool overlaps(Rect other) const;
  [[nodiscard]] Rect inset(float margin) const { return {corner + margin, size - 2 * margin}; }

  /// Of at most this size, in the middle.
  [[nodiscard]] Rect centred(glm::vec2 wanted) const;

  /// One of `count` equal columns.
  [[nodiscard]] Rect column(std::size_t index, std::size_t count, float gap = 8) const;

  // Each cuts a strip and a gap off this rectangle, and returns the strip.
  Rect take_top(float height, float gap = 8);
  Rect take_bottom(float height, float gap = 8);
  Rect take_left(float width, float gap = 8);
  Rect take_right(float width, float gap = 8);
};

inline Rect square_around(glm::vec2 centre, float radius) {
  return {centre - radius, glm::vec2(2 * radius)};
}

}  // namespace forestep::ui
