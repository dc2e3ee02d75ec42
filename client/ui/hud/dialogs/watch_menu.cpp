#include "client/ui/hud/dialogs/watch_menu.hpp"

#include <algorithm>

#include "client/ui/draw_page.hpp"
#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/hud/hud_state.hpp"

namespace forestep::ui {

bool WatchMenu::update(const MatchState& state, const WatchStatus& watch_status,
                       const platform::Controls& controls, WatchRequests& requests) {
  follow_result(state, watch_status);
  const bool toggles = std::ranges::count(controls.actions, platform::Action::watch_menu) > 0;
  const bool was_open = is_open();
  if (toggles) open(was_open ? Dialog::none : Dialog::list);
  for (const platform::MenuKey key : controls.menu_keys) {
    if (!toggles && is_open())
      build_page({{0, 0}, least_hud_size}, state, watch_status, requests).press(key, focus_);
  }
  return was_open || is_open();
}

void WatchMenu::open(Dialog dialog) {
  dialog_ = dialog;
  focus_.clear();
}

void WatchMenu::follow_result(const MatchState& state, const WatchStatus& watch_status) {
  if (!state.picture.match || !state.match().winner) {
    if (dialog_ == Dialog::result) open(Dialog::none);
    ended_at_.reset();
    has_shown_result_ = false;
    return;
  }
  if (!ended_at_) ended_at_ = watch_status.now;
  if (watch_status.now - *ended_at_ > time_to_watch_the_core_fall && !std::exchange(has_shown_result_, true))
    open(Dialog::result);
}

/// Its callbacks refer to `requests`.
Page WatchMenu::build_page(Rect screen, const MatchState& state, const WatchStatus& watch_status,
                           WatchRequests& requests) {
  using platform::Action;
  const auto asking = [&](const WatchRequests& wanted) {
    return [this, &requests, wanted] {
      requests = wanted;
      open(Dialog::none);
    };
  };
  Page page{.area = screen, .back = [this] { open(Dialog::none); }};
  const std::optional<ReplayProgress>& replay = watch_status.replay;
  std::vector<MenuEntry> entries{{dialog_ == Dialog::result ? "Close" : "Go on watching", page.back}};
  if (replay) {
    WatchRequests restart{.seek_to = replay->start};
    if (replay->is_paused) restart.actions.push_back(Action::play_or_pause);
    entries.push_back({"From the start", asking(restart)});
  } else if (ended_at_) {
    entries.push_back(
        {"Next match", asking({.choice = MenuChoice::rematch}), !watch_status.is_over_for_good});
  }
  if (dialog_ == Dialog::list) {
    if (replay)
      entries.push_back({"Take over this " + state.hero_rules().name, asking({{Action::take_over}}),
                         replay->can_take_over});
    entries.push_back({"Controls", asking({{Action::help}})});
    entries.push_back({"Settings", asking({.choice = MenuChoice::settings})});
  }
  entries.push_back({"Leave", asking({.choice = MenuChoice::leave})});
  if (dialog_ == Dialog::result) {
    page.button_row(result_buttons(screen, state), std::move(entries));
  } else {
    page.button_list(watch_status.title, watch_status.remark, std::move(entries));
  }
  return page;
}

void WatchMenu::draw(const Canvas& canvas, const MatchState& state, const WatchStatus& watch_status,
                     WatchRequests& requests) {
  follow_result(state, watch_status);
  if (!is_open()) return;
  canvas.dim();
  if (dialog_ == Dialog::result) draw_result(canvas, state);
  const Page page = build_page(canvas.bounds(), state, watch_status, requests);
  draw_page(canvas, page, focus_);
  give_mouse_to(canvas, page, focus_);
}

}  // namespace forestep::ui
