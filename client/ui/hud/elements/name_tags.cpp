#include <algorithm>
#include <array>
#include <vector>

#include "client/ui/hud/elements/bar_layout.hpp"
#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

void draw_names(const Canvas& canvas, const render::Camera& camera, const HudState& state) {
  const auto name = [&](Seat seat, const scene::Figure& figure, sim::Presence presence) {
    constexpr std::array remarks{"", " (left)", " (away)"};
    constexpr glm::vec3 over_the_head{0, 0, 2.35F};
    const std::optional<glm::vec2> place = canvas.project(camera, figure.position + over_the_head);
    if (!place || index_of(seat) >= state.names.size()) return;
    const glm::vec4 colour(glm::mix(view::colour_of(seat), glm::vec3(1), 0.45F), 1);
    canvas.tag(*place - glm::vec2(0, 10),
               state.names[index_of(seat)] + remarks[static_cast<std::size_t>(presence)],
               presence == sim::Presence::here ? to_imgui(colour) : palette::muted);
  };
  for (const view::UnitPicture& unit : state.picture.units) {
    if (unit.seat) name(*unit.seat, unit.active.figure, unit.presence);
  }
  name(state.picture.own.seat, state.picture.own.active().figure, state.picture.own.presence);
}

void draw_labels(const Canvas& canvas, const render::Camera& camera, std::span<const scene::Label> labels) {
  std::vector<Rect> taken;
  for (const scene::Label& label : labels) {
    const std::optional<glm::vec2> place = canvas.project(camera, label.position);
    if (!place) continue;
    const glm::vec2 size = canvas.measure(label.text, Font::small) + glm::vec2(12, 5);
    const Rect rect = free_place_below({*place - size / 2.0F, size}, taken);
    taken.push_back(rect);
    canvas.tag(rect.centre(), label.text, to_imgui(label.colour));
  }
}

}  // namespace forestep::ui
