#include "client/platform/devices.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "tests/platform/virtual_pad.hpp"

namespace forestep::platform {
namespace {

bool moves_or_casts(const Controls& controls) {
  return controls.intent.stick != input::centred || !controls.intent.casts.empty();
}

using input::centred;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr glm::vec2 east{1, 0};
constexpr glm::vec2 north{0, 1};
constexpr glm::vec2 toward_pointer{3, -4};

SDL_Event key_event(Uint32 type, SDL_Scancode key) {
  SDL_Event event{};
  event.type = type;
  event.key.keysym.scancode = key;
  return event;
}

SDL_Event window_event(SDL_WindowEventID what) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = what;
  return event;
}

/// The two windows of `./run play`. Both hear every pad; the first has the focus.
class TwoWindows : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    // Hides the real pads of whoever runs the tests: a virtual one has no vendor or product.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
  }

  /// Runs one picture in both windows, and returns the first one's controls.
  Controls picture() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      first.handle(event);
      if (event.type >= SDL_JOYAXISMOTION) second.handle(event);
    }
    in_second = second.poll(toward_pointer);
    return first.poll(toward_pointer);
  }

  static void push(SDL_Event event) { SDL_PushEvent(&event); }

  static void tap(SDL_Scancode key) {
    push(key_event(SDL_KEYDOWN, key));
    push(key_event(SDL_KEYUP, key));
  }

  void focus_second() {
    first.handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
    second.handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  }

  Devices first{true, 0};
  Devices second{false, 1};
  Controls in_second;
};

using Keyboard = TwoWindows;
using Pad = TwoWindows;

TEST_F(Keyboard, MovesByThePlaceOfAKeyAndNotItsLetter) {
  SDL_Event azerty_z = key_event(SDL_KEYDOWN, SDL_SCANCODE_W);
  azerty_z.key.keysym.sym = SDLK_z;
  push(azerty_z);
  EXPECT_EQ(picture().intent.stick, north);
}

TEST_F(Keyboard, StopsTheHeroWhenTheFocusIsLost) {
  push(key_event(SDL_KEYDOWN, SDL_SCANCODE_RIGHT));
  first.set_virtual_stick(north);
  EXPECT_EQ(picture().intent.stick, east);
  focus_second();
  EXPECT_EQ(picture().intent.stick, centred);
}

TEST_F(Keyboard, CountsATapDuringAStallOnce) {
  tap(SDL_SCANCODE_D);
  tap(SDL_SCANCODE_2);
  const input::Intent intent = picture().intent;
  EXPECT_EQ(intent.stick, east);
  ASSERT_EQ(intent.casts.size(), 1U);
  EXPECT_EQ(intent.casts[0].slot, 2);
  EXPECT_EQ(intent.casts[0].aim, toward_pointer);
  EXPECT_FALSE(moves_or_casts(picture()));
}

TEST_F(Keyboard, AutoRepeatsZoomButNoCastOrToggle) {
  for (const SDL_Scancode key : {SDL_SCANCODE_1, SDL_SCANCODE_F1, SDL_SCANCODE_EQUALS}) {
    SDL_Event repeat = key_event(SDL_KEYDOWN, key);
    repeat.key.repeat = 1;
    push(repeat);
  }
  const Controls controls = picture();
  EXPECT_THAT(controls.intent.casts, IsEmpty());
  EXPECT_THAT(controls.actions, ElementsAre(Action::zoom_in));
}

TEST_F(Keyboard, DoesNotCountACommandAsTakingOverFromTheAutopilot) {
  tap(SDL_SCANCODE_P);
  const Controls controls = picture();
  EXPECT_THAT(controls.actions, ElementsAre(Action::autopilot));
  EXPECT_FALSE(moves_or_casts(controls));
}

TEST_F(Keyboard, LeavesAltTabToTheDesktop) {
  SDL_Event alt_tab = key_event(SDL_KEYDOWN, SDL_SCANCODE_TAB);
  alt_tab.key.keysym.mod = KMOD_LALT;
  push(alt_tab);
  EXPECT_THAT(picture().actions, IsEmpty());
}

