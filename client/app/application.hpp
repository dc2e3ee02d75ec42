#pragma once

#include <memory>
#include <variant>

#include "client/app/options.hpp"
#include "client/match_source/replay_session.hpp"
#include "client/match_source/room_search.hpp"
#include "client/match_source/server_session.hpp"
#include "client/screen/match_input.hpp"
#include "client/storage/settings.hpp"
#include "client/ui/menu/menu_screen.hpp"

namespace forestep::app {

/// All that happens in a window: menu, lobby, match, result, and round again. With `--connect` or `--replay`
/// it goes straight there, and ends when that does.
class Application {
 public:
  /// The window, the options and the settings must outlive it.
  Application(platform::Window& window, const Options& options, storage::SettingsFile& settings);

  /// Takes the waiting input, and draws one picture. It never waits: pacing is for the caller.
  void draw_picture(Time now);

  /// What the player has chosen on the pause menu or the result screen.
  void take(ui::MenuChoice choice);

  /// Saves the last picture if a flag asks for it, and begins to leave. Go on drawing until it `is_over`.
  void quit();
  [[nodiscard]] bool is_over() const { return std::holds_alternative<Closed>(showing_) && leaving_.empty(); }

  /// What has ended the program. A failure that the menu can show is none.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

  [[nodiscard]] bool shows_menu() const { return std::holds_alternative<InMenu>(showing_); }
  [[nodiscard]] menu::Menu& menu() { return menu_screen_.menu; }
  [[nodiscard]] screen::MatchScreen& screen() { return *screen_; }
  [[nodiscard]] source::ServerSession* server() { return server_.get(); }
  [[nodiscard]] source::ReplaySession* replay() { return replay_.get(); }

 private:
  // What the window can show. Each holds what is needed only meanwhile.
  struct Closed {};
  struct InMenu {
    std::optional<source::RoomSearch> rooms;
    bool lists_replays = false;
  };
  using InMatch = screen::MatchInput;
  struct Failed {
    std::optional<Time> since;
  };

  void draw_menu(InMenu& shown, Time now);
  void list_replays(InMenu& shown, menu::MenuData& situation);
  void draw_menu_picture(Time now);
  void draw_match(InMatch& input, Time now);
  void draw_failure(Failed& shown, Time now);
  std::optional<protocol::RoomList> ask_for_rooms(source::RoomSearch& search, Time now);
  void show_menu(menu::PageId page);
  void show_match();

  void carry_out(const menu::MenuRequest& request);
  void follow_server(Time now);
  void connect(const auto&... request);
  void disconnect();
  void watch(const std::string& path);
  void close_replay();
  void take_over();
  void leave();
  void rematch();
  void reload_content(Time now);
  void fail(const std::string& cause);
  void finish_sources();
  void renew_screen();
  void apply_settings();
  void apply_settings_to_screen();

  /// A replay waits while a server plays on from one of its moments.
  [[nodiscard]] source::MatchSource* shown_source();

  platform::Window& window_;
  const Options& options_;
  storage::SettingsFile& settings_;
  storage::Settings applied_;
  /// Keeps them open while menu and match take turns. SDL would report a held button of a pad that is opened
  /// anew as a press.
  platform::Gamepads open_pads_{std::nullopt};
  std::optional<storage::ReplayList> replays_;
  menu::MenuScreen menu_screen_;
  std::optional<screen::MatchScreen> screen_;
  std::unique_ptr<source::ReplaySession> replay_;
  std::unique_ptr<source::ServerSession> server_;
  std::vector<std::unique_ptr<source::ServerSession>> leaving_;  ///< until they can end without a wait
  std::variant<Closed, InMenu, InMatch, Failed> showing_;
  menu::PageId page_after_failure_ = menu::PageId::title;
  std::optional<Time> match_ended_at_;
  Time banner_ends_at_{0};
  int contexts_restored_ = 0;
  std::optional<std::string> failure_;
};

/// Nothing for a window that takes the whole screen.
std::optional<glm::ivec2> window_size_of(const storage::Settings& values);

}  // namespace forestep::app
