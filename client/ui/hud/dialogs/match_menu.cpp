#include "client/ui/hud/dialogs/match_menu.hpp"

#include <utility>
#include <vector>

#include "client/ui/draw_page.hpp"
#include "client/ui/hud/dialogs/controls_table.hpp"
#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/hud/hud_state.hpp"
#include "client/ui/hud/messages/rules_text.hpp"

namespace forestep::ui {

void MatchMenu::open(const MatchState& state, Dialog dialog) {
  dialog_ = dialog;
  opened_at_ = state.now;
  focus_.clear();
  if (dialog == Dialog::shop) shop_.open(state);
}

/// Its callbacks refer to the arguments.
Page MatchMenu::build_page(Rect screen, const MatchState& state, HudRequests& requests) {
  const auto opening = [&](Dialog next) { return [this, &state, next] { open(state, next); }; };
  const auto closing_after = [&](auto act) {
    return [this, &state, act] {
      act();
      open(state, Dialog::none);
    };
  };
  const auto asking = [&](MenuChoice choice) { return [&requests, choice] { requests.choice = choice; }; };
  const Ticks surrender_from = state.rules.battle.surrender_from;
  const bool may_surrender = state.match().clock >= surrender_from;

  Page page{.area = screen, .back = opening(dialog_ == Dialog::controls ? Dialog::pause : Dialog::none)};
  switch (dialog_) {
    case Dialog::pause:
      page.button_list("Menu", "The match goes on",
                       {{"Resume", page.back},
                        {"Controls", opening(Dialog::controls)},
                        {"Settings", closing_after(asking(MenuChoice::settings))},
                        {may_surrender ? "Surrender" : "Surrender from " + clock_text(surrender_from),
                         opening(Dialog::confirm_surrender), may_surrender},
                        {"Leave the match", opening(Dialog::confirm_leave)}});
      break;
    case Dialog::controls:
      controls_room_ = page.panel("Controls", {600, 590});
      page.button_row(controls_room_.take_bottom(38).centred({180, 38}), {{"Back", page.back}});
      break;
    case Dialog::confirm_leave:
      page.button_list("Leave the match?", "You can come back while others play on",
                       {{"Stay", page.back}, {"Leave", closing_after(asking(MenuChoice::leave))}});
      break;
    case Dialog::confirm_surrender: {
      const auto vote = [&requests] { requests.orders.push_back({protocol::Verb::surrender}); };
      page.button_list("Surrender?", "More than half of the team's players must agree",
                       {{"Fight on", page.back}, {"Vote to surrender", closing_after(vote)}});
      break;
    }
    case Dialog::quick_chat: {
      std::vector<MenuEntry> phrases;
      for (const char* phrase : {"Group up!", "Fall back!", "Push the lane!", "Defend the base!",
                                 "Enemy missing!", "Well played!", "Thanks!", "Sorry!"})
        phrases.push_back({phrase, closing_after([&requests, phrase] {
                             requests.remarks.push_back({phrase, true});
                           })});
      page.button_list("Quick chat", "To your team", std::move(phrases));
      break;
    }
    case Dialog::result:
      page.back = {};
      page.button_row(result_buttons(screen, state),
                      {{"Rematch", asking(MenuChoice::rematch)}, {"Leave", asking(MenuChoice::leave)}});
      break;
    default: break;  // the shop draws itself
  }
  return page;
}

/// A button that was meant for the hero must not close the result unread.
bool MatchMenu::takes_input(Time now) const {
  constexpr Duration reading_time = std::chrono::seconds{1};
  return dialog_ != Dialog::none && (dialog_ != Dialog::result || now - opened_at_ >= reading_time);
}

void MatchMenu::press(const MatchState& state, platform::MenuKey key, HudRequests& requests) {
  using platform::MenuKey;
  if (!takes_input(state.now)) return;
  requests.sounds.push_back(audio::Sound::click);
  if (dialog_ == Dialog::shop && key != MenuKey::back) {
    if (const std::optional<protocol::Order> order = shop_.step(state, key))
      requests.orders.push_back(*order);
  } else {
    build_page({{0, 0}, least_hud_size}, state, requests).press(key, focus_);
  }
}

void MatchMenu::draw(const Canvas& canvas, const MatchState& state, const KeyLabels& key_labels,
                     HudRequests& requests) {
  if (dialog_ == Dialog::none) return;
  if (dialog_ == Dialog::shop) {
    if (const std::optional<platform::MenuKey> clicked = shop_.draw(canvas, state, key_labels.uses_pad))
      press(state, *clicked, requests);
    return;
  }
  if (dialog_ != Dialog::quick_chat) canvas.dim();
  if (dialog_ == Dialog::result) draw_result(canvas, state);
  const Page page = build_page(canvas.bounds(), state, requests);
  draw_page(canvas, page, focus_);
  if (dialog_ == Dialog::controls) draw_match_controls(canvas, controls_room_, key_labels.bindings);
  if (takes_input(state.now) && give_mouse_to(canvas, page, focus_))
    requests.sounds.push_back(audio::Sound::click);
}

}  // namespace forestep::ui
