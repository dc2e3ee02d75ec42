#pragma once

#include "client/ui/controls_help.hpp"
#include "client/ui/hero_controls.hpp"
#include "client/ui/pen.hpp"

namespace forestep::ui {

/// From the bottom of the view to the top of the dock's learning buttons and suggested purchase.
inline constexpr float dock_height = 146;

/// The own hero's portrait, health, skills, items and gold. A click adds the presses that it stands for.
void draw_dock(const Pen& pen, const MatchState& state, const HeroControls& controls, const Glyphs& glyphs,
               std::vector<platform::Edge>& clicks);

inline constexpr float watched_dock_height = 104;

/// The same for the hero that a watcher follows, with no keys and nothing to click.
void draw_watched_dock(const Pen& pen, const MatchState& state, float bottom);

}  // namespace forestep::ui
