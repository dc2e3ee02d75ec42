#include <fmt/format.h>

#include <algorithm>

#include "client/ui/menu/state.hpp"

namespace forestep::menu {
namespace {

std::string title_of(const Lobby& lobby) {
  return fmt::format("{}  ·  {}", capitalised(lobby.rules->map_name),
                     lobby.is_practice ? "Practice"
                     : lobby.is_public ? "Quick match"
                                       : "Room " + lobby.room);
}

void add_place(Page& page, Rect box, const Lobby& lobby, const Lobby::Place& place, std::size_t team) {
  const bool is_bot = place.name.empty();
  const sim::UnitRules& hero = lobby.rules->heroes[place.hero];
  const bool is_ticked = place.is_ready && !lobby.starts_in_s;
  page.add({.kind = WidgetKind::row,
            .box = box,
            .text = is_bot ? "Bot" : place.name + (lobby.wishes.muted.contains(place.name) ? " (muted)" : ""),
            .detail = is_ticked ? "✓ " + hero.name : hero.name,
            .font = is_bot ? Font::small : Font::bold,
            .colour = is_ticked ? palette::good : colour_of_team(team),
            .is_lit = place.is_you,
            .icon = portrait_of(hero, team)});
}

/// The two teams, and the seconds until they meet. Nothing has the focus, so that a second press of Ready
/// does not take it back.
void countdown_page(Page& page, State& state, const Lobby& lobby) {
  constexpr float row_height = 52;
  page.name = "countdown";
  session::LobbyChoices wishes = lobby.wishes;
  wishes.ready = wishes.starts_now = false;
  page.back = state.requesting(wishes);
  const float rows = static_cast<float>(lobby.teams[0].size());
  Rect room =
      page.panel(title_of(lobby), {std::min(760.0F, page.area.size.x - 24), 296 + (row_height + 4) * rows});
  const Rect strip = room.take_bottom(40).take_left(130);
  if (!lobby.is_public) page.button(strip, "Not ready", page.back);
  const int seconds = *lobby.starts_in_s;
  page.write(WidgetKind::heading, room.take_top(118),
             {{"The match starts in", Font::large, palette::muted},
              {seconds > 0 ? std::to_string(seconds) : "GO", Font::logo, palette::gold}});
  for (std::size_t team = 0; team < lobby.teams.size(); ++team) {
    Rect column = room.column(team, 2, 24);
    page.label(column.take_top(24, 4), {team_names[team], Font::large, colour_of_team(team)},
               ui::Align::centre);
    for (const Lobby::Place& place : lobby.teams[team])
      add_place(page, column.take_top(row_height, 4), lobby, place, team);
  }
}

std::string compensation_text(std::chrono::milliseconds cap) {
  if (cap.count() == 0) return "Lag compensation is off: aim further ahead of moving targets";
  return fmt::format("Shots hit what you see, with up to {} ms of lag made up for", cap.count());
}

/// Lays the parts of the lobby out side by side in a wide window, and one above another in a narrow one.
class LobbyPage {
 public:
  LobbyPage(Page& page, State& state, const Lobby& lobby)
      : page_(page), state_(state), lobby_(lobby), is_wide_(page.area.size.x >= ui::sizes::wide_layout) {}

  void build() {
    Rect room = page_.area.centred({is_wide_ ? 1200 : 760, 700}).inset(10);
    room.take_bottom(22, 0);  // for the hints
    add_header(room.take_top(
        (is_wide_ ? 52.0F : 46.0F) + (is_wide_ && !lobby_.address.empty() ? 16.0F : 0.0F), gap()));
    add_actions(room.take_bottom(is_wide_ ? 50 : 40, gap()));
    Rect people = is_wide_ ? room.take_left(430, gap()) : room;
    page_.write(WidgetKind::heading, people.take_bottom(14, gap()),
                {{compensation_text(lobby_.max_compensation), Font::small, palette::muted}});
    const float row_height = is_wide_ ? 36 : 20;
    add_teams(
        people.take_top(header_height() + 14 + (row_height + 2) * static_cast<float>(lobby_.teams[0].size()),
                        gap()),
        row_height);
    if (is_wide_ && lobby_.is_practice) add_goal(people);
    if (!lobby_.is_practice) add_chat(is_wide_ ? people : people.take_bottom(76, gap()));
    add_hero_choice(page_, state_, lobby_, is_wide_ ? room : people);
  }

