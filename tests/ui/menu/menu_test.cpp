#include "client/ui/menu/menu.hpp"

#include <gmock/gmock.h>

#include <set>

#include "client/ui/menu/saved_bindings.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::menu {
namespace {

struct MenuInUse : testing::Test {
  MenuInUse() { show(PageId::title); }

  void show(PageId page, glm::vec2 size = least_page_size) {
    menu.state.page = page;
    data.lobby = lobby_of(test::rules_of("arena"), roster, wishes);
    menu.update(data, size);
  }

  /// The moves by which a pad reaches each control from the focus.
  std::map<std::string, std::vector<MenuKey>> routes() const {
    const std::vector<std::pair<MenuKey, glm::ivec2>> moves{
        {MenuKey::up, {0, -1}}, {MenuKey::down, {0, 1}}, {MenuKey::left, {-1, 0}}, {MenuKey::right, {1, 0}}};
    std::map<std::string, std::vector<MenuKey>> found{{menu.state.focus, {}}};
    for (std::deque waiting{menu.state.focus}; !waiting.empty(); waiting.pop_front()) {
      const Widget& from = *menu.page().find(waiting.front());
      for (const auto& [move, direction] : moves) {
        const Widget* next =
            from.adjust && direction.x != 0 ? nullptr : menu.page().neighbour(from, direction);
        if (next == nullptr || !found.emplace(next->id, found[from.id]).second) continue;
        found[next->id].push_back(move);
        waiting.push_back(next->id);
      }
    }
    return found;
  }

  void choose_by_pad(std::initializer_list<const char*> ids) {
    for (const char* id : ids) {
      const std::vector<MenuKey> route = routes().at(id);
      for (const MenuKey move : route) menu.press(move, Device::pad);
      menu.press(MenuKey::accept, Device::pad);
    }
  }

  void expect_sound_page() const {
    const Page& page = menu.page();
    SCOPED_TRACE(page.name);
    const auto reached = routes();
    std::set<std::string> ids;
    for (const Widget& widget : page.widgets) {
      const Rect& box = widget.box;
      EXPECT_TRUE(box.size.x > 0 && box.size.y > 0 && page.area.inset(-1).contains(box.corner) &&
                  page.area.inset(-1).contains(box.end()))
          << widget.text;
      if (widget.id.empty()) continue;
      EXPECT_TRUE(ids.insert(widget.id).second && reached.contains(widget.id)) << widget.id;
      EXPECT_EQ(page.at(box.inset(1).corner), &widget) << widget.id << " lies under another";
    }
  }

  template <class Kind>
  Kind request() {
    return std::get<Kind>(std::exchange(menu.state.requests, {}).at(0));
  }

