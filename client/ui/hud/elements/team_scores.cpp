#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <string>

#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/messages/message_stack.hpp"
#include "client/ui/hud/messages/rules_text.hpp"

namespace forestep::ui {

float draw_team_scores(const Canvas& canvas, const MatchState& state) {
  const float middle = std::round(canvas.size().x / 2);
  canvas.plate({{middle - 88, 7}, {176, 34}});
  canvas.text({middle, 24}, clock_text(state.match().clock), palette::text, Font::regular, Align::centre);
  for (const sim::Team team : {sim::Team::blue, sim::Team::orange}) {
    const glm::vec2 at{middle + (team == sim::Team::blue ? -60.0F : 60.0F), 24};
    canvas.box({at - glm::vec2(24, 13), {48, 26}}, faded(team_colour(team), 0.55F), 5);
    if (team == state.team() && !state.is_watched())
      canvas.frame({at - glm::vec2(24, 13), {48, 26}}, palette::text, 5);
    canvas.text(at, std::to_string(kills_of(state, team)), palette::text, Font::large, Align::centre);
  }
  float bottom = 42;
  const auto note = [&](const std::string& words, Colour colour) {
    draw_message(canvas, bottom += 28, {words, colour});
  };
  for (const sim::Team team : {sim::Team::blue, sim::Team::orange}) {
    float left_s = 0;
    for (const view::HeroSummary& standing : state.match().standings)
      left_s = std::max(left_s, standing.team == team ? standing.empowered_for_s : 0);
    if (left_s > 0)
      note(fmt::format("{} empowered: {:.0f} s", state.side(team, "Team", "Enemy"), left_s),
           team_text_colour(team));
  }
  const sim::SurrenderVote vote = state.match().surrender;
  if (vote.votes > 0)
    note(fmt::format("Surrender: {} of {} votes", vote.votes, vote.needed), palette::warning);
  return bottom;
}

}  // namespace forestep::ui
