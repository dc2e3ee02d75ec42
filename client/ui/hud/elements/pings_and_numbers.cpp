#include <algorithm>
#include <cmath>
#include <string>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

void draw_pings_and_numbers(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                            const EventFeed& feed) {
  for (const EventFeed::Ping& ping : feed.pings) {
    const std::optional<glm::vec2> at = canvas.project(camera, {ping.position, 0});
    if (!at) continue;
    const PingKind& kind = ping_kinds[ping.kind];
    const float pulse = std::fmod(age_s(state, ping.since), 1.0F);
    canvas.ring(*at, 16 + 26 * pulse, faded(kind.colour, 1 - pulse), 3);
    canvas.disc(*at, 16, palette::panel);
    draw_icon(canvas, kind.icon, *at, 10, kind.colour);
    canvas.tag(*at + glm::vec2(0, 28), state.name_of(ping.seat) + ": " + std::string(kind.words),
               kind.colour);
  }
  for (const EventFeed::Number& number : feed.numbers) {
    const std::optional<glm::vec2> at = canvas.project(camera, number.position + scene::chest_offset);
    const float life = std::clamp(age_s(state, number.since) / EventFeed::number_s, 0.0F, 1.0F);
    if (!at) continue;
    const glm::vec2 place = *at + glm::vec2(number.drift * (14 + 26 * life), -34 * std::sqrt(life));
    const float opacity = std::min(1.0F, 3 * (1 - life));
    const Font font = number.is_large ? Font::title : Font::large;
    canvas.text(place - 1.0F, number.text, faded(palette::dark, opacity), font, Align::centre);  // an outline
    canvas.text(place, number.text, faded(number.colour, opacity), font, Align::centre);
  }
}

}  // namespace forestep::ui