TEST_F(Keyboard, IgnoresPressesInATextFieldButNotReleases) {
  push(key_event(SDL_KEYDOWN, SDL_SCANCODE_D));
  EXPECT_EQ(picture().intent.stick, east);
  first.handle(key_event(SDL_KEYUP, SDL_SCANCODE_D), {.keys = true});
  first.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_W), {.keys = true});
  EXPECT_EQ(picture().intent.stick, centred);
}

TEST_F(TwoWindows, CastOnAClickOnlyInFocusAndOffThePanels) {
  SDL_Event click{};
  click.type = SDL_MOUSEBUTTONDOWN;
  click.button.button = SDL_BUTTON_LEFT;
  first.handle(click, {.mouse = true});
  second.handle(click);
  EXPECT_THAT(picture().intent.casts, IsEmpty());
  EXPECT_THAT(in_second.intent.casts, IsEmpty());
  first.handle(click);
  EXPECT_EQ(picture().intent.casts.size(), 1U);
}

TEST_F(TwoWindows, ZoomOneStepForEachNotchOfTheWheel) {
  SDL_Event wheel{};
  wheel.type = SDL_MOUSEWHEEL;
  wheel.wheel.y = -2;
  first.handle(wheel);
  EXPECT_THAT(picture().actions, ElementsAre(Action::zoom_out, Action::zoom_out));
}

TEST_F(TwoWindows, FollowTheOnScreenJoystick) {
  first.set_virtual_stick({0, 0.5F});
  EXPECT_EQ(picture().intent.stick, north);
}

TEST_F(TwoWindows, QuitWhenClosed) {
  push(window_event(SDL_WINDOWEVENT_CLOSE));
  EXPECT_TRUE(picture().intent.quit);
}

TEST_F(Pad, NeitherDriftsNorSnapsToAnAxis) {
  VirtualPad pad;
  pad.tilt_left({0.15F, -0.15F});
  EXPECT_FALSE(moves_or_casts(picture()));
  const float ten_degrees = 0.1745F;
  pad.tilt_left(0.6F * glm::vec2{std::cos(ten_degrees), std::sin(ten_degrees)});
  const glm::vec2 stick = picture().intent.stick;
  EXPECT_NEAR(std::atan2(stick.y, stick.x), ten_degrees, 0.001);
}

TEST_F(Pad, StopsTheHeroInThePictureOfTheRelease) {
  VirtualPad pad;
  pad.tilt_left(east);
  EXPECT_EQ(picture().intent.stick, east);
  pad.tilt_left({-0.2F, 0});  // the spring overshoots
  EXPECT_EQ(picture().intent.stick, centred);
}

TEST_F(Pad, StopsTheHeroWhenUnpluggedAndWorksWhenPluggedInAgain) {
  std::optional<VirtualPad> pad{std::in_place};
  pad->tilt_left(east);
  EXPECT_EQ(picture().intent.stick, east);
  pad.reset();
  const Controls unplugged = picture();
  EXPECT_EQ(unplugged.intent.stick, centred);
  EXPECT_EQ(unplugged.pad_name, "");
  pad.emplace().tilt_left(north);
  const Controls plugged = picture();
  EXPECT_EQ(plugged.intent.stick, north);
  EXPECT_NE(plugged.pad_name, "");
}

TEST_F(Pad, WorksAgainAfterAnotherWasRemovedFirst) {
  std::optional<VirtualPad> older{std::in_place};
  std::optional<VirtualPad> newer{std::in_place};
  picture();
  older.reset();
  newer->tilt_left(east);
  EXPECT_EQ(picture().intent.stick, east);
  newer.reset();
  newer.emplace().tilt_left(north);
  EXPECT_EQ(picture().intent.stick, north);
}

TEST_F(Pad, FollowsTheFocusWhenItIsTheOnlyOne) {
  VirtualPad pad;
  pad.tilt_left(east);
  EXPECT_EQ(picture().intent.stick, east);
  EXPECT_FALSE(moves_or_casts(in_second));
  focus_second();
  pad.tap(SDL_CONTROLLER_BUTTON_A);
  EXPECT_FALSE(moves_or_casts(picture()));
  EXPECT_EQ(in_second.intent.stick, east);
  EXPECT_EQ(in_second.intent.casts.size(), 1U);
}

