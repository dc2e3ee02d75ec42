#include "client/ui/hud.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/ui/controls_help.hpp"
#include "client/ui/joystick.hpp"
#include "client/ui/skill_buttons.hpp"
#include "client/ui/status.hpp"

namespace forestep::ui {
namespace {

std::vector<Chip> status_chips(const HudState& state) {
  const double round_trip_ms = presentation::Milliseconds(state.picture.link.round_trip).count();
  const net::LinkSettings& link = state.link;
  std::vector<Chip> chips{
      {"", fmt::format("Prediction: {}", tuning::name_of(state.picture.own.mode))},
      {"", fmt::format("Link: {}", link == net::LinkSettings{} ? "direct" : net::name_of(link))},
      {"", fmt::format("{:.0f} ms", round_trip_ms),
       round_trip_ms < 80 ? palette::good : (round_trip_ms < 200 ? palette::warning : palette::bad)}};
  if (state.autopilot)
    chips.push_back({state.glyphs(platform::Command::autopilot), "Autopilot", palette::accent});
  return chips;
}

/// Returns its top, for the next one to stand on.
float draw_banner(const Canvas& canvas, float bottom, std::string_view words, ImVec4 colour,
                  float opacity = 1) {
  const glm::vec2 padding = glm::vec2(14, 8) * canvas.scale;
  const float wrap_width = canvas.area.size.x - 2 * (canvas.margin + padding.x);
  const glm::vec2 size = canvas.measure(words, Font::bold, wrap_width) + 2.0F * padding;
  const glm::vec2 corner{canvas.area.centre().x - size.x / 2, bottom - canvas.margin - size.y};
  canvas.plate({corner, size}, opacity);
  canvas.text(corner + padding, words, packed(colour, opacity), Font::bold, wrap_width);
  return corner.y;
}

}  // namespace

void draw_names(const Canvas& canvas, const render::Camera& camera, const HudState& state) {
  const auto name = [&](Seat seat, const scene::Figure& figure, sim::Presence presence) {
    constexpr std::array remarks{"", " (left)", " (away)"};
    constexpr glm::vec3 over_the_head{0, 0, 2.35F};
    const std::optional<glm::vec2> place = camera.project(figure.position + over_the_head);
    if (!place || index_of(seat) >= state.names.size()) return;
    const glm::vec4 colour(glm::mix(view::colour_of(seat), glm::vec3(1), 0.45F), 1);
    canvas.tag(canvas.area.corner + *place - glm::vec2(0, 10 * canvas.scale),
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
    const std::optional<glm::vec2> place = camera.project(label.position);
    if (!place) continue;
    const glm::vec2 size = canvas.measure(label.text, Font::small) + glm::vec2(12, 5) * canvas.scale;
    Rect rect{canvas.area.corner + *place - size / 2.0F, size};
    const auto overlaps = [&](const Rect& other) {
      return glm::all(glm::lessThan(rect.corner, other.end())) &&
             glm::all(glm::lessThan(other.corner, rect.end()));
    };
    for (auto other = taken.begin(); (other = std::ranges::find_if(taken, overlaps)) != taken.end();) {
      rect.corner.y = other->end().y;
    }
    taken.push_back(rect);
    canvas.tag(rect.centre(), label.text, to_imgui(label.colour));
  }
}

float Hud::draw(const Canvas& canvas, const render::Camera& camera, const HudState& state) {
  const Rect& area = canvas.area;
  draw_names(canvas, camera, state);
  draw_labels(canvas, camera, state.labels);
  const float below_status = canvas.chips_at_top(status_chips(state));

  // A tiny view keeps only the last hint, which leads to all the others.
  const std::vector<Chip> hints = control_hints(state.glyphs);
  const bool is_tiny = area.size.x * area.size.y < 340 * 440 * canvas.scale * canvas.scale;
  const float floor =
      canvas.chips_at_bottom(std::span(hints).last(is_tiny ? 1 : hints.size())) - canvas.margin;
  const float radius = std::min({area.size.x / 7.2F, area.size.y / 11, 72 * canvas.scale});
  const float inset = std::min(area.size.x / 28, 36 * canvas.scale);
  joystick_tilt_ = draw_joystick(canvas, {area.corner.x + inset + radius, floor - radius}, radius,
                                 state.picture.own.stick);
  clicked_skill_ = draw_skill_buttons(canvas, {area.end().x - inset, floor}, radius * 0.56F, state.hero,
                                      state.picture.own, state.glyphs);

  if (const std::optional<Outage> outage = outage_in(state.picture)) draw_outage(Pen(canvas), *outage);
  for (std::string& change : attendance_.follow(state.picture, state.names))
    toast.show(std::move(change), state.now);
  float bottom = floor - 2 * radius;
  if (!state.caption.empty()) bottom = draw_banner(canvas, bottom, state.caption, palette::accent);
  for (const std::string& warning : warnings_about(state.picture, state.names)) {
    bottom = draw_banner(canvas, bottom, warning, palette::warning);
  }
  if (const float opacity = toast.opacity(state.now); opacity > 0) {
    draw_banner(canvas, bottom, toast.text(), palette::text, opacity);
  }
  return below_status;
}

}  // namespace forestep::ui
