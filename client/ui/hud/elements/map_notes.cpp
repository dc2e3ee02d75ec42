#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "client/ui/hud/elements/elements.hpp"
#include "shared/core/clock_text.hpp"

namespace forestep::ui {

void draw_map_notes(const Canvas& canvas, const MatchState& state, const EventFeed& feed, Rect minimap) {
  constexpr std::size_t most_pings = 3;
  // In a narrow view the scores and their notes come first.
  glm::vec2 at{minimap.end().x + 6, canvas.is_wide() ? 19 : 116};
  const auto note = [&](Icon icon, const std::string& words, Colour colour) {
    const std::string fitted = canvas.fitted(words, Font::small, 160);
    canvas.plate({at - glm::vec2(0, 11), {canvas.measure(fitted, Font::small).x + 30, 22}}, 0.85F);
    draw_icon(canvas, icon, at + glm::vec2(12, 0), 7, colour);
    canvas.text(at + glm::vec2(24, 0), fitted, colour);
    at.y += 24;
  };

  const std::vector<view::CampTimer>& camps = state.match().camps;
  if (const auto timer = std::ranges::find_if(camps, &view::CampTimer::is_large); timer != camps.end()) {
    const sim::Camp& camp = state.rules.battle.camps[timer->camp];
    const std::chrono::seconds left{std::lround(std::ceil(timer->left_s))};
    note(Icon::fang,
         fmt::format("{} in {}", state.rules.creatures[camp.types.front()].name, clock_text(left)),
         palette::gold);
  }

  for (std::size_t index = feed.pings.size() - std::min(feed.pings.size(), most_pings);
       index < feed.pings.size(); ++index) {
    const EventFeed::Ping& ping = feed.pings[index];
    note(ping_kinds[ping.kind].icon,
         fmt::format("{}: {}", canvas.fitted(state.name_of(ping.seat), Font::small, 56), ping.words),
         ping_kinds[ping.kind].colour);
  }
}

}  // namespace forestep::ui
