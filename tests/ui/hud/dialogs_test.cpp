#include "tests/ui/hud/in_a_match.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using platform::Action;
using platform::MenuKey;
using protocol::Verb;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using InTheShop = InAMatch;
using InTheMenu = InAMatch;
using InTheChat = InAMatch;

TEST_F(InTheShop, TheCursorBeginsOnTheSuggestionAndStepsThroughTheGridToTheBag) {
  using enum MenuKey;
  hero().items = {0, 5};
  after(16ms, {{Action::shop, true}}, {right});  // one button of a pad is both
  EXPECT_EQ(walk({accept}).at(0).slot, 6);
  EXPECT_THAT(walk({left, accept}), IsEmpty()) << "it is owned";
  EXPECT_EQ(walk({down, accept}).at(0).slot, 12);
  EXPECT_THAT(walk({down, accept}), IsEmpty());
  EXPECT_THAT(walk({left, left, left, left, accept}), ElementsAre(protocol::Order{Verb::sell, {}, 1}));
}

TEST_F(InTheShop, TheLastItemIsSoldOnceAndItsGoldBuysAtOnce) {
  using enum MenuKey;
  hero().items = {0};
  hero().gold = 200;
  tap(Action::shop);
  walk({left, left, left, left, left, left});
  EXPECT_THAT(walk({down, down, accept, accept, up, accept}),
              ElementsAre(protocol::Order{Verb::sell, {}, 0}, protocol::Order{Verb::buy, {}, 7}));
}

TEST_F(InTheShop, OnePurchaseCanBeUndone) {
  using enum MenuKey;
  tap(Action::shop);
  EXPECT_THAT(
      walk({erase, accept, erase, erase}),
      ElementsAre(protocol::Order{Verb::buy, {}, 6}, protocol::Order{Verb::sell, {}, protocol::undo_slot}));
}

TEST_F(InTheShop, TheHeroWalksAndCasts) {
  tap(Action::shop);
  controls.intent.stick = {1, 0};
  EXPECT_EQ(after(16ms, {}, {MenuKey::down}).stick, glm::vec2(1, 0));
  EXPECT_EQ(tap(Action::skill_2).size(), 1U);
  EXPECT_TRUE(hud.browses());
}

TEST_F(InTheShop, AnotherBuildChangesWhatIsSuggested) {
  using enum MenuKey;
  rules.heroes[0].builds.push_back({"Other", {9}});
  tap(Action::shop);
  walk({up, up, right, back});
  EXPECT_THAT(tap(Action::quick_buy), ElementsAre(protocol::Order{Verb::buy, {}, 9}));
}

TEST_F(InTheMenu, OnlyAPracticeIsPaused) {
  for (const bool is_practice : {false, true}) {
    hud.set_up({.is_practice = is_practice});
    for (const Action key : {Action::pause, Action::hold_practice}) {
      tap(key);
      EXPECT_EQ(hud.holds_time(), is_practice);
      tap(key);
      EXPECT_FALSE(hud.holds_time());
    }
  }
  tap(Action::shop);
  EXPECT_FALSE(hud.holds_time());
}

TEST_F(InTheMenu, LeavingTellsWhatItDoes) {
  const std::vector<std::string> names{"Ada", "Bo"};
  picture.match->standings.resize(3);
  const MatchState state{now, picture, rules, names};
  EXPECT_THAT(leaving_text(state, {}), HasSubstr("can come back"));
  EXPECT_THAT(leaving_text(state, {.is_host = true}), HasSubstr("ends for everybody"));
  EXPECT_THAT(leaving_text(state, {.is_practice = true}), HasSubstr("practice ends"));
  picture.match->standings[1].presence = sim::Presence::left;
  EXPECT_THAT(leaving_text(state, {}), HasSubstr("last player"));
}

TEST_F(InTheMenu, TheLessonCanBeSkipped) {
  hud.set_up({.is_practice = true, .is_lesson = true});
  tap(Action::pause);
  walk({MenuKey::down, MenuKey::accept});
  EXPECT_FALSE(hud.holds_time());
  EXPECT_FALSE(hud.teaches());
}

std::optional<protocol::Remark> say_hello(ChatBox& chat) {
  chat.type({.text = {.type = SDL_TEXTINPUT, .text = "hello"}});
  return chat.type({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN}}});
}

TEST_F(InTheChat, ThePhrasesCanBeLeftWithoutAKeyForBack) {
  using enum MenuKey;
  controls.by_touch = true;
  tap(Action::chat);
  walk({down, down, down, down, down, accept});
  EXPECT_THAT(hud.requests.remarks, IsEmpty());
  EXPECT_EQ(tap(Action::skill_2).size(), 1U);
}

TEST_F(InTheChat, ATeamOfOneTalksToAll) {
  for (const std::size_t team_size : {1, 5}) {
    rules.team_size = team_size;
    controls.uses_pad = false;
    tap(Action::chat);
    EXPECT_EQ(say_hello(hud.chat)->team_only, team_size > 1);
    controls.uses_pad = true;
    tap(Action::chat);
    walk({MenuKey::accept});
    EXPECT_EQ(hud.requests.remarks.back().team_only, team_size > 1);
  }
}

TEST_F(InTheChat, TheEnterThatEndsAnInputMethodsWordSendsNothing) {
  tap(Action::chat);
  hud.chat.type({.edit = {.type = SDL_TEXTEDITING, .text = "ni"}});
  hud.chat.type({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN}}});
  EXPECT_TRUE(hud.chat.is_typing());
}

TEST_F(InTheChat, TheResultTalksToAllByKeysAndByPadAndStays) {
  rules.team_size = 5;
  picture.match->winner = sim::Team::blue;
  hud.follow({now, picture, rules, {}});
  after(3s);
  after(2s, {}, {MenuKey::right, MenuKey::accept});
  ASSERT_TRUE(hud.chat.is_typing());
  EXPECT_FALSE(say_hello(hud.chat)->team_only);
  controls.uses_pad = true;
  walk({MenuKey::accept});
  walk({MenuKey::accept});
  EXPECT_EQ(hud.requests.remarks.at(0).text, "Good game!");
  walk({MenuKey::accept});
  EXPECT_EQ(hud.requests.choice, MenuChoice::rematch);
}

}  // namespace
}  // namespace forestep::ui
