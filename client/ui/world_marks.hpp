#pragma once

// The part of the HUD that belongs to places in the world.

#include "client/ui/news.hpp"

namespace forestep::ui {

/// Health, shields, levels and names.
void draw_unit_bars(const Pen& pen, const render::Camera& camera, const MatchState& state);

/// Pings, and the numbers of damage, healing and gold.
void draw_world_news(const Pen& pen, const render::Camera& camera, const MatchState& state, const News& news);

/// Of the enemy's towers that the hero is near.
void add_tower_ranges(const MatchState& state, scene::Scene& scene);

/// With a notch for each few hundred points, and the shield in white.
void draw_health(const Pen& pen, Rect rect, const view::Vitals& vitals, ImVec4 colour);

}  // namespace forestep::ui