TEST_F(Pad, KeepsToItsOwnWindowWhenThereAreTwo) {
  VirtualPad one;
  VirtualPad two;
  one.tilt_left(east);
  two.tilt_left(north);
  EXPECT_EQ(picture().intent.stick, east);
  EXPECT_EQ(in_second.intent.stick, north);
  focus_second();
  one.tap(SDL_CONTROLLER_BUTTON_BACK);
  EXPECT_THAT(picture().actions, ElementsAre(Action::cycle_overlays));
  EXPECT_THAT(in_second.actions, IsEmpty());
}

TEST_F(Pad, AimsWithTheRightStickElseTheLeftElseTheFacing) {
  VirtualPad pad;
  picture();
  const auto aim_of_a_cast = [&] {
    pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    return picture().intent.casts.at(0).aim;
  };
  EXPECT_EQ(aim_of_a_cast(), centred);
  pad.tilt_left(east);
  EXPECT_EQ(aim_of_a_cast(), east);
  pad.tilt_right(north);
  EXPECT_EQ(aim_of_a_cast(), north);
}

TEST_F(Pad, CastsOnceForEachPullOfATremblingTrigger) {
  VirtualPad pad;
  picture();
  std::size_t casts = 0;
  for (const float pull : {0.7F, 0.5F, 0.7F, 1.0F, 0.0F, 1.0F}) {
    pad.pull_right_trigger(pull);
    casts += picture().intent.casts.size();
  }
  EXPECT_EQ(casts, 2U);
}

TEST_F(Pad, StillCastsAfterItsTriggerWasReleasedInAnotherWindow) {
  VirtualPad pad;
  picture();
  pad.pull_right_trigger(1);
  picture();
  first.handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  pad.pull_right_trigger(0);
  picture();
  first.handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  pad.pull_right_trigger(1);
  EXPECT_EQ(picture().intent.casts.size(), 1U);
}

TEST_F(Keyboard, HoldsACommandOfAMatchUntilItsLastKeyIsUp) {
  first.set_situation({Scope::match});
  push(key_event(SDL_KEYDOWN, SDL_SCANCODE_Q));
  tap(SDL_SCANCODE_1);
  const Controls pressed = picture();
  EXPECT_THAT(pressed.edges, ElementsAre(Edge{Action::skill_1, true}));
  EXPECT_THAT(pressed.intent.casts, IsEmpty());
  push(key_event(SDL_KEYUP, SDL_SCANCODE_Q));
  EXPECT_THAT(picture().edges, ElementsAre(Edge{Action::skill_1, false}));
}

TEST_F(Keyboard, CancelsTheAimWhenTheFocusIsLost) {
  first.set_situation({Scope::match});
  push(key_event(SDL_KEYDOWN, SDL_SCANCODE_Q));
  picture();
  focus_second();
  EXPECT_THAT(picture().edges, ElementsAre(Edge{Action::cancel, true}, Edge{Action::cancel, false},
                                           Edge{Action::skill_1, false}));
}

bool ends_in_a_cancel(const Controls& controls) {
  return !controls.edges.empty() && controls.edges.back().action == Action::cancel;
}

