#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

int kills_of(const MatchState& state, sim::Team team);

/// Every hero's level, score and items.
void draw_scoreboard(const Canvas& canvas, const MatchState& state);

/// Victory or defeat, and every hero's statistics.
void draw_result(const Canvas& canvas, const MatchState& state);

/// The room that the result leaves for a row of buttons.
Rect result_buttons(Rect screen, const MatchState& state);

}  // namespace forestep::ui