 private:
  [[nodiscard]] float gap() const { return is_wide_ ? 8 : 5; }
  [[nodiscard]] float header_height() const { return is_wide_ ? 32 : 24; }

  /// A callback that changes one wish. Choosing anew takes back "ready".
  template <class Change>
  [[nodiscard]] std::function<void()> wishing(Change change) const {
    session::LobbyChoices wishes = lobby_.wishes;
    wishes.ready = wishes.starts_now = false;
    change(wishes);
    return state_.requesting(wishes);
  }

  [[nodiscard]] std::string status() const {
    if (lobby_.deadline_s && lobby_.is_public)
      return fmt::format("Starts in {} s, with bots in the empty seats", *lobby_.deadline_s);
    if (lobby_.deadline_s) return fmt::format("Starts in {} s, with those who are ready", *lobby_.deadline_s);
    if (lobby_.people_missing > 0) return fmt::format("Waiting for {} more to join", lobby_.people_missing);
    if (lobby_.wishes.ready) return "Waiting for the others";
    return lobby_.rules->spells.empty() ? "Choose a team and a hero" : "Choose a team, a hero and a spell";
  }

  void add_header(Rect box) {
    if (!lobby_.address.empty()) {
      page_.button(box.take_right(is_wide_ ? 180 : 70, gap()), is_wide_ ? "Copy invitation" : "Copy",
                   state_.requesting(CopyText{lobby_.address}));
    }
    page_.add({WidgetKind::panel, box});
    const bool invites = !lobby_.invitation.empty();
    std::vector<Paragraph> lines{
        {title_of(lobby_), Font::large},
        {invites ? lobby_.invitation : status(), is_wide_ ? Font::regular : Font::small,
         invites ? palette::warning : palette::muted}};
    if (is_wide_ && !lobby_.address.empty())
      lines.push_back({lobby_.address, Font::small, palette::muted, 2});
    page_.write(WidgetKind::heading, box.inset(4), std::move(lines));
  }

  void add_teams(Rect box, float row_height) {
    for (std::size_t team = 0; team < lobby_.teams.size(); ++team) {
      const std::vector<Lobby::Place>& places = lobby_.teams[team];
      const bool is_yours = team == lobby_.your_team;
      const bool has_room = !lobby_.is_public && std::ranges::any_of(places, [](const Lobby::Place& place) {
        return place.name.empty();
      });
      page_.add({WidgetKind::panel, box.column(team, 2, gap())});
      Rect column = box.column(team, 2, gap()).inset(6);
      const std::string name = team_names[team];
      page_.add({.box = column.take_top(header_height(), 4),
                 .id = name,
                 .text = is_yours
                             ? name + " team"
                             : (has_room ? "Join " + name : name + (lobby_.is_public ? " team" : " is full")),
                 .colour = colour_of_team(team),
                 .is_lit = is_yours});
      if (is_yours || has_room) {
        page_.widgets.back().accept = wishing(
            [&](session::LobbyChoices& wishes) { wishes.pick.team = static_cast<std::uint8_t>(team); });
      }
      for (const Lobby::Place& place : places) {
        add_place(page_, column.take_top(row_height, 2), lobby_, place, team);
        if (place.name.empty() || place.is_you) continue;
        page_.widgets.back().id = "player " + place.name;
        page_.widgets.back().accept = [&state = state_, choices = choices_about(place)] {
          state.alert = choices;
        };
      }
    }
  }

  [[nodiscard]] Alert choices_about(const Lobby::Place& place) const {
    session::LobbyChoices muting = lobby_.wishes;
    const bool is_muted = muting.muted.erase(place.name) > 0;
    if (!is_muted) muting.muted.insert(place.name);
    Alert alert{place.name,
                is_muted ? "You do not see their chat." : "If you mute them, you no longer see their chat.",
                {{is_muted ? "Unmute" : "Mute", state_.requesting(muting)}, {"Back", [] {}}}};
    session::LobbyChoices removing = lobby_.wishes;
    removing.removes = place.number;
    if (lobby_.leads && !place.is_ready)
      alert.answers.insert(alert.answers.begin() + 1, {"Remove", state_.requesting(removing)});
    return alert;
  }