TEST_F(Keyboard, CancelsTheAimThoughSdlReleasesTheKeysBeforeItSaysThatTheFocusIsLost) {
  first.set_situation({Scope::match});
  push(key_event(SDL_KEYDOWN, SDL_SCANCODE_Q));
  picture();
  push(key_event(SDL_KEYUP, SDL_SCANCODE_Q));
  push(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  EXPECT_TRUE(ends_in_a_cancel(picture()));
}

TEST_F(Keyboard, CancelsTheAimAsAltGoesDown) {
  first.set_situation({Scope::match});
  push(key_event(SDL_KEYDOWN, SDL_SCANCODE_Q));
  push(key_event(SDL_KEYDOWN, SDL_SCANCODE_LALT));
  EXPECT_TRUE(ends_in_a_cancel(picture()));
}

TEST_F(Pad, CancelsTheAimWhenUnplugged) {
  first.set_situation({Scope::match});
  std::optional<VirtualPad> pad{std::in_place};
  picture();
  pad->pull_right_trigger(1);
  picture();
  pad.reset();
  EXPECT_EQ(std::ranges::count(picture().edges, Edge{Action::cancel}), 1);
}

TEST_F(Keyboard, WorksNoToolInAMatchOrAReplayUntilTheOverlaysAreOpen) {
  const auto actions_of_every_key = [&](const Situation& situation) {
    first.set_situation(situation);
    std::set<Action> tools;
    for (int key = SDL_SCANCODE_A; key < SDL_SCANCODE_LCTRL; ++key) {
      tap(static_cast<SDL_Scancode>(key));
      for (const Action action : picture().actions) {
        if (first.bindings().of(action).scope == Scope::tool) tools.insert(action);
      }
    }
    return tools;
  };
  using enum Action;
  for (const Situation closed : {Situation{Scope::match, false, false}, Situation{Scope::match, true, false},
                                 Situation{Scope::watch, false, false}})
    EXPECT_THAT(actions_of_every_key(closed),
                ElementsAre(help, cycle_overlays, zoom_in, zoom_out, reload_content));
  EXPECT_TRUE(actions_of_every_key({Scope::match, false, false, true}).contains(autopilot));
  for (const bool by_mouse : {false, true})
    EXPECT_THAT(actions_of_every_key({Scope::match, by_mouse, true}),
                testing::IsSupersetOf({freeze, ghosts, next_prediction, cycle_link, autopilot}));
}

TEST_F(Keyboard, WalksByItsLettersAndStepsByItsArrowsInTheShop) {
  first.set_situation({.scope = Scope::match, .browses = true});
  for (const SDL_Scancode key :
       {SDL_SCANCODE_D, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_BACKSPACE})
    tap(key);
  const Controls controls = picture();
  EXPECT_EQ(controls.intent.stick, east);
  EXPECT_THAT(controls.menu_keys, ElementsAre(MenuKey::up, MenuKey::accept, MenuKey::erase));
  EXPECT_THAT(controls.edges, IsEmpty());
}

TEST_F(Pad, WalksByItsStickAndStepsByItsDPadInTheShop) {
  VirtualPad pad;
  first.set_situation({.scope = Scope::match, .browses = true});
  picture();
  pad.tilt_left(east);
  pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  const Controls controls = picture();
  EXPECT_EQ(controls.intent.stick, east);
  EXPECT_THAT(controls.menu_keys, ElementsAre(MenuKey::down));
  EXPECT_THAT(controls.edges, IsEmpty()) << "no recall";
}

TEST_F(Keyboard, CastsByQweAndDfInTheMouseSchemeAndPansByItsArrows) {
  first.set_situation({Scope::match, true, false});
  for (const SDL_Scancode key : {SDL_SCANCODE_Q, SDL_SCANCODE_W, SDL_SCANCODE_E, SDL_SCANCODE_D,
                                 SDL_SCANCODE_F, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_UP})
    push(key_event(SDL_KEYDOWN, key));
  const Controls controls = picture();
  using enum Action;
  EXPECT_THAT(controls.edges, ElementsAre(Edge{skill_1}, Edge{skill_2}, Edge{skill_3}, Edge{spell},
                                          Edge{item}, Edge{attack_move}, Edge{stop}));
  EXPECT_EQ(controls.intent.stick, centred);
  EXPECT_EQ(controls.pan, north);
}

TEST_F(Keyboard, FollowsNewBindings) {
  Bindings bindings;
  bindings.rebind(Action::move_right, {Button::Device::key, SDL_SCANCODE_M});
  first.set_bindings(bindings);
  tap(SDL_SCANCODE_D);
  EXPECT_EQ(picture().intent.stick, centred);
  tap(SDL_SCANCODE_M);
  const Controls controls = picture();
  EXPECT_EQ(controls.intent.stick, east);
  EXPECT_THAT(controls.actions, IsEmpty());
}

TEST_F(Pad, HoldsAnAttackWithItsTriggerAndKeepsToItsDeadZone) {
  VirtualPad pad;
  first.set_situation({Scope::match});
  first.set_dead_zone(0.5F);
  picture();
  pad.tilt_left({0.4F, 0});
  pad.pull_right_trigger(1);
  const Controls pulled = picture();
  EXPECT_EQ(pulled.intent.stick, centred);
  EXPECT_THAT(pulled.edges, ElementsAre(Edge{Action::attack, true}));
  pad.pull_right_trigger(0);
  EXPECT_THAT(picture().edges, ElementsAre(Edge{Action::attack, false}));
}

}  // namespace
}  // namespace forestep::platform
