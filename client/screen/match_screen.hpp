#pragma once

#include <functional>
#include "client/audio/cues.hpp"
#include "client/audio/speaker.hpp"
#include "client/match_source/match_source.hpp"
#include "client/platform/devices.hpp"
#include "client/render/renderer.hpp"
#include "client/storage/settings.hpp"
#include "client/ui/debug/overlays.hpp"
#include "client/ui/hud/match_hud.hpp"
#include "client/ui/hud/study_hud.hpp"
#include "client/ui/hud/watch_hud.hpp"
#include "client/ui/notice.hpp"

namespace forestep::screen {

/// The source's latest picture, as the HUD and its controls read it. There must be one.
ui::MatchState live_state_of(const source::MatchSource& source);

/// Puts a picture together in a window's framebuffer: the 3D view, the HUD and the overlays.
class MatchScreen {
 public:
  MatchScreen(platform::Window& window, bool overlays_on);

  /// The match, or what it is waiting for.
  void draw(source::MatchSource& source, const platform::Controls& controls);
  void draw(const ui::Notice& notice);

  /// It is silent until this is called.
  void apply(const storage::Settings& settings);
  void set_quality(render::Detail quality) { renderer_.set_quality(quality); }

  /// After OpenGL's objects have been lost.
  void renew_graphics();
  [[nodiscard]] bool is_out_of_sight() const { return window_.is_minimised(); }

  /// Saves what has just been drawn, before it is presented.
  void save_png(const std::string& path) const;

  /// From the hero to the ground at this point of the window, as last drawn.
  [[nodiscard]] glm::vec2 aim_at(glm::vec2 pointer) const;

  [[nodiscard]] glm::vec2 ground_at(glm::vec2 pointer) const;

  /// What the keys mean now.
  [[nodiscard]] platform::Situation situation(const source::MatchSource& source) const;

  /// What the player has chosen in the pause menu or on the result screen, once.
  std::optional<ui::MenuChoice> take_choice();

  [[nodiscard]] float distance_m() const { return distance_m_; }

  platform::Gui gui;
  platform::Bindings bindings = platform::Bindings().in_effect(platform::Scope::study);  ///< for the hints
  ui::StudyHud hud;
  ui::MatchHud match_hud;
  ui::WatchHud watch_hud;
  debug::Overlays overlays;
  std::function<void(const ui::Canvas&)> draw_on_top;  ///< of the HUD, if set
  bool holds_hero = false;       ///< a panel shows another match, in which the controls have no part
  Duration gui_drawing_time{0};  ///< that the last picture spent in handing the interface to OpenGL

 private:
  /// What every part of one picture needs.
  struct Live {
    source::MatchSource& source;
    std::optional<ui::WatchStatus> watched;
    Time now{0};  ///< a replay's pictures have a time of their own, which may stand still
  };

  void draw_match(const Live& live, const platform::Controls& controls);
  void follow(const Live& live, const debug::ShownMatch& shown, scene::Scene& scene);
  float draw_hud(const ui::Canvas& canvas, const Live& live, const debug::PanelContext& context,
                 const scene::Scene& scene);
  void zoom(std::span<const platform::Action> commands, float tilt, Time now);
  void play_sounds(const scene::Scene* fresh, bool is_silent);
  void draw_world(const scene::Scene& scene, const sim::Rules& rules, ui::Rect area);

  platform::Window& window_;
  std::optional<audio::Speaker> speaker_;
  audio::Cues cues_;
  render::Renderer renderer_;
  std::optional<std::string> landscape_name_;
  std::optional<render::Camera> camera_;
  float distance_m_ = render::Camera::default_distance_m;
  float wanted_distance_m_ = distance_m_;
  Time zoomed_at_{0};
  bool by_mouse_ = false;
  bool shows_live_picture_ = true;
  glm::vec2 hero_position_{0};    ///< as last drawn
  std::optional<Time> followed_;  ///< the time of the last picture that the HUD has taken in
};

}  // namespace forestep::screen
