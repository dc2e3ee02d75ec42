#include "client/ui/hud/controls/watch_controls.hpp"

#include <gmock/gmock.h>

#include <set>

#include "client/ui/hud/dialogs/controls_table.hpp"
#include "client/ui/hud/dialogs/watch_menu.hpp"
#include "client/view/spectator_view.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using platform::Action;

struct Watching : testing::Test {
  Watching() { use({}); }

  void use(const platform::Controls& controls, Duration dt = 0s) {
    if (picture.spectated_from) watch_controls.update({0s, picture, rules}, controls, dt, 20);
    choices.viewpoint = watch_controls.viewpoint;
    view::Picture next;
    watcher.draw(next, picture);
    picture = next;
  }
  void press(Action action) { use({.actions = {action}}); }

  const sim::Rules& rules = test::rules_of("arena");
  sim::World world = sim::new_world(rules, 2, 1);
  view::Choices choices;
  view::SpectatorView watcher{world, rules, choices, 0s};
  view::Picture picture;
  WatchControls watch_controls;
};

TEST_F(Watching, StepsThroughOneTeamAndThenTheOtherWhoseFogComesAlong) {
  press(Action::cycle_fog);
  std::set<Seat> seats;
  for (int step = 0; step < 10; ++step, press(Action::next_hero)) {
    seats.insert(picture.own.seat);
    EXPECT_EQ(picture.spectated_from->fog, step < 5 ? sim::Team::blue : sim::Team::orange);
  }
  EXPECT_EQ(seats.size(), 10);
  EXPECT_EQ(picture.own.seat, Seat{0});
  press(Action::previous_hero);
  EXPECT_EQ(picture.own.vitals.team, sim::Team::orange);
}

TEST_F(Watching, OneKeyGoesThroughBothTeamsFogAndNone) {
  using enum sim::Team;
  for (const sim::Team fog : {blue, orange, neutral, orange, blue, neutral}) {
    press(Action::cycle_fog);
    EXPECT_EQ(picture.spectated_from->fog, fog);
  }
}

TEST_F(Watching, TheStickFreesTheCameraWithinTheMapAndAKeyBringsItBack) {
  EXPECT_FALSE(watch_controls.free_focus());
  use({.intent = {.stick = {1, 0}}}, 500ms);
  EXPECT_NEAR(watch_controls.free_focus()->x, picture.own.logic.x + 12, 0.01);
  use({.intent = {.stick = {1, 0}}}, 100s);
  EXPECT_EQ(watch_controls.free_focus()->x, view::to_float(rules.terrain.half_size.x));
  press(Action::free_camera);
  EXPECT_FALSE(watch_controls.free_focus());
}

TEST_F(Watching, WhoHasClosedTheResultFindsTheNextMatchInTheMenu) {
  using platform::MenuKey;
  world.winner = sim::Team::blue;
  use({});
  WatchMenu menu;
  WatchRequests requests;
  const auto work = [&](Time now, const platform::Controls& controls) {
    menu.update({now, picture, rules}, {now}, controls, requests);
    return menu.is_open();
  };
  EXPECT_FALSE(work(0s, {}));
  EXPECT_TRUE(work(3s, {}));
  EXPECT_FALSE(work(4s, {.menu_keys = {MenuKey::back}}));
  EXPECT_TRUE(work(5s, {.actions = {Action::watch_menu}}));
  EXPECT_FALSE(work(6s, {.menu_keys = {MenuKey::down, MenuKey::accept}}));
  EXPECT_EQ(requests.choice, MenuChoice::rematch);
}

TEST(ControlsTable, OffersALiveSpectatorNoKeyThatOnlyAReplayObeys) {
  const platform::Bindings bindings = platform::Bindings().in_effect(platform::Scope::watch);
  const auto lists = [&](Action action, bool is_replay) {
    return std::ranges::count(listed_controls(bindings, is_replay), action,
                              &platform::ActionBinding::action) > 0;
  };
  for (const Action action : {Action::play_or_pause, Action::seek_back, Action::take_over}) {
    EXPECT_TRUE(lists(action, true));
    EXPECT_FALSE(lists(action, false));
  }
  EXPECT_TRUE(lists(Action::next_hero, false));
}

}  // namespace
}  // namespace forestep::ui
