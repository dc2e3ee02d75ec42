#pragma once

#include "client/ui/match_state.hpp"
#include "client/ui/pen.hpp"

namespace forestep::ui {

int kills_of(const MatchState& state, sim::Team team);

/// Every hero's level, score and items.
void draw_scoreboard(const Pen& pen, const MatchState& state);

/// Victory or defeat, and every hero's statistics. Returns the room that it leaves for a row of buttons.
Rect draw_result(const Pen& pen, const MatchState& state);

}  // namespace forestep::ui
