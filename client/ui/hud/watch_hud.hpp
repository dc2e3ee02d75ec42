#pragma once

#include "client/ui/hud/dialogs/watch_menu.hpp"
#include "client/ui/hud/elements/minimap.hpp"
#include "client/ui/hud/elements/watch_bar.hpp"
#include "client/ui/hud/messages/message_stack.hpp"

namespace forestep::ui {

/// The controls and the HUD of a spectator and of a replay, on any map. For each picture: `update`, then
/// `follow`, `decorate` and `draw`.
class WatchHud {
 public:
  /// Adds what was clicked to the controls' actions, and takes away those that an open menu has used. What
  /// is left of a replay's is for the owner to obey.
  void update(const MatchState& state, const WatchStatus& watch_status, platform::Controls& controls,
              float distance_m);

  /// Takes in the happenings of the latest picture, unless it has done so before.
  void follow(const MatchState& state, const WatchStatus& watch_status, std::vector<audio::Sound>& sounds);

  void decorate(scene::Scene& scene) const;

  /// Returns the top of the room below the minimap and the heroes, in points.
  float draw(const Canvas& unfitted, const render::Camera& camera, const MatchState& shown,
             const WatchStatus& watch_status, const HudState& extras, const Toast& toast);

  /// Where the mouse holds the timeline.
  [[nodiscard]] std::optional<Time> held_at() const { return bar_.held_at(); }

  [[nodiscard]] bool shows_menu() const { return menu_.is_open(); }

  WatchControls watch_controls;
  WatchRequests requests;  ///< `update` takes the actions; the rest is for the owner

 private:
  float draw_heroes(const Canvas& canvas, const MatchState& state, glm::vec2 corner);
  void draw_title(const Canvas& canvas, const WatchStatus& watch_status, const KeyLabels& key_labels);

  WatchBar bar_;
  WatchMenu menu_;
  Minimap minimap_;
  EventFeed feed_;
  Time feed_time_{0};  ///< it stops with a replay, but does not race with it
  std::optional<Time> updated_at_;
  std::optional<Time> picture_time_;
  Duration dt_{0};
  std::size_t jumps_ = 0;
  bool shows_scores_ = false;
  bool holds_minimap_ = false;
};

}  // namespace forestep::ui
