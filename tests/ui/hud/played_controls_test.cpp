// The controls in a whole match, in virtual time.

#include <gmock/gmock.h>

#include "tests/ui/hud/at_the_keys.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using platform::Action;
using testing::ElementsAre;

constexpr std::array all_modes{tuning::Mode::off, tuning::Mode::threshold, tuning::Mode::classic,
                               tuning::Mode::exact};

/// Ten taps while walking north and south in turn. The opponent walks at this share of the same stick.
std::ptrdiff_t hits_of_ten_fireballs(bool in_boots, float opponents_way,
                                     tuning::Mode mode = tuning::Mode::exact) {
  AtTheKeys keys(AtTheKeys::ember, 1, mode);
  keys.tap(Action::skill_1);
  if (in_boots) keys.hud.requests.orders.push_back({protocol::Verb::buy, {}, 0});
  for (int shot = 0; shot < 10; ++shot) {
    keys.controls.intent.stick = {0, shot % 2 == 0 ? 1 : -1};
    keys.opponents_stick = keys.controls.intent.stick * opponents_way;
    keys.wait(300ms + 7ms * (shot / 2));
    keys.tap(Action::skill_1, 300ms);
    keys.controls.intent.stick = {};
    keys.wait(600ms);
    keys.opponents_stick = {};
    keys.wait(5s);
  }
  EXPECT_EQ(keys.in_logic().stats[sim::Stat::speed_pct] > 0, in_boots);
  EXPECT_EQ(keys.cast.size(), 10U);
  return keys.hits;
}

TEST(OnMobile, EveryFireballTappedWhileWalkingSidewaysHits) {
  EXPECT_EQ(hits_of_ten_fireballs(false, 0), 10);
  EXPECT_EQ(hits_of_ten_fireballs(true, 0), 10) << "in boots";
  EXPECT_EQ(hits_of_ten_fireballs(true, 1), 10) << "at one who runs alongside";
  EXPECT_EQ(hits_of_ten_fireballs(true, 0, tuning::Mode::classic), 10) << "in classic mode";
}

TEST(OnMobile, TwoSkillsWhosePressesOverlapAreBothCastInOrder) {
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    AtTheKeys keys(seed % 2 == 0 ? AtTheKeys::ember : AtTheKeys::bulwark, seed);
    keys.tap(Action::skill_1);
    keys.tap(Action::skill_2, 500ms);
    keys.press(Action::skill_1, true, 40ms);
    keys.press(Action::skill_2, true, 40ms);
    keys.press(Action::skill_1, false, 40ms);
    keys.press(Action::skill_2, false, 1500ms);
    EXPECT_THAT(keys.cast, ElementsAre(0, 1)) << "seed " << seed;
  }
}

TEST(OnMobile, ACastInTheStudyIsKeptUntilTheLockEnds) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    AtTheKeys keys("trainee", seed, tuning::Mode::exact, test::bundle_of("field"));
    keys.controls.uses_pad = seed % 2 == 0;
    keys.controls.intent.casts = {{1}, {2, {0, 1}}};
    keys.wait(700ms);
    keys.controls.intent.casts = {{3, {0, 1}}};
    keys.wait(1500ms);
    EXPECT_THAT(keys.cast, ElementsAre(0, 1, 2)) << "seed " << seed;
  }
}

TEST(OnMobile, TwoPressesLearnAndCastOrBuyTwoItemsInEveryMode) {
  for (const tuning::Mode mode : all_modes) {
    SCOPED_TRACE(tuning::name_of(mode));
    AtTheKeys keys(AtTheKeys::ember, 1, mode);
    keys.tap(Action::skill_1);
    keys.tap(Action::skill_1);
    keys.tap(Action::quick_buy);
    keys.tap(Action::quick_buy, 1s);
    EXPECT_THAT(keys.in_logic().ranks, ElementsAre(1, 0, 0));
    EXPECT_THAT(keys.cast, ElementsAre(0));
    EXPECT_EQ(keys.in_logic().items.size(), 2U);
    EXPECT_EQ(keys.times_heard(audio::Sound::purchase), 2);
    EXPECT_EQ(keys.hud.refusal().text(), "");
  }
}

TEST(OnMobile, ARankAPurchaseAndACooldownShowInTheNextPictureAndStay) {
  AtTheKeys keys(AtTheKeys::ember);
  const int gold = keys.picture->match->own.gold;
  keys.controls.edges = {{Action::skill_1}, {Action::skill_1, false}};
  keys.press(Action::quick_buy, true, 17ms);
  EXPECT_EQ(keys.times_heard(audio::Sound::purchase), 1);
  EXPECT_EQ(keys.times_heard(audio::Sound::click), 1);
  keys.controls.edges = {{Action::skill_1}};
  keys.press(Action::skill_1, false, 17ms);
  for (int picture = 0; picture < 60; ++picture, keys.wait(17ms)) {
    const sim::Hero& shown = keys.picture->match->own;
    ASSERT_TRUE(shown.ranks[0] == 1 && shown.items.size() == 1 && shown.gold < gold - 300) << picture;
    ASSERT_GT(keys.picture->own.cooldown_left_s[0], 4) << picture;
  }
  EXPECT_EQ(keys.times_heard(audio::Sound::purchase), 1);
}

TEST(OnMobile, APurchaseThatIsLostIsTakenBackOnceWithANotice) {
  AtTheKeys keys(AtTheKeys::ember);
  tuning::Tuning& tuning = keys.match->player(0).game.choices.tuning;
  tuning.repeat_commands = false;
  const net::LinkSettings link = tuning.link;
  tuning.link.up.loss_pct = 100;
  keys.tap(Action::quick_buy);
  EXPECT_EQ(keys.picture->match->own.items.size(), 1U);
  tuning.link = link;
  keys.wait(2s);
  EXPECT_THAT(keys.picture->match->own.items, testing::IsEmpty());
  EXPECT_GE(keys.picture->match->own.gold, 1100);
  EXPECT_EQ(keys.hud.refusal().text(), "The purchase did not go through");
  EXPECT_EQ(keys.times_heard(audio::Sound::purchase), 1);
}

}  // namespace
}  // namespace forestep::ui