  void add_goal(Rect box) {
    page_.add({WidgetKind::panel, box});
    page_.write(
        WidgetKind::text, box.inset(16),
        {{"How to win", Font::large},
         {"Destroy the other team's core. Towers guard it, and fall in order from the outside in.",
          Font::regular, palette::muted, 8},
         {"Walk behind your minions, so that towers shoot them and not you.", Font::regular, palette::muted,
          8},
         {"Land the last hit on a minion for gold, and spend it on items.", Font::regular, palette::muted, 8},
         {"When you are hurt, recall to your fountain to heal.", Font::regular, palette::muted, 8}});
  }

  void add_chat(Rect box) {
    page_.add({WidgetKind::panel, box});
    Rect room = box.inset(6);
    Rect line = room.take_bottom(is_wide_ ? 36 : 26, is_wide_ ? 4 : 2);
    State& state = state_;
    const bool has_team_mates = lobby_.rules->team_size > 1;
    const bool to_team = has_team_mates && state.chats_to_team;
    if (has_team_mates) {
      page_
          .button(line.take_left(92, 6), to_team ? "To team" : "To all",
                  [&state] { state.chats_to_team = !state.chats_to_team; })
          .id = "Channel";
    }
    page_.add({.kind = WidgetKind::field,
               .box = line,
               .id = "Say",
               .detail = "Say something…",
               .font = Font::regular,
               .accept = [&state, to_team] {
                 state.ask({to_team ? "To your team" : "To everyone",
                            {"", protocol::max_chat_bytes},
                            [&state, to_team](const std::string& text) {
                              state.requests.emplace_back(protocol::Remark{text, to_team});
                            }});
               }});

    std::vector<Paragraph> lines;
    lines.reserve(lobby_.chat.size());
    for (const protocol::ChatLine& said : lobby_.chat) {
      lines.push_back({fmt::format("{}{}: {}", said.team_only ? "[Team] " : "", said.name, said.text),
                       is_wide_ ? Font::regular : Font::small, said.team_only ? palette::good : palette::text,
                       1});
    }
    page_.write(WidgetKind::log, room.inset(is_wide_ ? 4 : 0), std::move(lines));
  }

  void add_actions(Rect strip) {
    page_.button(strip.take_left(is_wide_ ? 150 : 110, gap()), "Leave", page_.back);
    const Rect bots = strip.take_left(is_wide_ ? 310 : 240, gap());
    const session::LobbyChoices& wishes = lobby_.wishes;
    const char* level = bot_level_names[wishes.bot_level - 1];
    // A button and not an option, so that left and right can pass over it.
    Widget& button =
        page_.button(bots, fmt::format("Bots: {}", level), wishing([](session::LobbyChoices& changed) {
                       changed.bot_level = stepped_bot_level(changed.bot_level, 1);
                     }));
    button.id = lobby_.sets_bots ? "Bots" : "";
    if (lobby_.leads && wishes.ready && lobby_.waits_for_others) {
      session::LobbyChoices starting = wishes;
      starting.starts_now = true;
      page_.button(strip.take_right(is_wide_ ? 220 : 110, gap()),
                   is_wide_ ? "Start without them" : "Start now", state_.requesting(starting));
    }
    const char* action = lobby_.is_practice ? "Start" : "Ready";
    page_.add({.box = strip,
               .id = "Ready",
               .text = wishes.ready ? "✓ Ready" : action,
               .detail = wishes.ready && is_wide_ ? status() : "",
               .font = wishes.ready ? Font::bold : Font::large,
               .colour = wishes.ready ? palette::good : palette::accent,
               .is_lit = true,
               .accept = wishing([&](session::LobbyChoices& changed) {
                 changed.ready = !wishes.ready;
                 // What is on the screen is what the player agrees to, whoever joins later.
                 changed.pick = {static_cast<std::uint8_t>(lobby_.your_team),
                                 static_cast<std::uint8_t>(lobby_.your_hero),
                                 static_cast<std::uint8_t>(lobby_.your_spell)};
               })});
  }

  Page& page_;
  State& state_;
  const Lobby& lobby_;
  bool is_wide_;
};

}  // namespace

void lobby_page(Page& page, State& state, const std::optional<Lobby>& lobby) {
  page.name = lobby ? "lobby" : "connecting";
  page.back = [&state] {
    state.page = PageId::title;
    state.requests.emplace_back(Leave{});
  };
  if (lobby && lobby->starts_in_s) {
    countdown_page(page, state, *lobby);
  } else if (lobby) {
    LobbyPage(page, state, *lobby).build();
  } else {
    page.button(page.panel("Connecting…", {400, 142}), page.first_focus = "Cancel", page.back);
  }
}

}  // namespace forestep::menu
