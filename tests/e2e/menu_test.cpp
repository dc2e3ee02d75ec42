#include <gmock/gmock.h>

#include "client/app/application.hpp"
#include "shared/os/process.hpp"
#include "tests/e2e/programs.hpp"
#include "tests/platform/virtual_pad.hpp"

namespace forestep::e2e {
namespace {

class MenuByGamepad : public Programs {
 protected:
  /// A window that is off the screen never has the focus, so the menu and the match must each be told.
  void step() {
    SDL_Event focus{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}};
    SDL_PushEvent(&focus);
    application.draw_picture(os::now());
  }

  bool step_until(const std::function<bool()>& condition) {
    return eventually([&] {
      step();
      return condition();
    });
  }

  void tap(std::initializer_list<SDL_GameControllerButton> buttons) {
    step();
    for (const SDL_GameControllerButton button : buttons) pad.tap(button);
    step();
  }

  app::Options options = app::check_flags({});
  storage::SettingsFile settings{write("settings.toml", "version = 1\nquality = 'low'")};
  platform::Window window{{.size = glm::ivec2(480, 360), .off_screen = true}};
  app::Application application{window, options, settings};
  platform::VirtualPad pad;
};

TEST_F(MenuByGamepad, TellsASpectatorWhoIsRefusedThatTheyCannotWatch) {
  start_server(1, {"--max-spectators", "0"});
  start_client("ada");
  ASSERT_TRUE(plays("ada"));
  settings.values.remember_address(address);
  tap({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
       SDL_CONTROLLER_BUTTON_A});
  tap({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
  ASSERT_TRUE(step_until([&] { return application.menu().page().find("watch main") != nullptr; }));
  tap({SDL_CONTROLLER_BUTTON_A});
  const std::optional<menu::Alert>& message = application.menu().state.alert;
  ASSERT_TRUE(step_until([&] { return message.has_value(); }));
  EXPECT_EQ(message.value().title, "Cannot watch");
  EXPECT_THAT(message.value().text, testing::HasSubstr("full of spectators"));
}

TEST_F(MenuByGamepad, HostsAgainAtOnceOnThePortThatItHasJustLeft) {
  const auto is_in_lobby = [&] { return application.menu().page().name == "lobby"; };
  menu::State& state = application.menu().state;
  const std::uint16_t free_port = service::EmbeddedServer({}, "127.0.0.1", 0).port();
  for (int round = 0; round < 2; ++round) {
    application.take(ui::MenuChoice::leave);
    state.page = menu::PageId::lobby;
    state.requests = {menu::HostRoom{.map = "duel", .port = free_port}};
    step();
    ASSERT_TRUE(step_until([&] { return state.alert || (state.requests.empty() && is_in_lobby()); }));
    ASSERT_FALSE(state.alert) << state.alert.value().text;
  }
}

TEST_F(MenuByGamepad, APracticeStandsStillBehindTheSettingsAndReloadsItsFiles) {
  use_a_short_arena();
  const auto plays_on = [&] { return step_until([&] { return !application.shows_menu(); }); };
  const auto reload = [&] {
    SDL_Event key{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_F5}}};
    SDL_PushEvent(&key);
    step();
  };
  // The countdown has its own test.
  options.source.identity = {.hero = "mage", .spell = "sprint"};
  tap({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
  ASSERT_TRUE(plays_on());
  const protocol::Pick pick = application.server()->status().roster.standings.at(0).pick;

  // With no handle of the test's own, the pad closes unless the application keeps it open.
  SDL_Joystick* const joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(0));
  SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickClose(joystick);
  step();
  application.take(ui::MenuChoice::settings);
  step();
  const Time paused_at = application.server()->history().latest().time;
  step();
  step();
  SDL_JoystickSetVirtualButton(SDL_JoystickOpen(0), SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
  EXPECT_EQ(application.menu().page().name, "settings") << "the held button has acted again";
  EXPECT_EQ(application.server()->history().latest().time, paused_at);
  tap({SDL_CONTROLLER_BUTTON_B});
  EXPECT_TRUE(step_until([&] { return application.server()->history().latest().time > paused_at; }));

  const std::string hero_file = "assets/heroes/mage.toml";
  std::string hero = contents_of(path(hero_file));
  const source::ServerSession* const first = application.server();
  std::ignore = write(hero_file, "version = ");
  reload();
  EXPECT_EQ(application.server(), first);
  EXPECT_TRUE(application.screen().draw_on_top);

  std::ignore = write(hero_file, hero.replace(hero.find("\"Ember\""), 7, "\"Cinder\""));
  reload();
  ASSERT_TRUE(plays_on());
  EXPECT_EQ(application.server()->status().roster.standings.at(0).pick, pick);
  EXPECT_EQ(application.server()->rules().heroes.at(pick.hero).name, "Cinder");
}

TEST_F(MenuByGamepad, LeadsThroughTheLobbyIntoAPracticeMatchItsSettingsAndARematch) {
  tap({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
  ASSERT_TRUE(step_until([&] { return application.menu().page().name == "lobby"; }));

  application.menu().state.focus = "hero 1";
  tap({SDL_CONTROLLER_BUTTON_A});
  tap({SDL_CONTROLLER_BUTTON_START});
  ASSERT_TRUE(step_until([&] { return application.menu().page().name == "countdown"; }));
  ASSERT_TRUE(step_until([&] { return !application.shows_menu(); }));
  const source::ServerSession& client = *application.server();
  EXPECT_TRUE(client.options().is_practice);
  EXPECT_EQ(client.status().roster.standings.at(0).pick.hero, 1);

  const float start_y = client.history().latest().own.logic.y;
  pad.tilt_left({0, 1});
  EXPECT_TRUE(step_until([&] { return client.history().latest().own.logic.y > start_y + 1; }));
  pad.tilt_left({0, 0});

  application.take(ui::MenuChoice::settings);
  const SDL_GameControllerButton a = SDL_CONTROLLER_BUTTON_A;
  tap({SDL_CONTROLLER_BUTTON_DPAD_DOWN, a});
  tap({SDL_CONTROLLER_BUTTON_DPAD_RIGHT, a, SDL_CONTROLLER_BUTTON_Y});
  EXPECT_EQ(application.menu().state.alert.value().title, "Y is in use");
  tap({a});
  EXPECT_THAT(contents_of(path("settings.toml")), testing::HasSubstr("\"move_up\"\ninputs = [\"pad:y\""));
  tap({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_B});
  EXPECT_FALSE(application.shows_menu());

  const std::uint64_t first_seed = client.status().roster.seed;
  application.take(ui::MenuChoice::rematch);
  ASSERT_TRUE(step_until([&] { return application.menu().page().name == "lobby"; }));
  tap({SDL_CONTROLLER_BUTTON_START});
  ASSERT_TRUE(step_until([&] { return !application.shows_menu(); }));
  EXPECT_NE(client.status().roster.seed, first_seed);

  application.take(ui::MenuChoice::leave);
  step();
  EXPECT_EQ(application.menu().page().name, "title");

  // A whole match, by the pad alone: to a fallen core, its result, and back to the lobby.
  use_a_short_arena();
  options.source.identity.wants_countdown = false;
  tap({a, a});
  ASSERT_TRUE(step_until([&] { return application.menu().page().name == "lobby"; }));
  tap({SDL_CONTROLLER_BUTTON_START});
  ASSERT_TRUE(step_until([&] { return !application.shows_menu(); }));
  step();
  pad.pull_right_trigger(1);
  ASSERT_TRUE(step_until([&] { return application.server()->status().saw_the_end; }));
  pad.pull_right_trigger(0);
  EXPECT_FALSE(application.server()->history().latest().match->surrendered);
  EXPECT_TRUE(step_until([&] {
    if (!application.shows_menu()) pad.tap(a);
    return application.shows_menu() && application.menu().page().name == "lobby";
  }));
}

}  // namespace
}  // namespace forestep::e2e
