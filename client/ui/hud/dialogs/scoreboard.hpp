#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// Before the result opens.
inline constexpr Duration time_to_watch_the_core_fall = std::chrono::seconds{2};

int kills_of(const MatchState& state, sim::Team team);

/// Every hero's level, score and items.
void draw_scoreboard(const Canvas& canvas, const MatchState& state);

/// The seat that has done most for its team, by its kills, assists and deaths and its shares of all damage.
std::optional<std::size_t> best_player(std::span<const view::HeroSummary> standings, sim::Team team);

/// Victory or defeat, every hero's statistics, the best player, and gold over time.
void draw_result(const Canvas& canvas, const MatchState& state);

/// The room that the result leaves for a row of buttons.
Rect result_buttons(Rect screen, const MatchState& state);
/// And for chat: a few lines, and the one that is being typed.
Rect result_chat(Rect screen, const MatchState& state);

}  // namespace forestep::ui