  storage::Settings values{.recent_addresses = {"a", "b", "c", "d", "e"}};
  protocol::Roster roster{Seat{1}, 10, {"Ada", "Bo"}, 1, false, {{{0, 2}, true, true}, {}}, 3, false};
  session::LobbyChoices wishes;
  MenuData data{.controls = std::vector<Control>(25)};
  Menu menu{values};
};

TEST_F(MenuInUse, EveryPageFitsBothWindowsAndAPadReachesAllOfIt) {
  data.rooms.emplace();
  data.replays.resize(9);
  for (storage::ReplayEntry& entry : data.replays) entry.path = std::to_string(&entry - data.replays.data());
  for (std::size_t room = 0; room < protocol::max_listed_rooms; ++room)
    data.rooms->rooms.push_back({std::to_string(room), 1, 2, room == 3});
  for (const glm::vec2 size : {least_page_size, glm::vec2(1280, 720)}) {
    for (int page = 0; page < static_cast<int>(PageId::closed); ++page) {
      show(static_cast<PageId>(page), size);
      expect_sound_page();
    }
    show(PageId::title, size);
    choose_by_pad({"Name"});
    expect_sound_page();
    menu.press(MenuKey::back, Device::pad);
  }
}

TEST_F(MenuInUse, PracticeAsksForTheChosenMapAndBots) {
  choose_by_pad({"Practice", "Duel", "Bots", "Choose a hero"});
  const auto practise = request<Practise>();
  EXPECT_EQ(practise.map, "duel");
  EXPECT_EQ(practise.bot_level, 2);
}

TEST_F(MenuInUse, AMapFileOfOnesOwnIsAskedForOnceAndKept) {
  choose_by_pad({"Practice", "Your own", "Choose a hero", "a", ".", "t", "Done", "Choose a hero"});
  EXPECT_EQ(request<Practise>().map, "a.t");
  EXPECT_EQ(values.own_map, "a.t");
}

TEST_F(MenuInUse, TheLessonIsOfferedOnceAndStaysInTheMenu) {
  offer_lesson(menu.state);
  show(PageId::title);
  expect_sound_page();
  menu.press(MenuKey::back, Device::keyboard);
  EXPECT_FALSE(values.offers_lesson);
  EXPECT_TRUE(menu.state.requests.empty());
  choose_by_pad({"Lesson"});
  request<TakeLesson>();
  EXPECT_EQ(menu.state.page, PageId::lobby);
}

TEST_F(MenuInUse, AKeyThatIsInUseIsSwappedTakenOrLeftAsThePlayerSays) {
  using platform::Action;
  const platform::Button shop_key = platform::Bindings().of(Action::shop).inputs.front();
  const platform::Button recall_key = platform::Bindings().of(Action::recall).inputs.front();
  const auto has = [&](Action action, platform::Button key) {
    const platform::Bindings bindings = bindings_of(values);
    return std::ranges::count(bindings.of(action).inputs, key) > 0;
  };
  for (const std::string answer : {"Cancel", "Take it", "Swap"}) {
    values.bindings.clear();
    choose_input(menu.state, static_cast<std::size_t>(Action::recall), shop_key);
    EXPECT_TRUE(values.bindings.empty());
    EXPECT_TRUE(menu.state.alert.value().text.starts_with("“Shop” has it"));
    show(PageId::controls);
    choose_by_pad({answer.c_str()});
    EXPECT_EQ(has(Action::recall, shop_key), answer != "Cancel");
    EXPECT_EQ(has(Action::shop, recall_key), answer == "Swap");
  }
  choose_input(menu.state, static_cast<std::size_t>(Action::recall), {{}, SDL_SCANCODE_F12});
  EXPECT_FALSE(menu.state.alert);
  EXPECT_TRUE(has(Action::recall, {{}, SDL_SCANCODE_F12}));
}

TEST_F(MenuInUse, TheOnScreenKeyboardOpensOnlyForAPad) {
  menu.click(menu.page().find("Name")->box.centre());
  EXPECT_EQ(menu.page().name, "entry");
  menu.press(MenuKey::accept, Device::pad);
  EXPECT_EQ(menu.page().name, "keys");
}

TEST_F(MenuInUse, TheSettingsOfAMatchLeaveItsMiddleInView) {
  menu.state.after_settings = PageId::closed;
  show(PageId::settings, {640, 720});
  expect_sound_page();
  for (const Widget& widget : menu.page().widgets) EXPECT_GT(widget.box.corner.y, 420);
  show(PageId::settings, {1280, 720});
  expect_sound_page();
  for (const Widget& widget : menu.page().widgets) EXPECT_GT(widget.box.corner.x, 750);
  choose_by_pad({"Music volume", "Control scheme", "Look by screen edge"});
  EXPECT_EQ(values.music_volume_pct, 60);
  EXPECT_EQ(values.scheme, storage::ControlScheme::mouse);
  EXPECT_FALSE(values.looks_by_screen_edge);
}

TEST_F(MenuInUse, TheLobbyShowsEveryHeroAndReadyAgreesToTheChosenSpell) {
  show(PageId::lobby);
  for (std::size_t hero = 0; hero < data.lobby->rules->heroes.size(); ++hero)
    EXPECT_NE(menu.page().find("hero " + std::to_string(hero)), nullptr);
  for (const char* id : {"hero 7", "spell 2", "Ready"}) {
    choose_by_pad({id});
    wishes = request<session::LobbyChoices>();
    show(PageId::lobby);
  }
  EXPECT_EQ(wishes.pick, (protocol::Pick{1, 7, 2}));

  roster.starts_in_ms = 1200;
  show(PageId::lobby);
  EXPECT_EQ(data.lobby->starts_in_s, 2);
  menu.press(MenuKey::accept, Device::pad);
  EXPECT_TRUE(menu.state.requests.empty()) << "a second press of Ready does nothing";
  menu.press(MenuKey::back, Device::pad);
  EXPECT_FALSE(request<session::LobbyChoices>().ready);
}

TEST_F(MenuInUse, AHostAdmitsOtherMachinesOnlyAfterSayingSo) {
  choose_by_pad({"Host", "Open the room"});
  EXPECT_FALSE(request<HostRoom>().admits_other_machines);
  show(PageId::host);
  choose_by_pad({"May other machines join?", "Port", "9", "Done"});
  EXPECT_EQ(menu.page().name, "message") << "77779 is no port";
  choose_by_pad({"OK", "Port", "Erase", "0", "Done", "Open the room"});
  const auto host = request<HostRoom>();
  EXPECT_TRUE(host.admits_other_machines);
  EXPECT_EQ(host.port, 7770);
}

TEST_F(MenuInUse, APadTypesAnAddressAndJoinsAnOpenRoom) {
  choose_by_pad({"Join", "Type an address", "Shift", "p", "Shift", "c", ":", "9", "Done"});
  EXPECT_EQ(request<Browse>().address, "Pc:9");
  data.rooms = protocol::RoomList{{{"open", 1, 2}, {"busy", 2, 2}}, 2};
  show(PageId::rooms);
  choose_by_pad({"room open"});
  EXPECT_EQ(request<JoinRoom>().room, "open");
}

TEST_F(MenuInUse, WhetherASeatWaitsInAFullRoomIsLeftToTheServer) {
  data.rooms = protocol::RoomList{{{"busy", 2, 2}}, 1};
  show(PageId::rooms);
  choose_by_pad({"room busy"});
  EXPECT_FALSE(request<JoinRoom>().spectates);
}

TEST_F(MenuInUse, ANameFromTheCommandLineIsShownUntilAnotherIsTyped) {
  menu.state.name_for_this_run = "Win";
  show(PageId::title);
  EXPECT_EQ(menu.page().find("Name")->detail, "Win");
  EXPECT_NE(values.name, "Win");
  choose_by_pad({"Name", "q", "Done"});
  EXPECT_EQ(menu.state.name(), "Winq");
  EXPECT_EQ(values.name, "Winq");
}

TEST_F(MenuInUse, ARunningMatchIsWatchedWithAPasswordThatIsNeverShown) {
  data.rooms = protocol::RoomList{{{"busy", 2, 2, true, true}}, 1};
  show(PageId::rooms);
  menu.press(MenuKey::accept, Device::keyboard);
  menu.type(" hüsh");
  for (const Widget& widget : menu.page().widgets) {
    if (widget.kind != WidgetKind::field) continue;
    EXPECT_EQ(widget.text, "*****");
  }
  menu.press(MenuKey::finish, Device::keyboard);
  const auto join = request<JoinRoom>();
  EXPECT_TRUE(join.spectates);
  EXPECT_EQ(join.password, " hüsh");
}

TEST_F(MenuInUse, AHostsPasswordCanBeSetAndTakenAway) {
  choose_by_pad({"Host", "Password", "q", "Done", "Open the room"});
  EXPECT_EQ(request<HostRoom>().password, "q");
  show(PageId::host);
  choose_by_pad({"Password", "Erase", "Done", "Open the room"});
  EXPECT_EQ(request<HostRoom>().password, "");
}

TEST_F(MenuInUse, APadPicksAReplayFromALaterPage) {
  for (int number = 0; number < 12; ++number) data.replays.push_back({std::to_string(number), "A match"});
  show(PageId::replays);
  EXPECT_EQ(menu.state.focus, "replay 0");
  expect_sound_page();
  choose_by_pad({"Page", "replay 9"});
  EXPECT_EQ(request<WatchReplay>().path, "9");
}

TEST_F(MenuInUse, TypingKeepsWholePrintableCharactersUpToTheLimit) {
  menu.click(menu.page().find("Name")->box.centre());
  for (int count = 0; count < 5; ++count) menu.press(MenuKey::erase, Device::keyboard);
  menu.type("\n\xFF");
  for (int count = 0; count < 30; ++count) menu.type("汉");
  menu.press(MenuKey::erase, Device::keyboard);
  menu.press(MenuKey::finish, Device::keyboard);
  EXPECT_EQ(values.name, "P汉汉汉汉汉汉汉汉汉汉汉汉汉汉");
}

TEST_F(MenuInUse, AClickOnAnArrowStepsASettingWithinItsRange) {
  show(PageId::settings);
  const Rect arrows = menu.page().find("Volume")->value_box();
  menu.click(arrows.corner + 10.0F);
  EXPECT_EQ(values.volume_pct, 60);
  for (int count = 0; count < 9; ++count) menu.click(arrows.end() - 10.0F);
  EXPECT_EQ(values.volume_pct, 100);
}

TEST_F(MenuInUse, TheLobbyTellsHowMuchLagIsMadeUpFor) {
  const auto says = [&](std::string_view words) {
    Page page{.area = {{0, 0}, {1280, 720}}};
    lobby_page(page, menu.state, data.lobby);
    return std::ranges::any_of(page.widgets, [&](const Widget& widget) {
      return !widget.paragraphs.empty() && widget.paragraphs[0].text.find(words) != std::string::npos;
    });
  };
  show(PageId::lobby);
  EXPECT_TRUE(says("up to 200 ms of lag"));
  data.lobby->max_compensation = {};
  EXPECT_TRUE(says("compensation is off"));
}

TEST_F(MenuInUse, TheLobbySeatsPeopleAmongBotsAndANewPickTakesBackReady) {
  wishes.ready = true;
  show(PageId::lobby);
  const Lobby lobby = *data.lobby;
  EXPECT_EQ(lobby.teams[0].size() + lobby.teams[1].size(), 10);
  EXPECT_EQ(lobby.teams[0][0].name, "Ada");
  EXPECT_EQ(lobby.teams[0][1].name, "");
  EXPECT_EQ(lobby.your_team, 1);
  EXPECT_EQ(menu.page().find("Bots"), nullptr) << "they are Ada's to set";
  choose_by_pad({"Blue"});
  wishes = request<session::LobbyChoices>();
  EXPECT_FALSE(wishes.ready);
  show(PageId::lobby);
  EXPECT_EQ(data.lobby->teams[0][1].name, "Bo");
  choose_by_pad({"Channel", "Say", "h", "i", "Done"});
  const auto remark = request<protocol::Remark>();
  EXPECT_TRUE(remark.text == "hi" && remark.team_only);
}

TEST_F(MenuInUse, APlayerWhoNamesNoBotLevelSeesTheRooms) {
  wishes.bot_level = 0;
  show(PageId::lobby);
  EXPECT_EQ(data.lobby->wishes.bot_level, roster.bot_level);
}

}  // namespace
}  // namespace forestep::menu
