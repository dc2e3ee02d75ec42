#pragma once

#include "client/ui/hud/controls/ping_wheel.hpp"
#include "client/ui/hud/dialogs/match_menu.hpp"
#include "client/ui/hud/elements/chat_box.hpp"
#include "client/ui/hud/elements/minimap.hpp"
#include "client/ui/hud/messages/message_stack.hpp"

namespace forestep::ui {

/// The controls and the HUD on a map with teams. For each picture: `update`, `follow`, `decorate`, `draw`.
class MatchHud {
 public:
  /// Gives each press to the open panel, or else to the hero. `cursor` is the ground under the mouse.
  input::Intent update(const MatchState& shown, const platform::Controls& controls,
                       std::optional<glm::vec2> cursor);

  /// Takes in the happenings of the live picture.
  void follow(const MatchState& state) { feed_.follow(state, requests.sounds); }

  void decorate(const MatchState& state, scene::Scene& scene) const;

  /// Returns the top of the room below the minimap, in points.
  float draw(const Canvas& unfitted, const render::Camera& camera, const MatchState& state,
             const HudState& extras, const Toast& toast);

  /// How the mouse held the on-screen joystick in the last `draw`.
  [[nodiscard]] glm::vec2 joystick_tilt() const { return joystick_tilt_; }

  /// Why the latest press that came to nothing did so.
  [[nodiscard]] const Toast& refusal() const { return refusal_; }

  ChatBox chat;
  HudRequests requests;  ///< `update` sends its orders; the rest is for the owner to take

 private:
  void obey(const MatchState& state, platform::Edge edge, bool uses_pad);
  void take_deals(const MatchState& state);
  void steer_panel(const MatchState& state, const platform::Controls& controls);
  [[nodiscard]] glm::vec2 ping_place(const MatchState& state, const Pointing& pointing) const;
  [[nodiscard]] std::vector<HudMessage> messages(const HudState& state) const;

  HeroControls hero_;
  Upgrades upgrades_;
  PingWheel ping_wheel_;
  MatchMenu menu_;
  EventFeed feed_;
  Minimap minimap_;
  Toast refusal_;
  std::vector<platform::Edge> clicks_;  ///< from the last `draw`
  glm::vec2 joystick_tilt_{0};
  bool shows_scores_ = false;
};

}  // namespace forestep::ui
