#include "shared/sim/shape.hpp"

#include <algorithm>
#include <array>

namespace forestep::sim {
namespace {

constexpr Vec2 east{metres(1), {}};
constexpr Vec2 north{{}, metres(1)};

constexpr Fixed graze = millimetres(5);
constexpr Fixed least_stride = millimetres(30);

Gap gap_from_inside_box(const Shape& box, Vec2 point) {
  const std::array<Gap, 4> faces{{{point.x - box.b.x, east},
                                  {box.a.x - point.x, Vec2{} - east},
                                  {point.y - box.b.y, north},
                                  {box.a.y - point.y, Vec2{} - north}}};
  return *std::ranges::max_element(faces, {}, &Gap::distance);
}

}  // namespace

Gap gap_to(const Shape& shape, Vec2 point) {
  const Vec2 core = shape.is_box ? Vec2{std::clamp(point.x, shape.a.x, shape.b.x),
                                        std::clamp(point.y, shape.a.y, shape.b.y)}
                                 : nearest_on_segment(point, shape.a, shape.b);
  const Vec2 away = point - core;
  const Fixed distance = length(away);
  if (distance > Fixed{}) return {distance - shape.radius, {away.x / distance, away.y / distance}};
  return shape.is_box ? gap_from_inside_box(shape, point) : Gap{-shape.radius, east};
}

Fixed free_run(const Shape& shape, Vec2 from, Vec2 way, Fixed limit, Fixed disc_radius) {
  if (!may_touch(shape, from, from + way * limit, disc_radius)) return limit;
  Fixed reached;
  for (Fixed tried;;) {
    const Gap gap = gap_to(shape, from + way * tried);
    const Fixed room = gap.distance - disc_radius;
    // Shapes are convex: once the gap has stopped closing, it never closes again.
    if (wide_dot(gap.outward, way) >= 0) return limit;
    if (room < -graze) return reached;
    if (tried == limit) return limit;
    reached = tried;
    tried = std::min(limit, tried + std::max(room, least_stride));
  }
}

bool runs_into(const Shape& shape, Vec2 from, Vec2 way, Fixed limit, Fixed disc_radius) {
  if (!may_touch(shape, from, from + way * limit, disc_radius)) return false;
  for (Fixed tried;;) {
    const Gap gap = gap_to(shape, from + way * tried);
    const Fixed room = gap.distance - disc_radius + graze;
    const std::int64_t closing = -wide_dot(gap.outward, way) / Fixed::one;
    if (room < Fixed{}) return closing > 0 || tried > Fixed{};
    if (closing <= 0 || tried == limit) return false;
    // Newton's method: the gap to a convex shape never closes faster than it does now.
    const std::int64_t stride = std::int64_t{room.raw} * Fixed::one / closing;
    tried = Fixed::from_raw(
        std::min<std::int64_t>(limit.raw, tried.raw + std::max<std::int64_t>(stride, least_stride.raw)));
  }
}

}  // namespace forestep::sim
