#include "client/ui/hud/controls/ping_wheel.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/ui/hud/event_feed.hpp"

namespace forestep::ui {

protocol::Order ping_order(glm::vec2 place, std::size_t kind) {
  const glm::vec2 decimetres = glm::round(glm::clamp(place * 10.0F, -32000.0F, 32000.0F));
  return {.verb = protocol::Verb::ping,
          .slot = static_cast<std::uint8_t>(kind),
          .x_dm = static_cast<std::int16_t>(decimetres.x),
          .y_dm = static_cast<std::int16_t>(decimetres.y)};
}

std::optional<protocol::Order> PingWheel::update(Time now, const HeroInput& pressed, glm::vec2 pointer,
                                                 glm::vec2 place) {
  constexpr float least_drag = 24;
  if (press_) {
    glm::vec2 way = pressed.pointing.tilt;
    if (pressed.pointing.cursor) {
      press_->kind = 0;
      if (glm::distance(pointer, press_->pointer) > least_drag)
        way = (pointer - press_->pointer) * glm::vec2(1, -1);
    }
    if (way != glm::vec2(0))
      press_->kind = std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? 2 : 4) : (way.y > 0 ? 1 : 3);
  }
  std::optional<protocol::Order> order;
  for (const platform::Edge edge : pressed.edges) {
    if (edge == platform::Edge{platform::Action::ping, true}) press_ = Press{now, pointer, place};
    if (edge == platform::Edge{platform::Action::ping, false} && press_)
      order = ping_order(press_->place, press_->kind);
    if (edge.action == platform::Action::cancel) order.reset();
    if (edge == platform::Edge{platform::Action::ping, false} || edge.action == platform::Action::cancel)
      press_.reset();
  }
  return order;
}

void PingWheel::draw(const Canvas& canvas, Time now, bool uses_pad) {
  constexpr auto places = std::to_array<glm::vec2>({{0, 0}, {0, -68}, {74, 0}, {0, 68}, {-74, 0}});
  constexpr float radius = 114;
  if (!press_ || now - press_->since < HeroControls::longest_tap) return;
  if (!press_->drawn_at)
    press_->drawn_at = uses_pad ? canvas.size() / 2.0F
                                : glm::clamp(canvas.mouse(), glm::vec2(radius), canvas.size() - radius);
  canvas.disc(*press_->drawn_at, radius, faded(palette::panel, 0.85F));
  for (std::size_t index = 0; index < ping_kinds.size(); ++index) {
    const PingKind& kind = ping_kinds[index];
    const glm::vec2 at = *press_->drawn_at + places[index];
    if (index == press_->kind) canvas.disc(at, 37, faded(kind.colour, 0.3F));
    draw_icon(canvas, kind.icon, at - glm::vec2(0, 10), 13, kind.colour);
    canvas.text(at + glm::vec2(0, 14), kind.words, palette::text, Font::small, Align::centre);
  }
}

}  // namespace forestep::ui
