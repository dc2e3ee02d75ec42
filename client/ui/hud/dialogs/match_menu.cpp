#include "client/ui/hud/dialogs/match_menu.hpp"

#include <utility>
#include <vector>

#include "client/ui/draw_page.hpp"
#include "client/ui/hud/dialogs/controls_table.hpp"
#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/hud/elements/chat_box.hpp"
#include "client/ui/hud/hud_state.hpp"
#include "client/ui/hud/messages/rules_text.hpp"

namespace forestep::ui {

namespace {

bool has_other_players(const MatchState& state) {
  const std::vector<view::HeroSummary>& standings = state.match().standings;
  for (std::size_t seat = 0; seat < std::min(state.names.size(), standings.size()); ++seat) {
    if (seat != index_of(state.picture.own.seat) && standings[seat].presence != sim::Presence::left)
      return true;
  }
  return false;
}

}  // namespace

std::string_view leaving_text(const MatchState& state, const MatchSetup& setup) {
  if (setup.is_practice) return "The practice ends, and you cannot come back to it";
  if (setup.is_host && state.match().winner) return "You are the host: the room closes for everybody";
  if (!has_other_players(state)) return "You are the last player, so the match ends";
  return setup.is_host ? "You are the host: the match ends for everybody"
                       : "You can come back while others play on";
}

void MatchMenu::open(const MatchState& state, Dialog dialog) {
  dialog_ = dialog;
  if (dialog == Dialog::result && std::exchange(home_, dialog) != dialog) ended_at_ = state.now;
  focus_.clear();
  if (dialog == Dialog::shop) shop_.open(state);
}

/// Its callbacks refer to the arguments.
Page MatchMenu::build_page(Rect screen, const MatchState& state, HudRequests& requests) {
  const auto opening = [&](Dialog next) { return [this, &state, next] { open(state, next); }; };
  const auto closing_after = [&](auto act) {
    return [this, &state, act] {
      act();
      open(state, home_);
    };
  };
  const auto asking = [&](MenuChoice choice) { return [&requests, choice] { requests.choice = choice; }; };
  const Ticks surrender_from = state.rules.battle.surrender_from;
  const bool may_surrender = state.match().clock >= surrender_from;

  Page page{.area = screen,
            .back = opening(dialog_ == Dialog::controls || dialog_ == Dialog::mute ? Dialog::pause : home_)};
  switch (dialog_) {
    case Dialog::pause: {
      std::vector<MenuEntry> entries{
          {"Resume", page.back},
          {"Controls", opening(Dialog::controls)},
          {"Settings", closing_after(asking(MenuChoice::settings))},
          {may_surrender ? "Surrender" : "Surrender from " + clock_text(surrender_from),
           opening(Dialog::confirm_surrender), may_surrender},
          {"Leave the match", opening(Dialog::confirm_leave)}};
      if (state.names.size() > 1)
        entries.insert(entries.begin() + 3, {"Mute players", opening(Dialog::mute)});
      if (setup.is_lesson)
        entries.insert(entries.begin() + 1,
                       {"Skip the lesson", closing_after([this] { setup.is_lesson = false; })});
      page.button_list(setup.is_practice ? "Paused" : "Menu",
                       setup.is_practice ? "The practice waits for you" : "The match goes on",
                       std::move(entries));
      break;
    }
    case Dialog::paused: {
      // Small, and out of the way of what the player wants to look at.
      page.area = Rect(screen).take_top(290);
      const Rect room = page.panel("Paused", {220, 130});
      page.button_row(room, {{"Resume", page.back}});
      page.area = screen;
      break;
    }
    case Dialog::controls:
      controls_room_ = page.panel("Controls", {600, 594});
      page.button_row(controls_room_.take_bottom(38).centred({180, 38}), {{"Back", page.back}});
      break;
    case Dialog::mute: {
      Rect room =
          page.panel("Mute players' chat", {400, 130 + 42 * static_cast<float>(state.names.size() - 1)});
      for (std::size_t seat = 0; seat < state.names.size(); ++seat) {
        if (seat == index_of(state.picture.own.seat)) continue;
        const std::string& name = state.names[seat];
        page.row(room.take_top(38, 4), "player " + name, name, muted.contains(name) ? "Muted" : "",
                 [&requests, name] { requests.mutes.push_back(name); });
      }
      page.button(room.take_bottom(40), page.first_focus = "Back", page.back);
      break;
    }
    case Dialog::confirm_leave:
      page.button_list("Leave the match?", std::string(leaving_text(state, setup)),
                       {{"Stay", page.back}, {"Leave", closing_after(asking(MenuChoice::leave))}});
      break;
    case Dialog::confirm_surrender: {
      const auto vote = [&requests] { requests.orders.push_back({protocol::Verb::surrender}); };
      page.button_list("Surrender?", "More than half of the team's players must agree",
                       {{"Fight on", page.back}, {"Vote to surrender", closing_after(vote)}});
      break;
    }
    case Dialog::quick_chat: {
      const bool team_only = has_team_chat(state);
      const std::vector<const char*> in_a_team{"Group up!",        "Fall back!",     "Push the lane!",
                                               "Defend the base!", "Enemy missing!", "Well played!",
                                               "Thanks!",          "Sorry!"};
      const std::vector<const char*> for_all{state.match().winner ? "Good game!" : "Good luck!",
                                             "Well played!", "Once more?", "Thanks!", "Sorry!"};
      std::vector<MenuEntry> phrases;
      for (const char* phrase : team_only ? in_a_team : for_all)
        phrases.push_back({phrase, closing_after([&requests, phrase, team_only] {
                             requests.remarks.push_back({phrase, team_only});
                           })});
      phrases.push_back({"Cancel", page.back});
      page.button_list("Quick chat", team_only ? "To your team" : "To all", std::move(phrases));
      break;
    }
    case Dialog::result: {
      page.back = {};
      MenuEntry leave{"Leave", asking(MenuChoice::leave)};
      if (setup.is_host && state.names.size() > 1) leave.accept = opening(Dialog::confirm_leave);
      page.button_row(result_buttons(screen, state), {{"Rematch", asking(MenuChoice::rematch)},
                                                      {"Chat", [&requests] { requests.types = true; }},
                                                      std::move(leave)});
      break;
    }
    default: break;  // the shop draws itself
  }
  return page;
}

/// A button that was meant for the hero must not close the result unread.
bool MatchMenu::takes_input(Time now) const {
  constexpr Duration reading_time = std::chrono::seconds{1};
  return dialog_ != Dialog::none && (dialog_ != Dialog::result || now - ended_at_ >= reading_time);
}

bool MatchMenu::holds_time() const {
  return setup.is_practice && home_ == Dialog::none && dialog_ != Dialog::none && dialog_ != Dialog::shop &&
         dialog_ != Dialog::quick_chat;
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
    if (const std::optional<platform::MenuKey> clicked = shop_.draw(canvas, state, key_labels))
      press(state, *clicked, requests);
    return;
  }
  if (is_past_the_end() || (dialog_ != Dialog::quick_chat && dialog_ != Dialog::paused)) canvas.dim();
  if (dialog_ == Dialog::result) draw_result(canvas, state);
  const Page page = build_page(canvas.bounds(), state, requests);
  draw_page(canvas, page, focus_);
  if (dialog_ == Dialog::controls) draw_match_controls(canvas, controls_room_, key_labels.bindings);
  if (takes_input(state.now) && give_mouse_to(canvas, page, focus_))
    requests.sounds.push_back(audio::Sound::click);
}

}  // namespace forestep::ui
