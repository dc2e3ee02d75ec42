#include "client/ui/watch_menu.hpp"

#include <algorithm>

#include "client/ui/scoreboard.hpp"

namespace forestep::ui {

bool WatchMenu::update(const MatchState& state, const Programme& programme,
                       const platform::Controls& controls, WatchRequests& requests) {
  using platform::Step;
  follow_result(state, programme);
  const bool toggles = std::ranges::count(controls.commands, platform::Command::watch_menu) > 0;
  const bool was_open = is_open();
  if (toggles) open(was_open ? Page::none : Page::list);
  for (const Step step : controls.steps) {
    if (toggles || !is_open()) break;
    const std::vector<Entry> list = entries(state, programme);
    if (step == Step::back) {
      open(Page::none);
    } else if (step == Step::accept) {
      choose(list[focus_], requests);
    } else {
      focus_ = stepped_focus(focus_, step, list.size());
    }
  }
  return was_open || is_open();
}

void WatchMenu::open(Page page) {
  page_ = page;
  focus_ = 0;
}

void WatchMenu::follow_result(const MatchState& state, const Programme& programme) {
  constexpr Duration time_to_watch_the_core_fall = std::chrono::seconds{2};
  if (!state.picture.match || !state.match().winner) {
    if (page_ == Page::result) open(Page::none);
    ended_at_.reset();
    has_shown_result_ = false;
    return;
  }
  if (!ended_at_) ended_at_ = programme.now;
  if (programme.now - *ended_at_ > time_to_watch_the_core_fall && !std::exchange(has_shown_result_, true))
    open(Page::result);
}

std::vector<WatchMenu::Entry> WatchMenu::entries(const MatchState& state, const Programme& programme) const {
  using platform::Command;
  const std::optional<Reel>& reel = programme.reel;
  std::vector<Entry> list{{{page_ == Page::result ? "Close" : "Go on watching"}}};
  if (reel) list.push_back({{"From the start"}, {.seek_to = reel->start}});
  if (reel && reel->is_paused) list.back().asks.commands = {Command::play_or_pause};
  if (ended_at_ && !reel)
    list.push_back({{"Next match", !programme.is_over_for_good}, {.choice = Choice::rematch}});
  if (page_ == Page::list) {
    if (reel)
      list.push_back(
          {{"Take over this " + state.hero_rules().name, reel->can_take_over}, {{Command::take_over}}});
    list.push_back({{"Controls"}, {{Command::help}}});
    list.push_back({{"Settings"}, {.choice = Choice::settings}});
  }
  list.push_back({{"Leave"}, {.choice = Choice::leave}});
  return list;
}

void WatchMenu::choose(const Entry& entry, WatchRequests& requests) {
  if (!entry.face.is_enabled) return;
  requests = entry.asks;
  open(Page::none);
}

void WatchMenu::draw(const Pen& pen, const MatchState& state, const Programme& programme,
                     WatchRequests& requests) {
  follow_result(state, programme);
  if (!is_open()) return;
  const std::vector<Entry> list = entries(state, programme);
  std::vector<ButtonFace> faces(list.size());
  std::ranges::transform(list, faces.begin(), &Entry::face);
  pen.box({{0, 0}, pen.size()}, ink::faded(ink::dark, 0.45F));
  const ButtonRun run = page_ == Page::result
                            ? side_by_side(draw_result(pen, state), list.size())
                            : draw_list_frame(pen, programme.title, programme.remark, list.size());
  if (draw_buttons(pen, run, faces, focus_)) choose(list[focus_], requests);
}

}  // namespace forestep::ui
