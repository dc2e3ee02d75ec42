#pragma once

#include "client/ui/chat_box.hpp"
#include "client/ui/hud.hpp"
#include "client/ui/match_panels.hpp"
#include "client/ui/minimap.hpp"
#include "client/ui/pinger.hpp"

namespace forestep::ui {

/// The controls and the HUD on a map with teams. For each picture: `update`, `follow`, `decorate`, `draw`.
class MatchHud {
 public:
  /// Gives each press to the open panel, or else to the hero. `cursor` is the ground under the mouse.
  input::Intent update(const MatchState& state, const platform::Controls& controls,
                       std::optional<glm::vec2> cursor);

  /// Takes in the happenings of the live picture.
  void follow(const MatchState& state) { news_.follow(state, outbox.sounds); }

  void decorate(const MatchState& state, scene::Scene& scene) const;

  /// Returns the top of the room below the minimap, in points.
  float draw(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
             const HudState& extras, const Toast& toast);

  /// How the mouse held the on-screen joystick in the last `draw`.
  [[nodiscard]] glm::vec2 joystick_tilt() const { return joystick_tilt_; }

  ChatBox chat;
  Outbox outbox;  ///< `update` sends its orders; the rest is for the owner to take

 private:
  void obey(const MatchState& state, platform::Edge edge, bool uses_pad);
  void steer_panel(const MatchState& state, const platform::Controls& controls);
  [[nodiscard]] glm::vec2 ping_place(const MatchState& state, const Pointing& pointing) const;
  void draw_notices(const Pen& pen, const MatchState& state, const HudState& extras,
                    const Toast& toast) const;

  HeroControls hero_;
  Pinger pinger_;
  MatchPanels panels_;
  News news_;
  Minimap minimap_;
  Toast refusal_;
  std::vector<platform::Edge> clicks_;  ///< from the last `draw`
  glm::vec2 joystick_tilt_{0};
  bool shows_scores_ = false;
};

}  // namespace forestep::ui
