#include <gmock/gmock.h>

#include <csignal>

#include "client/app/application.hpp"
#include "shared/os/process.hpp"
#include "tests/e2e/programs.hpp"
#include "tests/platform/virtual_pad.hpp"

namespace forestep::e2e {
namespace {

class RealWindow : public Programs {
 protected:
  RealWindow() { start_display(); }

  std::string xdotool(Words words) {
    words.insert(words.begin(), "xdotool");
    Process& tool = start(words);
    EXPECT_EQ(tool.exit_status(), 0) << tool.errors();
    return tool.output();
  }

  /// Returns where the hero is.
  glm::dvec2 comes_to_rest() {
    glm::dvec2 place{0};
    FrameNumber since = 0;
    EXPECT_TRUE(comes_to("Ada", [&](const measure::TraceRow& row) {
      if (row.stick != glm::dvec2(0) || std::exchange(place, row.logic) != row.logic || since == 0)
        since = row.frame;
      return row.frame > since + 8 && glm::distance(row.render, row.logic) < 0.01;
    }));
    return place;
  }
};

TEST_F(RealWindow, KeysMouseAndTheOnScreenJoystickDriveTheHero) {
  start_server(1);
  Process& client = start_client("Ada", {"--fps", "30", "--screenshot", path("last.png")});
  ASSERT_TRUE(plays("Ada"));
  xdotool({"search", "--name", "^Ada - Forestep$", "windowfocus"});
  const glm::dvec2 start = comes_to_rest();

  xdotool({"keydown", "d"});
  ASSERT_TRUE(comes_to("Ada", [&](const measure::TraceRow& row) { return row.logic.x > start.x + 1; }));
  xdotool({"keyup", "d"});
  const glm::dvec2 walked = comes_to_rest();
  EXPECT_NEAR(walked.y, start.y, 0.01);

  xdotool({"mousemove", "320", "100", "key", "2"});
  ASSERT_TRUE(comes_to("Ada", [&](const measure::TraceRow& row) { return row.logic.y > walked.y + 2.9; }))
      << "a dash goes toward the pointer";
  const glm::dvec2 dashed = comes_to_rest();

  xdotool(
      {"mousemove", "66", "396", "sleep", "0.3", "mousedown", "1", "sleep", "0.3", "mousemove", "2", "396"});
  ASSERT_TRUE(comes_to(
      "Ada", [&](const measure::TraceRow& row) { return row.stick.x < -0.9 && row.logic.x < dashed.x - 1; }));
  xdotool({"mouseup", "1"});
  const glm::dvec2 dragged = comes_to_rest();

  xdotool({"mousemove", "536", "394", "sleep", "0.3", "click", "1"});
  ASSERT_TRUE(comes_to("Ada", [&](const measure::TraceRow& row) { return row.logic.x < dragged.x - 2.9; }))
      << "the second button dashes the way that the hero faces";

  xdotool({"key", "Escape"});
  EXPECT_EQ(client.exit_status(), 0) << client.errors();
  EXPECT_GT(contents_of(path("last.png")).size(), 20'000U);
}

TEST_F(RealWindow, AFailureStaysOnTheScreenUntilAKeyIsPressed) {
  Process& server = start_server(1);
  Process& client = start_client("Ada", {"--fps", "30"});
  ASSERT_TRUE(plays("Ada"));
  xdotool({"search", "--name", "^Ada - Forestep$", "windowfocus"});
  server.signal(SIGINT);
  ASSERT_TRUE(eventually([&] { return client.errors().find(address) != std::string::npos; }));
  xdotool({"sleep", "1.5"});
  EXPECT_FALSE(client.has_ended());

  EXPECT_TRUE(eventually([&] {
    xdotool({"key", "x"});
    return client.has_ended();
  }));
  EXPECT_EQ(client.exit_status(), 1);
  EXPECT_THAT(client.errors(), testing::Not(testing::HasSubstr("ALSA")));
}

/// The application in this process, off the screen and told that it has the focus.
class VirtualGamepad : public Programs {
 protected:
  void open(const app::Flags& flags, glm::ivec2 size) {
    options = app::check_flags(flags);
    window.emplace(platform::WindowOptions{.size = size, .off_screen = true});
    application.emplace(*window, options, settings);
    virtual_pad.emplace();
  }

  void step() { application->draw_picture(os::now()); }

  bool step_until(const std::function<bool()>& condition) {
    return eventually([&] {
      step();
      return condition();
    });
  }

  source::ServerSession& join_match() {
    EXPECT_TRUE(step_until([&] { return !application->server()->history().empty(); }));
    SDL_Event focus{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}};
    SDL_PushEvent(&focus);
    step();
    return *application->server();
  }

  void tap(SDL_GameControllerButton button) {
    virtual_pad->tap(button);
    step();
  }

  app::Options options;
  storage::SettingsFile settings{path("settings.toml")};
  std::optional<platform::Window> window;
  std::optional<app::Application> application;
  std::optional<platform::VirtualPad> virtual_pad;
};

TEST_F(VirtualGamepad, LearnsCastsShopsChatsAndLeavesInAMatch) {
  start_server(1, {}, "duel");
  open({.connect = address, .headless = true}, {320, 350});
  const source::ServerSession& client = join_match();

  const auto after_taps = [&](std::initializer_list<SDL_GameControllerButton> buttons,
                              const std::function<bool()>& condition) {
    for (const SDL_GameControllerButton button : buttons) tap(button);
    return step_until(condition);
  };
  const auto hero = [&] { return client.history().latest().match->own; };
  ASSERT_TRUE(after_taps({}, [&] { return client.history().latest().frame > 2; }));
  step();

  EXPECT_TRUE(after_taps({SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, [&] { return hero().ranks[0] == 1; }));
  EXPECT_TRUE(after_taps({SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
                         [&] { return hero().mover.ready_at[0] > hero().mover.now; }));
  EXPECT_TRUE(after_taps({SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B},
                         [&] { return hero().items.size() == 1; }));
  EXPECT_TRUE(after_taps({SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A},
                         [&] { return client.status().chat.size() == 1; }));
  EXPECT_TRUE(after_taps({SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
                          SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A},
                         [&] { return application->is_over(); }));
  EXPECT_EQ(application->failure(), std::nullopt);
}

TEST_F(VirtualGamepad, ToolKeysWaitForTheOverlaysAndTheRightStickLooksAround) {
  start_server(1, {}, "duel");
  open({.connect = address, .headless = true}, {320, 350});
  source::ServerSession& client = join_match();
  const auto press = [&](std::initializer_list<SDL_Scancode> keys) {
    for (const SDL_Scancode key : keys) {
      SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {key}}};
      SDL_PushEvent(&event);
    }
    step();
  };
  press({SDL_SCANCODE_M, SDL_SCANCODE_L, SDL_SCANCODE_P});
  EXPECT_EQ(client.choices().mode, tuning::Mode::exact);
  EXPECT_EQ(client.choices().tuning.link, net::LinkSettings{});
  EXPECT_FALSE(client.is_on_autopilot());

  virtual_pad->tilt_right({1, 0});
  EXPECT_TRUE(step_until([&] {
    return application->screen().aim_at({160, 175}).x > 10;
  })) << "the middle of the view is far from the hero, and aiming knows it";

  press({SDL_SCANCODE_F1});
  press({SDL_SCANCODE_M, SDL_SCANCODE_P});
  EXPECT_NE(client.choices().mode, tuning::Mode::exact);
  EXPECT_TRUE(client.is_on_autopilot());
}

TEST_F(VirtualGamepad, CanLeaveTheResultAfterAServerThatPlaysOnceHasStopped) {
  use_a_short_arena();
  Process& server = start_server(1, {"--once"}, "arena");
  open({.connect = address, .headless = true}, {320, 350});
  source::ServerSession& client = join_match();

  client.perform(platform::Action::autopilot);
  ASSERT_TRUE(step_until([&] { return server.has_ended(); }));
  ASSERT_TRUE(step_until([&] { return application->server() == nullptr || client.is_at_end(); }));
  ASSERT_NE(application->server(), nullptr) << "the result stays";
  EXPECT_TRUE(step_until([&] {
    virtual_pad->tap(SDL_CONTROLLER_BUTTON_A);
    return application->server() == nullptr;
  }));
}

TEST_F(VirtualGamepad, LeavingAServerThatIsSilentGoesOnInThePicturesThatFollow) {
  Process& server = start_server(1);
  open({.connect = address, .headless = true}, {320, 350});
  join_match();
  server.signal(SIGSTOP);

  application->take(ui::MenuChoice::leave);
  EXPECT_EQ(application->server(), nullptr);
  EXPECT_FALSE(application->is_over()) << "the goodbye has no answer yet";
  EXPECT_TRUE(step_until([&] { return application->is_over(); }));
  server.signal(SIGCONT);
}

TEST_F(VirtualGamepad, TakesOverFromTheAutopilotAndWorksTheHeroAndTheOverlays) {
  start_server(1);
  open({.connect = address, .autopilot = true}, {640, 480});
  source::ServerSession& client = join_match();
  const screen::MatchScreen& screen = application->screen();
  const auto own = [&] { return client.history().latest().own; };
  EXPECT_TRUE(client.is_on_autopilot());

  const float start_y = own().logic.y;
  virtual_pad->tilt_left({0, 1});
  ASSERT_TRUE(step_until([&] { return own().logic.y > start_y + 4; }));
  EXPECT_FALSE(client.is_on_autopilot());
  virtual_pad->tilt_left({0, 0});
  tap(SDL_CONTROLLER_BUTTON_A);
  EXPECT_TRUE(step_until([&] { return own().active().shown.locked; }));

  tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  EXPECT_EQ(own().mode, tuning::Mode::classic);
  tap(SDL_CONTROLLER_BUTTON_Y);
  EXPECT_EQ(net::name_of(client.choices().tuning.link), "lan");
  tap(SDL_CONTROLLER_BUTTON_BACK);
  EXPECT_EQ(screen.overlays.level(), debug::OverlayLevel::markers);
  tap(SDL_CONTROLLER_BUTTON_BACK);
  EXPECT_EQ(screen.overlays.level(), debug::OverlayLevel::side_bar);

  // Every panel is drawn on the way round.
  const std::string_view first_panel = screen.overlays.open_panel();
  for (std::size_t left = debug::make_panels().size(); left > 0; --left) {
    tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    EXPECT_EQ(screen.overlays.open_panel() == first_panel, left == 1);
  }
  tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
  EXPECT_TRUE(client.is_on_autopilot());
}

}  // namespace
}  // namespace forestep::e2e
