#pragma once

#include "client/ui/hud/dialogs/match_menu.hpp"
#include "client/ui/hud/watch_status.hpp"

namespace forestep::ui {

/// What a watcher's HUD asks for.
struct WatchRequests {
  std::vector<platform::Action> actions;  ///< as if their keys had been pressed
  std::optional<Time> seek_to;
  std::optional<MenuChoice> choice;
};

/// A watcher's menu, and the result of the match.
class WatchMenu {
 public:
  /// Opens, steps and closes. True if it has taken the controls.
  bool update(const MatchState& state, const WatchStatus& watch_status, const platform::Controls& controls,
              WatchRequests& requests);
  void draw(const Canvas& canvas, const MatchState& state, const WatchStatus& watch_status,
            WatchRequests& requests);

  [[nodiscard]] bool is_open() const { return dialog_ != Dialog::none; }

 private:
  enum class Dialog { none, list, result };

  void open(Dialog dialog);
  void follow_result(const MatchState& state, const WatchStatus& watch_status);
  [[nodiscard]] Page build_page(Rect screen, const MatchState& state, const WatchStatus& watch_status,
                                WatchRequests& requests);

  Dialog dialog_ = Dialog::none;
  std::string focus_;
  std::optional<Time> ended_at_;
  bool has_shown_result_ = false;
};

}  // namespace forestep::ui
