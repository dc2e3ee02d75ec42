#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "client/platform/system.hpp"
#include "client/ui/menu/state.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/net/endpoint.hpp"

namespace forestep::menu {
namespace {

struct MapChoice {
  const char* key;
  const char* name;
  const char* kind;
  const char* description;
};

/// Those with teams come first: only they have a lobby to wait in for friends.
constexpr std::array<MapChoice, 4> map_choices{{
    {"arena", "Arena", "5 against 5",
     "Three lanes, a river and a jungle. Play as a tank, marksman, mage, assassin or support, and destroy "
     "the other team's core."},
    {"duel", "Duel", "1 against 1", "One lane and one opponent, for a match of about five minutes."},
    {"yard", "Yard", "Training ground",
     "No enemies and no goal: walls, water and ledges to try the controls on."},
    {"", "Your own", "From a file",
     "A map file, with the heroes and items beside it. In the match, F5 reads the files again."},
}};
constexpr std::size_t maps_with_teams = 2;
constexpr std::size_t own_map_choice = 3;

void add_map_choice(Page& page, Rect& room, std::size_t& chosen, std::size_t count) {
  const Rect strip = room.take_top(78, 12);
  for (std::size_t index = 0; index < count; ++index) {
    Widget& card = page.button(strip.column(index, count), map_choices[index].name,
                               [&chosen, index] { chosen = index; });
    card.detail = map_choices[index].kind;
    card.is_lit = index == chosen;
  }
  page.write(WidgetKind::text, room.take_top(44),
             {{map_choices[chosen].description, Font::regular, palette::muted}});
}

/// The lobby's page says "Connecting" until there is one.
void enter_lobby(State& state, MenuRequest request) {
  state.going_to(PageId::lobby)();
  state.requests.push_back(std::move(request));
}

void start_lesson(State& state) {
  state.settings.offers_lesson = false;
  enter_lobby(state, TakeLesson{});
}

void ask_for_map_file(State& state) {
  state.ask({"The path of the map file",
             {state.settings.own_map, storage::max_path_bytes},
             [&state](const std::string& path) { state.settings.own_map = path; }});
}

void add_back_and(Page& page, Rect& room, const std::string& action, std::function<void()> accept) {
  Rect strip = room.take_bottom(50, 14);
  page.button(strip.take_left(160), "Back", page.back);
  page.button(strip, action, std::move(accept)).is_lit = true;
  page.first_focus = action;
}

void ask_for_port(State& state) {
  state.ask({"UDP port", {std::to_string(state.port), 5}, [&state](const std::string& text) {
               std::uint16_t port = 0;
               const char* end = text.data() + text.size();
               if (std::from_chars(text.data(), end, port).ptr == end && port != 0) {
                 state.port = port;
               } else {
                 state.alert = Alert{"Not a port", "A port is a number from 1 to 65535."};
               }
             }});
}

/// The address, with a key cut short. What cannot be read is shown as it was typed.
std::string label_of(const std::string& address) {
  try {
    return net::short_text(net::parse_endpoint(address));
  } catch (const BadInput&) {
    return address;
  }
}

/// Of an invitation. Whoever connects is told what is wrong with an address.
std::string room_in(const std::string& address) {
  try {
    return net::parse_endpoint(address).room;
  } catch (const BadInput&) {
    return "";
  }
}

/// On the server that was used last.
void play_quick_match(State& state) {
  const auto join = [&state](const std::string& address) {
    enter_lobby(state, JoinRoom{state.address = address, ""});
  };
  const std::vector<std::string>& recent = state.settings.recent_addresses;
  recent.empty() ? state.ask({"The server's address", {state.address, net::max_address_bytes}, join})
                 : join(recent.front());
}

void browse(State& state, const std::string& address) {
  state.address = address;
  if (const std::string room = room_in(address); !room.empty())
    return enter_lobby(state, JoinRoom{address, room});
  state.going_to(PageId::rooms)();
  state.requests.emplace_back(Browse{address});
}

void ask_for_password(State& state, std::string title, std::string text,
                      std::function<void(const std::string&)> done) {
  state.ask({std::move(title), {std::move(text), protocol::max_password_bytes, true}, std::move(done)});
}

/// `question` is the password's, if one may be needed.
void join_room(State& state, const JoinRoom& request, const char* question) {
  if (question == nullptr) return enter_lobby(state, request);
  ask_for_password(state, question, "", [&state, request](const std::string& password) {
    enter_lobby(state, JoinRoom{request.address, request.room, password, request.spectates});
  });
}

void add_room(Page& page, State& state, Rect box, const protocol::RoomSummary& room) {
  const char* status = room.started ? "Playing" : (room.is_open() ? "Open" : "Full");
  const auto enter = [&state, room](bool spectates) {
    const char* const question =
        spectates || room.is_open() ? "The room's password" : "Its password, or nothing to rejoin";
    join_room(state, {state.address, room.name, "", spectates}, room.has_password ? question : nullptr);
  };
  const Rect watch = box.take_right(92);
  page.add({.kind = WidgetKind::row,
            .box = box,
            .id = "room " + room.name,
            .text = room.name,
            .detail = fmt::format("{} of {}  ·  {}{}", room.players, room.seats, status,
                                  room.has_password ? "  ·  Password" : ""),
            .colour = room.is_open() ? palette::good : palette::muted,
            // Only the server knows whether a seat in a full room is waiting for this player.
            .accept = [enter] { enter(false); }});
  page.button(watch, "Watch", [enter] { enter(true); }).id = "watch " + room.name;
}

}  // namespace

void title_page(Page& page, State& state) {
  page.name = "title";
  Rect room = page.area.centred({600, 672});
  if (page.area.size.x >= ui::sizes::wide_layout) room.corner.x = page.area.size.x / 4 - room.size.x / 2 + 60;
  page.write(WidgetKind::heading, room.take_top(130, 10),
             {{"FORESTEP", Font::logo}, {"Ten heroes, three lanes, one core to break", Font::large}});
  room = room.centred({340, room.size.y});
  page.button(room.take_top(58), page.first_focus = "Practice", state.going_to(PageId::practice)).detail =
      "Against bots";
  const std::vector<std::string>& recent = state.settings.recent_addresses;
  page.button(room.take_top(58), "Quick match", [&state] { play_quick_match(state); }).detail =
      recent.empty() ? "With strangers, on a server" : "On " + label_of(recent.front());
  if (!platform::is_page())
    page.button(room.take_top(58), "Host", state.going_to(PageId::host)).detail = "Open a room for friends";
  page.button(room.take_top(58), "Join", state.going_to(PageId::join)).detail = "Play or watch on a server";
  page.button(room.take_top(40), "Lesson", [&state] { start_lesson(state); });
  page.button(room.take_top(40), "Replays", state.going_to(PageId::replays));
  page.button(room.take_top(40), "Settings", [&state] {
    state.after_settings = PageId::title;
    state.page = PageId::settings;
  });
  if (!platform::is_page())
    page.button(room.take_top(40, 10), "Quit", [&state] { state.requests.emplace_back(Quit{}); });
  page.add({.kind = WidgetKind::row,
            .box = room.take_top(40),
            .id = "Name",
            .text = "Playing as",
            .detail = state.name(),
            .font = Font::regular,
            .colour = palette::accent,
            .accept = [&state] { ask_for_name(state); }});
}

void practice_page(Page& page, State& state) {
  page.name = "practice";
  page.back = state.going_to(PageId::title);
  Rect room = page.panel("Practice", {600, 404});
  add_map_choice(page, room, state.practice_map, map_choices.size());
  const bool is_own = state.practice_map == own_map_choice;
  const bool has_bots = state.practice_map < maps_with_teams || is_own;
  if (has_bots) {
    page.option(room.take_top(46), "Bots", bot_level_names[state.bot_level - 1],
                [&state](int step) { state.bot_level = stepped_bot_level(state.bot_level, step); });
  }
  const std::string map = is_own ? state.settings.own_map : map_choices[state.practice_map].key;
  if (is_own) {
    const std::string file = std::filesystem::path(map).filename().string();
    page.row(room.take_top(46), "File", "Map file", map.empty() ? "Choose…" : file,
             [&state] { ask_for_map_file(state); });
  }
  add_back_and(page, room, has_bots ? "Choose a hero" : "Start", [&state, map] {
    map.empty() ? ask_for_map_file(state) : enter_lobby(state, Practise{map, state.bot_level});
  });
}

void host_page(Page& page, State& state) {
  page.name = "host";
  page.back = state.going_to(PageId::title);
  Rect room = page.panel("Host a match", {600, 524});
  add_map_choice(page, room, state.hosted_map, maps_with_teams);
  page.option(room.take_top(46), "May other machines join?",
              state.admits_other_machines ? "Yes" : "No, only this one",
              [&state](int) { state.admits_other_machines = !state.admits_other_machines; });
  page.row(room.take_top(46), "Port", "UDP port", std::to_string(state.port),
           [&state] { ask_for_port(state); });
  page.row(room.take_top(46, 12), "Password", "Password", state.password.empty() ? "None" : "Set", [&state] {
    ask_for_password(state, "A password, or nothing", state.password,
                     [&state](const std::string& password) { state.password = password; });
  });
  add_back_and(page, room, "Open the room", [&state] {
    enter_lobby(state, HostRoom{map_choices[state.hosted_map].key, state.admits_other_machines, state.port,
                                state.password});
  });
  page.first_focus = "May other machines join?";
  page.write(
      WidgetKind::text, room,
      {state.admits_other_machines
           ? Paragraph{fmt::format("Anyone who can reach UDP port {} of this machine{} may join. Open the "
                                   "port in your "
                                   "firewall, and forward it in your router for friends on the internet.",
                                   state.port, state.password.empty() ? "" : " and knows the password"),
                       Font::regular, palette::warning}
           : Paragraph{"Only another Forestep window on this machine can join.", Font::regular,
                       palette::muted}});
}

void join_page(Page& page, State& state) {
  page.name = "join";
  page.back = state.going_to(PageId::title);
  const std::vector<std::string>& recent = state.settings.recent_addresses;
  const float list_height = recent.empty() ? 0 : 30 + 52 * static_cast<float>(recent.size());
  Rect room = page.panel("Join a match", {600, 264 + list_height});
  page.write(WidgetKind::text, room.take_top(44),
             {{"Paste a friend's invitation, or type a server's address,\nsuch as 192.168.1.20:7777.",
               Font::regular, palette::muted}});
  page.button(room.take_top(50, 14), page.first_focus = "Type an address",
              [&state] {
                state.ask({"Address",
                           {state.address, net::max_address_bytes},
                           [&state](const std::string& address) { browse(state, address); }});
              })
      .is_lit = true;
  if (!recent.empty())
    page.write(WidgetKind::text, room.take_top(22), {{"Recent", Font::bold, palette::muted}});
  for (const std::string& address : recent) {
    page.row(room.take_top(44), "recent " + address, label_of(address), "",
             [&state, address] { browse(state, address); });
  }
  page.button(room.take_bottom(50), "Back", page.back);
}

void rooms_page(Page& page, State& state, const std::optional<protocol::RoomList>& list) {
  constexpr std::size_t rooms_per_page = 6;
  page.name = list ? "rooms" : "asking";
  page.back = [&state] {
    state.page = PageId::join;
    state.requests.emplace_back(Leave{});
  };
  Rect room = page.panel("Rooms", {600, 590});
  page.write(WidgetKind::heading, room.take_top(22, 12),
             {{label_of(state.address), Font::regular, palette::muted}});
  if (!list) {
    page.button(room.take_bottom(50), page.first_focus = "Back", page.back);
    page.write(WidgetKind::heading, room, {{"Asking the server…", Font::large, palette::muted}});
    return;
  }
  const std::string usual_name = list->rooms.empty() ? session::Identity{}.room : "";
  add_back_and(
      page, room, list->total > list->rooms.size() ? "New or unlisted room" : "New room",
      [&state, usual_name] {
        state.ask(
            {"The room's name", {usual_name, protocol::max_name_bytes}, [&state](const std::string& name) {
               join_room(state, {state.address, name}, "Its password, or nothing");
             }});
      });
  if (list->rooms.empty())
    page.write(WidgetKind::heading, room,
               {{"Nobody is here yet. Open the first room.", Font::large, palette::muted}});
  if (!std::ranges::all_of(list->rooms, &protocol::RoomSummary::is_open)) {
    page.write(
        WidgetKind::heading, room.take_bottom(20),
        {{"Dropped out? Choose your room again to take your seat back.", Font::regular, palette::muted}});
  }
  const auto [first, last] = paged(page, state, room.take_bottom(44), list->rooms.size(), rooms_per_page);
  for (std::size_t index = first; index < last; ++index)
    add_room(page, state, room.take_top(44), list->rooms[index]);
  if (first < last)
    page.first_focus = (list->rooms[first].is_open() ? "room " : "watch ") + list->rooms[first].name;
}

void ask_for_password_of(State& state, const JoinRoom& request) {
  state.alert.reset();
  join_room(state, request, "The room's password");
}

void offer_lesson(State& state) {
  const auto skip = [&state] { state.settings.offers_lesson = false; };
  state.alert =
      Alert{"Welcome to Forestep",
            "A short lesson shows how to move, fight, shop and win, in a duel with an easy bot. If you "
            "skip it, the menu has it for later.",
            {{"Start the lesson", [&state] { start_lesson(state); }}, {"Skip", skip}}};
}

}  // namespace forestep::menu
