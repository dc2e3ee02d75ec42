#pragma once

// What the HUD tells without being asked, round the edges of the view.

#include "client/ui/controls_help.hpp"
#include "client/ui/news.hpp"

namespace forestep::ui {

/// Each team's kills and the clock, then the large monster's gift and a surrender vote while they last.
void draw_score(const Pen& pen, const MatchState& state);

/// The round trip, and the keys that lead to all the others.
void draw_connection_and_hints(const Pen& pen, const MatchState& state, const Glyphs& glyphs);

/// In a row from `corner`. Returns the bottom of it.
float draw_allies(const Pen& pen, const MatchState& state, glm::vec2 corner);

/// Down the right edge; `y` is the middle of its first line.
void draw_kill_feed(const Pen& pen, const MatchState& state, const News& news, float y);
void draw_headline(const Pen& pen, const MatchState& state, const News& news);

/// The death screen or the recall bar, when there is one.
void draw_waiting(const Pen& pen, const MatchState& state, const News& news, const Glyphs& glyphs);

void draw_outage(const Pen& pen, const Outage& outage);

/// In the middle, with its bottom at `bottom`. Returns its top.
float draw_notice_line(const Pen& pen, float bottom, std::string_view words, ImVec4 colour);

}  // namespace forestep::ui
