#include <fmt/format.h>

#include <algorithm>

#include "client/ui/menu/state.hpp"

namespace forestep::menu {
namespace {

constexpr std::array<const char*, 2> team_names{"Blue", "Orange"};
constexpr std::size_t max_hero_cards = 6;

ui::Colour colour_of_team(std::size_t team) {
  return ui::mixed(ui::opaque(scene::team_colours[team]), palette::text, 0.15F);
}

std::string card_id(std::size_t hero) {
  return fmt::format("hero {}", hero);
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
    add_header(room.take_top(is_wide_ ? 56 : 48, gap()));
    add_actions(room.take_bottom(is_wide_ ? 52 : 44, gap()));
    page_.write(WidgetKind::heading, room.take_bottom(is_wide_ ? 20 : 14, gap()),
                {{compensation_text(lobby_.max_compensation), is_wide_ ? Font::regular : Font::small,
                  palette::muted}});
    Rect people = is_wide_ ? room.take_left(470, gap()) : room;
    const float row_height = is_wide_ ? 38 : 22;
    add_teams(people.take_top(46 + (row_height + 2) * static_cast<float>(lobby_.teams[0].size()), gap()),
              row_height);
    if (is_wide_ && lobby_.is_practice) add_goal(people);
    if (!lobby_.is_practice) add_chat(is_wide_ ? people : people.take_bottom(102, gap()));
    add_heroes(is_wide_ ? room : people);
  }

 private:
  [[nodiscard]] float gap() const { return is_wide_ ? 10 : 6; }

  /// A callback that changes one wish. Choosing anew takes back "ready".
  template <class Change>
  [[nodiscard]] std::function<void()> wishing(Change change) const {
    session::LobbyChoices wishes = lobby_.wishes;
    wishes.ready = false;
    change(wishes);
    return [&state = state_, wishes] { state.requests.emplace_back(wishes); };
  }

  [[nodiscard]] std::string status() const {
    if (lobby_.people_missing > 0) return fmt::format("Waiting for {} more to join", lobby_.people_missing);
    return lobby_.wishes.ready ? "Waiting for the others" : "Choose a team and a hero";
  }

  void add_header(Rect box) {
    page_.add({WidgetKind::panel, box});
    const std::string title =
        fmt::format("{}  ·  {}", lobby_.map_name, lobby_.is_practice ? "Practice" : "Room " + lobby_.room);
    const bool invites = !lobby_.invitation.empty();
    page_.write(WidgetKind::heading, box.inset(4),
                {{title, Font::large},
                 {invites ? lobby_.invitation : status(), is_wide_ ? Font::regular : Font::small,
                  invites ? palette::warning : palette::muted}});
  }

  void add_teams(Rect box, float row_height) {
    for (std::size_t team = 0; team < lobby_.teams.size(); ++team) {
      const std::vector<Lobby::Place>& places = lobby_.teams[team];
      const bool is_yours = team == lobby_.your_team;
      const bool has_room =
          std::ranges::any_of(places, [](const Lobby::Place& place) { return place.name.empty(); });
      page_.add({WidgetKind::panel, box.column(team, 2, gap())});
      Rect column = box.column(team, 2, gap()).inset(6);
      const std::string name = team_names[team];
      page_.add({.box = column.take_top(32, 4),
                 .id = name,
                 .text = is_yours ? name + " team" : (has_room ? "Join " + name : name + " is full"),
                 .colour = colour_of_team(team),
                 .is_lit = is_yours});
      if (is_yours || has_room) {
        page_.widgets.back().accept = wishing(
            [&](session::LobbyChoices& wishes) { wishes.pick.team = static_cast<std::uint8_t>(team); });
      }
      for (const Lobby::Place& place : places) add_place(column.take_top(row_height, 2), place, team);
    }
  }

  void add_place(Rect box, const Lobby::Place& place, std::size_t team) {
    const bool is_bot = place.name.empty();
    const std::string& hero = lobby_.heroes[place.hero].name;
    page_.add({.kind = WidgetKind::row,
               .box = box,
               .text = is_bot ? "Bot" : place.name,
               .detail = place.is_ready ? "✓ " + hero : hero,
               .font = is_bot ? Font::small : Font::bold,
               .colour = place.is_ready ? palette::good : (is_bot ? palette::muted : colour_of_team(team)),
               .is_lit = place.is_you});
  }

