#include <string>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

void draw_kill_feed(const Canvas& canvas, const MatchState& state, const EventFeed& feed, float y) {
  const float name_width = canvas.is_wide() ? 130 : 60;
  for (const EventFeed::Kill& kill : feed.kills) {
    const std::string victim = canvas.fitted(state.name_of(kill.victim), Font::small, name_width);
    const std::string killer =
        kill.killer ? canvas.fitted(state.name_of(*kill.killer), Font::small, name_width) : "";
    const float width = canvas.measure(victim, Font::small).x + 60 +
                        (kill.killer ? canvas.measure(killer, Font::small).x + 26 : 0);
    glm::vec2 at{canvas.size().x - 7 - width, y};
    canvas.plate({at - glm::vec2(0, 13), {width, 26}}, 0.85F);
    const auto hero = [&](std::size_t seat, const std::string& name) {
      const view::HeroSummary& standing = state.match().standings[seat];
      draw_portrait(canvas, state.rules.heroes[standing.type], at + glm::vec2(14, 0), 9,
                    team_colour(standing.team));
      at.x += 27 + canvas.text(at + glm::vec2(27, 0), name, team_text_colour(standing.team));
    };
    if (kill.killer) hero(*kill.killer, killer);
    draw_icon(canvas, kill.killer ? Icon::sword : Icon::skull, at + glm::vec2(15, 0), 7, palette::text);
    at.x += 24;
    hero(kill.victim, victim);
    y += 29;
  }
}

}  // namespace forestep::ui
