#pragma once

// The HUD's elements that keep no state, one file each. An element that keeps some has a header of its own.
// To add one, write its file here and call it from the `draw` of each HUD that shows it.

#include <vector>
#include "client/ui/hud/event_feed.hpp"
#include "client/ui/hud/hud_state.hpp"

namespace forestep::ui {

// What a player reads of a match, as two layers

/// All that lies on the world and under the rest of the HUD.
void draw_fight(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                const EventFeed& feed);

/// Scores, kills, announcements and timers. `minimap` has been drawn already.
void draw_news(const Canvas& canvas, const MatchState& state, const EventFeed& feed, Rect minimap,
               const KeyLabels& key_labels);

// Round the edges of the view

/// Each team's kills and the clock, then the large monster's gift and a surrender vote while they last.
/// Returns the bottom of them.
float draw_team_scores(const Canvas& canvas, const MatchState& state);

/// The round trip, and the key for the menu.
void draw_connection_meter(const Canvas& canvas, const MatchState& state, const KeyLabels& key_labels);
Colour round_trip_colour(double round_trip_ms);

/// The keys that no other element shows, if there is room.
void draw_key_hints(const Canvas& canvas, const KeyLabels& key_labels);

/// In their place on a touch screen: buttons for the menu, the scores, chat and pings.
void draw_touch_menu(const Canvas& canvas);

/// In a row from `corner`. Returns the bottom of it.
float draw_ally_portraits(const Canvas& canvas, const MatchState& state, glm::vec2 corner);

/// Down the right edge; `y` is the middle of its first line.
void draw_kill_feed(const Canvas& canvas, const MatchState& state, const EventFeed& feed, float y);

/// On the minimap, when each camp returns; beside it, the large monster's time and what the team has pinged.
void draw_map_notes(const Canvas& canvas, const MatchState& state, const EventFeed& feed, Rect minimap);
/// The time until the hero is back, and what slew it.
void draw_death_recap(const Canvas& canvas, const MatchState& state, const EventFeed& feed,
                      const KeyLabels& key_labels);
void draw_low_health_warning(const Canvas& canvas, const MatchState& state, const EventFeed& feed);
/// A row that ends at `bottom_right`, for a map without teams. Returns the clicked slot.
std::optional<int> draw_skill_buttons(const Canvas& canvas, glm::vec2 bottom_right, float radius,
                                      const HudState& state);

// In the middle, while they last

void draw_recall_bar(const Canvas& canvas, const MatchState& state);

// Over places in the world

/// Health, shields, levels, names and statuses. Returns the room that the heroes' bars and the own hero take.
std::vector<Rect> draw_health_bars(const Canvas& canvas, const render::Camera& camera,
                                   const MatchState& state, const EventFeed& feed);

/// With a notch for each few hundred points, and the shield in white.
void draw_health(const Canvas& canvas, Rect rect, const view::Vitals& vitals, Colour colour);

/// Pings, and the numbers of damage, healing and gold, clear of each other and of what is `taken`.
void draw_pings_and_numbers(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                            const EventFeed& feed, std::vector<Rect> taken);

/// Over the heroes of a map without teams.
void draw_names(const Canvas& canvas, const render::Camera& camera, const HudState& state);

/// Labels of places that are close together stack downward instead of covering each other.
void draw_labels(const Canvas& canvas, const render::Camera& camera, std::span<const scene::Label> labels);

/// Of the enemy's towers that the hero is near.
void add_tower_ranges(const MatchState& state, scene::Scene& scene);

}  // namespace forestep::ui