  void add_heroes(Rect room) {
    const std::size_t count = lobby_.heroes.size();
    std::size_t shown = lobby_.your_hero;
    for (std::size_t hero = 0; hero < count; ++hero) {
      if (state_.focus == card_id(hero)) shown = hero;
    }
    Rect strip = room.take_top(is_wide_ ? 70 : 48, gap());
    const std::size_t cards = std::min(count, max_hero_cards);
    const std::size_t pages = (count + cards - 1) / cards;
    if (pages > 1) {
      page_.button(strip.take_right(44, 6), "→",
                   [&state = state_, pages] { state.list_page = ui::cycled(state.list_page, 1, pages); });
    }
    const std::size_t first = state_.list_page % pages * cards;
    for (std::size_t hero = first; hero < std::min(count, first + cards); ++hero) {
      page_.add({.box = strip.column(hero - first, cards, 6),
                 .id = card_id(hero),
                 .text = lobby_.heroes[hero].name,
                 .detail = lobby_.heroes[hero].role,
                 .font = is_wide_ ? Font::large : Font::bold,
                 .colour = colour_of_team(lobby_.your_team),
                 .is_lit = hero == lobby_.your_hero,
                 .accept = wishing([&](session::LobbyChoices& wishes) {
                   wishes.pick.hero = static_cast<std::uint8_t>(hero);
                 })});
    }
    page_.first_focus = card_id(page_.find(card_id(lobby_.your_hero)) != nullptr ? lobby_.your_hero : first);
    add_hero(room, lobby_.heroes[shown]);
  }

  void add_hero(Rect room, const Lobby::Hero& hero) {
    page_.add({.kind = WidgetKind::portrait,
               .box = room.take_left(is_wide_ ? 280 : 150, gap()),
               .colour = ui::opaque(scene::team_colours[lobby_.your_team]),
               .model = hero.model});
    page_.add({WidgetKind::panel, room});
    const bool is_roomy = room.size.y > 300;
    const Font body = is_roomy ? Font::regular : Font::small;
    std::vector<Paragraph> text{
        {fmt::format("{}  ·  {}", hero.name, hero.role), is_roomy ? Font::title : Font::bold},
        {hero.description, body, palette::muted, 2}};
    for (const Lobby::Skill& skill : hero.skills) {
      const bool is_ultimate = &skill == &hero.skills.back();
      text.push_back({is_ultimate ? skill.name + "  ·  Ultimate" : skill.name,
                      is_wide_ ? Font::large : Font::bold, is_ultimate ? palette::warning : palette::accent,
                      is_roomy ? 16.0F : 4.0F});
      text.push_back({skill.description, body});
    }
    page_.write(WidgetKind::text, room.inset(is_roomy ? 16 : 8), std::move(text));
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
    Rect line = room.take_bottom(is_wide_ ? 36 : 28, 4);
    State& state = state_;
    page_
        .button(line.take_left(92, 6), state.chats_to_team ? "To team" : "To all",
                [&state] { state.chats_to_team = !state.chats_to_team; })
        .id = "Channel";
    page_.add({.kind = WidgetKind::field,
               .box = line,
               .id = "Say",
               .detail = "Say something…",
               .font = Font::regular,
               .accept = [&state] {
                 state.ask({state.chats_to_team ? "To your team" : "To everyone", "",
                            protocol::max_chat_bytes, [&state](const std::string& text) {
                              state.requests.emplace_back(protocol::Remark{text, state.chats_to_team});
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
    const char* action = lobby_.is_practice ? "Start" : "Ready";
    page_.add({.box = strip,
               .id = "Ready",
               .text = wishes.ready ? "✓ Ready" : action,
               .detail = wishes.ready ? status() : "",
               .font = wishes.ready ? Font::bold : Font::large,
               .colour = wishes.ready ? palette::good : palette::accent,
               .is_lit = true,
               .accept = wishing([&](session::LobbyChoices& changed) {
                 changed.ready = !wishes.ready;
                 // What is on the screen is what the player agrees to, whoever joins later.
                 changed.pick = {static_cast<std::uint8_t>(lobby_.your_team),
                                 static_cast<std::uint8_t>(lobby_.your_hero)};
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
  if (lobby) {
    LobbyPage(page, state, *lobby).build();
  } else {
    page.button(page.panel("Connecting…", {400, 142}), page.first_focus = "Cancel", page.back);
  }
}

}  // namespace forestep::menu
