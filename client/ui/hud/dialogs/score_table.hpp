#pragma once

// The table of heroes that the scoreboard and the result share.

#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

float score_table_height(const MatchState& state);

/// A result has bars of damage in place of the items.
void draw_score_table(const Canvas& canvas, const MatchState& state, glm::vec2 corner, float width,
                      bool is_result);

}  // namespace forestep::ui
