#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/hud/controls/hero_controls.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::ui {

/// From the bottom of the view to the top of the hero panel's learning buttons and suggested purchase.
inline constexpr float hero_panel_height = 146;

/// The own hero's portrait, health, skills, items and gold. A click adds the presses that it stands for.
/// Returns the top of all that it has drawn, its tooltip too.
float draw_hero_panel(const Canvas& canvas, const MatchState& state, const HeroControls& controls,
                      const KeyLabels& key_labels, std::optional<std::uint8_t> suggestion,
                      std::vector<platform::Edge>& clicks);

/// For pointing at them.
glm::vec2 top_of_button(const Canvas& canvas, const MatchState& state, int slot);
glm::vec2 top_of_suggestion(const Canvas& canvas);

inline constexpr float watched_hero_panel_height = 104;

/// The same for the hero that a watcher follows, with no keys and nothing to click.
void draw_watched_hero_panel(const Canvas& canvas, const MatchState& state, float bottom);

}  // namespace forestep::ui
