#pragma once

#include "client/app/replay_shelf.hpp"
#include "client/app/room_search.hpp"
#include "client/app/visit.hpp"
#include "client/app/window_loop.hpp"
#include "client/settings/settings_file.hpp"
#include "client/ui/menu/menu_screen.hpp"

namespace forestep::app {

/// The ways out of a match.
using Exit = ui::MenuChoice;

/// All that happens in a window: menu, lobby, match, result, and round again. With `--connect` it goes
/// straight to that server, and ends when that visit does; likewise with `--replay`.
class Application {
 public:
  /// The window, the options and the settings must outlive it.
  Application(platform::Window& window, const Options& options, settings::SettingsFile& settings);

  /// One picture.
  void step();

  /// What the player has chosen on the pause menu or the result screen.
  void take(Exit exit);

  [[nodiscard]] bool is_over() const { return is_over_; }

  /// Leaves the server, and saves the last picture if a flag asks for it.
  void finish();

  /// What ended a visit by `--connect`. Other failures are shown in the menu.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

  [[nodiscard]] bool shows_menu() const { return menu().state.page != menu::PageId::closed; }
  [[nodiscard]] const menu::Menu& menu() const { return menu_screen_.menu; }
  [[nodiscard]] Screen& screen() { return *screen_; }
  [[nodiscard]] Client* client() { return visit_ ? &visit_->client() : nullptr; }

  [[nodiscard]] Screening* screening() { return screening_ ? &*screening_ : nullptr; }

 private:
  void step_menu();
  void hand_over_to_match();
  void step_match();
  void follow_visit();
  void obey(const menu::Request& request);
  void begin_visit(const auto&... request);
  void end_visit();
  void begin_screening(const std::string& path);
  void end_screening();
  void take_over();
  void rematch();
  void fail(const std::string& cause);
  void renew_screen();
  void apply_settings();

  platform::Window& window_;
  const Options& options_;
  settings::SettingsFile& settings_;
  settings::Settings applied_;
  platform::Subsystem pads_{SDL_INIT_GAMECONTROLLER};  ///< stays up while menu and match take turns
  menu::MenuScreen menu_screen_;
  std::optional<Screen> screen_;
  std::optional<RoomSearch> search_;
  std::optional<ReplayShelf> shelf_;
  std::optional<Screening> screening_;  ///< it waits while a visit plays on from one of its moments
  std::optional<Visit> visit_;
  std::optional<WindowLoop> loop_;
  menu::PageId visit_began_on_ = menu::PageId::title;
  std::optional<Time> match_ended_at_;
  std::optional<std::string> failure_;
  bool is_over_ = false;
};

/// Nothing for a window that takes the whole screen.
std::optional<glm::ivec2> window_size_of(const settings::Settings& values);

}  // namespace forestep::app
