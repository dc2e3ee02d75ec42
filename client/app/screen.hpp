#pragma once

#include "client/app/screening.hpp"
#include "client/audio/cues.hpp"
#include "client/audio/speaker.hpp"
#include "client/platform/devices.hpp"
#include "client/render/renderer.hpp"
#include "client/ui/debug/overlays.hpp"
#include "client/ui/hud/match_hud.hpp"
#include "client/ui/hud/study_hud.hpp"
#include "client/ui/hud/watch_hud.hpp"
#include "client/ui/notice.hpp"

namespace forestep::app {

/// What a screen needs of a match that has begun.
struct LiveMatch {
  const debug::History& history;
  const sim::Rules& rules;
  const match::SessionStatus& status;
  view::Choices& choices;
  const input::Intent& intent;
  bool on_autopilot = false;
  std::optional<ui::WatchStatus> watch_status;  ///< set for a watcher
  bool has_other_players = false;

  /// A replay's pictures have a time of their own, which may stand still.
  [[nodiscard]] Time now() const { return watch_status ? watch_status->now : history.latest().time; }
};

/// Puts a picture together in a window's framebuffer: the 3D view, the HUD and the overlays.
class Screen {
 public:
  Screen(platform::Window& window, bool overlays_on);

  /// The match, or what it is waiting for.
  void draw(Client& client, const platform::Controls& controls);
  void draw(Screening& screening, const platform::Controls& controls);
  void draw(const ui::Notice& notice);

  debug::PanelRequests draw(const LiveMatch& live_match, const platform::Controls& controls);

  void set_quality(render::Detail quality) { renderer_.set_quality(quality); }

  /// Saves what has just been drawn, before it is presented.
  void save_png(const std::string& path) const;

  /// From the hero to the ground at this point of the window, as last drawn.
  [[nodiscard]] glm::vec2 aim_at(glm::vec2 pointer) const;

  /// What the player has chosen in the pause menu or on the result screen, once.
  std::optional<ui::MenuChoice> take_choice();

  [[nodiscard]] float distance_m() const { return distance_m_; }

  /// The live match's latest picture, if it is one between teams.
  static std::optional<ui::MatchState> match_state(const Client& client);

  platform::Gui gui;
  platform::Bindings bindings = platform::Bindings().in_effect(platform::Scope::study);  ///< for the hints
  ui::StudyHud hud;
  ui::MatchHud match_hud;
  ui::WatchHud watch_hud;
  std::optional<audio::Speaker> speaker;  ///< without one it is silent
  debug::Overlays overlays;
  bool holds_hero = false;       ///< a panel shows another match, in which the controls have no part
  Duration gui_drawing_time{0};  ///< that the last picture spent in handing the interface to OpenGL

 private:
  void follow(const LiveMatch& live_match, const debug::ShownMatch& shown, scene::Scene& scene);
  float draw_hud(const ui::Canvas& canvas, const LiveMatch& live_match, const debug::PanelContext& context,
                 const scene::Scene& scene);
  void zoom(std::span<const platform::Action> commands, float tilt, Time now);
  void play_sounds(const scene::Scene& scene, bool is_silent);
  void draw_world(const scene::Scene& scene, const sim::Rules& rules, ui::Rect area);

  platform::Window& window_;
  audio::Cues cues_;
  render::Renderer renderer_;
  std::optional<std::string> landscape_name_;
  std::optional<render::Camera> camera_;
  float distance_m_ = render::Camera::default_distance_m;
  float wanted_distance_m_ = distance_m_;
  Time zoomed_at_{0};
};

/// Nothing unless the client is a spectator.
std::optional<ui::WatchStatus> watch_status_of(const Client& client);

ui::Notice connecting_notice(const Options& options);
std::string failure_heading(const Options& options);
ui::Notice failure_notice(const Options& options, const std::string& cause);

}  // namespace forestep::app
