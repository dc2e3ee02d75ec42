#pragma once

#include "client/ui/hud/controls/look_around.hpp"
#include "client/ui/hud/controls/ping_wheel.hpp"
#include "client/ui/hud/dialogs/match_menu.hpp"
#include "client/ui/hud/elements/chat_box.hpp"
#include "client/ui/hud/elements/lesson.hpp"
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
  void follow(const MatchState& state);

  /// It moves the focus too.
  void decorate(const MatchState& state, scene::Scene& scene) const;

  /// Returns the top of the room below the minimap, in points.
  float draw(const Canvas& unfitted, const render::Camera& camera, const MatchState& state,
             const HudState& extras, const Toast& toast);

  /// How the mouse held the on-screen joystick in the last `draw`.
  [[nodiscard]] glm::vec2 joystick_tilt() const { return joystick_tilt_; }

  /// Why the latest press that came to nothing did so.
  [[nodiscard]] const Toast& refusal() const { return refusal_; }

  /// Before the first picture.
  void set_up(const MatchSetup& setup) { menu_.setup = setup; }
  void set_muted(const std::set<std::string>& names) { menu_.muted = names; }
  [[nodiscard]] bool holds_time() const { return menu_.holds_time(); }
  /// The shop is open, and the hero is still the player's to steer.
  [[nodiscard]] bool browses() const { return menu_.dialog() == MatchMenu::Dialog::shop; }
  [[nodiscard]] bool teaches() const { return menu_.setup.is_lesson; }
  [[nodiscard]] const Lesson& lesson() const { return lesson_; }

  bool looks_by_screen_edge = true;
  ChatBox chat;
  HudRequests requests;  ///< `update` sends its orders; the rest is for the owner to take

 private:
  HeroInput input_of(const platform::Controls& controls, std::optional<glm::vec2> cursor);
  void look(const MatchState& state, const platform::Controls& controls, const HeroInput& pressed);
  void begin_chat(const MatchState& state, bool has_no_keys);
  float draw_play(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                  const HudState& extras, const Toast& toast);
  void work_minimap(const Canvas& canvas, Rect map, bool by_mouse);
  void obey(const MatchState& state, platform::Edge edge, bool has_no_keys);
  void take_deals(const MatchState& state);
  void steer_panel(const MatchState& state, const platform::Controls& controls);
  [[nodiscard]] glm::vec2 ping_place(const MatchState& state, const Pointing& pointing) const;
  [[nodiscard]] std::vector<HudMessage> messages(const MatchState& state, const HudState& extras) const;

  HeroControls hero_;
  Upgrades upgrades_;
  LookAround look_;
  Lesson lesson_;
  PingWheel ping_wheel_;
  MatchMenu menu_;
  EventFeed feed_;
  Minimap minimap_;
  Toast refusal_;
  std::vector<platform::Edge> clicks_;  ///< from the last `draw`
  glm::vec2 joystick_tilt_{0};
  bool shows_scores_ = false;
  std::optional<glm::vec2> pointer_;  ///< in the last `update`

  // From the last `draw`:
  Rect view_;  ///< in points
  bool is_wide_ = true;
  std::optional<glm::vec2> held_map_place_;
};

}  // namespace forestep::ui
