#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "client/ui/hud/elements/bar_layout.hpp"
#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

namespace {

std::string text_of(const EventFeed::Number& number, const MatchState& state) {
  using enum EventFeed::Number::Kind;
  if (number.kind == damage)
    return fmt::format("{}{}", number.unit == state.hero().id ? "-" : "", number.amount);
  if (number.kind == level) return fmt::format("Level {}", number.amount);
  return fmt::format("+{}{}", number.amount, number.kind == gold ? " gold" : "");
}

}  // namespace

void draw_pings_and_numbers(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                            const EventFeed& feed, std::vector<Rect> taken) {
  const auto place_for = [&](glm::vec2 centre, glm::vec2 size) {
    return taken.emplace_back(free_place_below({centre - size / 2.0F, size}, taken)).centre();
  };
  for (const EventFeed::Number& number : feed.numbers) {
    // At the feet, where it hides neither the body nor its bar.
    const bool is_gold = number.kind == EventFeed::Number::Kind::gold;
    const scene::Figure* figure = is_gold ? nullptr : state.picture.figure_of(number.unit);
    const std::optional<glm::vec2> at =
        canvas.project(camera, figure != nullptr ? figure->position : number.position);
    if (!at) continue;
    const float life = std::clamp(age_s(state, number.since) / EventFeed::number_s, 0.0F, 1.0F);
    const bool is_large = number.kind == EventFeed::Number::Kind::damage &&
                          number.amount > 2 * state.hero().stats[sim::Stat::attack];
    const Font font = is_large ? Font::large : (is_gold ? Font::small : Font::bold);
    const std::string words = text_of(number, state);
    const glm::vec2 place = place_for(*at + glm::vec2(0, 16), canvas.measure(words, font) + glm::vec2(4, -2));
    // It flashes as it grows.
    const Colour colour = mixed(palette::text, number.colour, std::min(1.0F, 0.5F + 4 * life));
    canvas.outlined_text(place, words, faded(colour, std::min(1.0F, 4 * (1 - life))), font);
  }
  for (const EventFeed::Ping& ping : feed.pings) {
    const std::optional<glm::vec2> at = canvas.project(camera, {ping.position, 0});
    if (!at) continue;
    const PingKind& kind = ping_kinds[ping.kind];
    const float pulse = std::fmod(age_s(state, ping.since), 1.0F);
    canvas.ring(*at, 16 + 26 * pulse, faded(kind.colour, 1 - pulse), 3);
    // In a fight it would only be in the way, and the line beside the minimap says the same.
    const auto is_near = [&](Rect other) { return other.overlaps(square_around(*at, 80)); };
    if (std::ranges::count_if(taken, is_near) > 1) continue;
    canvas.disc(*at, 14, palette::panel);
    draw_icon(canvas, kind.icon, *at, 9, kind.colour);
    const std::string words = fmt::format("{}: {}", state.name_of(ping.seat), ping.words);
    canvas.tag(place_for(*at + glm::vec2(0, 26), canvas.measure(words, Font::small) + glm::vec2(10, 4)),
               words, kind.colour);
  }
}

}  // namespace forestep::ui
