#pragma once

#include "client/ui/match_panels.hpp"
#include "client/ui/programme.hpp"

namespace forestep::ui {

/// What a watcher's HUD asks for.
struct WatchRequests {
  std::vector<platform::Command> commands;  ///< as if their keys had been pressed
  std::optional<Time> seek_to;
  std::optional<Choice> choice;
};

/// A watcher's menu, and the result of the match.
class WatchMenu {
 public:
  /// Opens, steps and closes. True if it has taken the controls.
  bool update(const MatchState& state, const Programme& programme, const platform::Controls& controls,
              WatchRequests& requests);
  void draw(const Pen& pen, const MatchState& state, const Programme& programme, WatchRequests& requests);

  [[nodiscard]] bool is_open() const { return page_ != Page::none; }

 private:
  enum class Page { none, list, result };
  struct Entry {
    ButtonFace face;
    WatchRequests asks;
  };

  void open(Page page);
  void follow_result(const MatchState& state, const Programme& programme);
  void choose(const Entry& entry, WatchRequests& requests);
  [[nodiscard]] std::vector<Entry> entries(const MatchState& state, const Programme& programme) const;

  Page page_ = Page::none;
  int focus_ = 0;
  std::optional<Time> ended_at_;
  bool has_shown_result_ = false;
};

}  // namespace forestep::ui
