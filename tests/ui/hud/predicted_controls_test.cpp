// Clicks, the new kinds of cast and the lesson, in whole matches on `mobile`.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/view/adapters.hpp"
#include "shared/sim/statuses.hpp"
#include "tests/ui/hud/at_the_keys.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using platform::Action;
using testing::ElementsAre;

glm::vec2 drawn_at(const view::Picture& picture) {
  return picture.own.active().figure.position;
}

/// What the pictures showed of one walk.
struct Walk {
  float length_m = 0;
  float beyond_m = 0;  ///< past the goal, along the last of the way
  int stops = 0;
  int turns_back = 0;
  int commands = 0;
};

Walk click_and_wait(AtTheKeys& keys, glm::vec2 goal, Duration time) {
  Walk walk;
  glm::vec2 place = drawn_at(*keys.picture);
  glm::vec2 way{0};
  keys.on_picture = [&](const view::Picture& picture) {
    walk.length_m += glm::distance(std::exchange(place, drawn_at(picture)), drawn_at(picture));
    walk.turns_back += glm::dot(way, picture.own.stick) < 0 ? 1 : 0;
    if (picture.own.stick != glm::vec2(0)) way = picture.own.stick;
    if (glm::distance(place, goal) < 1) walk.beyond_m = std::max(walk.beyond_m, glm::dot(place - goal, way));
    for (const session::SentCommand& sent : picture.sent) {
      ++walk.commands;
      walk.stops += sent.request.order.verb == protocol::Verb::stop ? 1 : 0;
    }
  };
  keys.controls.by_mouse = true;
  keys.cursor = goal;
  keys.tap(Action::go, time);
  keys.on_picture = {};
  return walk;
}

TEST(ClickOnMobile, ArrivesWithOneStopNoOvershootAndNoDrag) {
  // In the open, short, round the bank, past the opponent's body, and round the own tower and core.
  constexpr auto goals =
      std::to_array<glm::vec2>({{-6, 3}, {-5.6F, 3.3F}, {-5, -8.5F}, {0, 0}, {7, 0}, {-30, 0.5F}});
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    AtTheKeys keys(AtTheKeys::ember, seed);
    for (const glm::vec2 goal : goals) {
      SCOPED_TRACE(fmt::format("seed {} to {}, {}", seed, goal.x, goal.y));
      const float straight_m = glm::distance(drawn_at(*keys.picture), goal);
      const Walk walk = click_and_wait(keys, goal, 1s + 400ms * static_cast<int>(straight_m));
      EXPECT_LT(glm::distance(view::to_glm(keys.in_logic().position()), goal), 0.08F);
      EXPECT_LT(glm::distance(drawn_at(*keys.picture), goal), 0.08F);
      EXPECT_LT(walk.beyond_m, 0.03F);
      EXPECT_EQ(walk.stops, 1);
      EXPECT_EQ(walk.turns_back, 0);
      EXPECT_LT(walk.length_m, straight_m * 1.25F);
      EXPECT_LT(walk.commands, 25);
    }
    EXPECT_LT(keys.picture->own.active().drag_pct, 0.1F) << "seed " << seed;
  }
}

TEST(ClickOnMobile, OnAWallOrOffTheMapEndsBesideIt) {
  AtTheKeys keys(AtTheKeys::ember);
  for (const auto& [goal, reach_m] :
       {std::pair(glm::vec2(-5.5F, -5.5F), 1.8F), std::pair(glm::vec2(-2, 30), 20.6F)}) {
    EXPECT_EQ(click_and_wait(keys, goal, 6s).stops, 1);
    EXPECT_LT(glm::distance(drawn_at(*keys.picture), goal), reach_m);
  }
}

TEST(ClickOnMobile, FindsItsWayAcrossTheArenasJungle) {
  AtTheKeys keys(AtTheKeys::ember, 1, tuning::Mode::exact, test::bundle_of("arena"));
  const glm::vec2 goal = standing_room_near({{}, *keys.picture, keys.rules, {}},
                                            drawn_at(*keys.picture) * glm::vec2(0.1F, 0.55F));
  const Walk walk = click_and_wait(keys, goal, 25s);
  EXPECT_LT(glm::distance(drawn_at(*keys.picture), goal), 0.1F);
  EXPECT_EQ(walk.stops, 1);
  EXPECT_EQ(walk.turns_back, 0);
}

/// Watches for corrections of the prediction.
struct Foresight {
  explicit Foresight(AtTheKeys& keys) {
    keys.on_picture = [this](const view::Picture& picture) {
      for (const presentation::Correction& correction : picture.own.active().shown.corrections)
        largest_correction_m = std::max(largest_correction_m, glm::length(correction.shift));
    };
  }
  float largest_correction_m = 0;
};

constexpr float rounding_m = 0.02F;

TEST(AnticipatedOnMobile, ASecondDashIsCastBeforeTheLogicKnowsOfTheFirst) {
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    AtTheKeys keys("monk", seed);
    keys.tap(Action::skill_1, 1s);
    const Foresight foresight(keys);
    keys.controls.intent.stick = {-1, 0};
    keys.tap(Action::skill_1);
    EXPECT_EQ(skill_in({{}, *keys.picture, keys.rules, {}}, 0).name, "Second Step");
    EXPECT_THAT(keys.cast, ElementsAre());
    keys.tap(Action::skill_1, 1200ms);
    EXPECT_THAT(keys.cast, ElementsAre(0, 0)) << "seed " << seed;
    EXPECT_LT(foresight.largest_correction_m, rounding_m) << "seed " << seed;
  }
}

TEST(AnticipatedOnMobile, ChargesGoAndComeBackBeforeTheLogicSaysSo) {
  AtTheKeys keys("gunner");
  keys.tap(Action::skill_1, 1s);
  const std::uint8_t shells = *keys.rules.heroes[keys.in_logic().type].skills[0].spends;
  const auto count_in = [&](const sim::Mover& mover) {
    const sim::Status* const status = sim::find_status(mover, shells);
    return status != nullptr ? int{status->stacks} : 0;
  };
  keys.tap(Action::skill_1);
  EXPECT_EQ(count_in(keys.picture->own.mover), count_in(keys.in_logic().mover) - 1);
  keys.wait(1s);
  const int left = count_in(keys.in_logic().mover);
  for (int step = 0; step < 2000 && count_in(keys.picture->own.mover) == left; ++step) keys.wait(10ms);
  EXPECT_EQ(count_in(keys.in_logic().mover), left);
  keys.wait(500ms);
  EXPECT_EQ(count_in(keys.in_logic().mover), left + 1);
}

/// The game's own spells, and one that roots its caster.
content::Bundle duel_with_a_stance() {
  content::Bundle bundle = quiet_duel();
  bundle.items->text += R"(
[[spell]]
name = "Stance"
aim = "self"
cooldown_ms = 9000
gives = "test_stance"

[[status]]
key = "test_stance"
name = "Stance"
duration_ms = 700
conditions = ["rooted"]
)";
  return bundle;
}

TEST(AnticipatedOnMobile, EverySpellMovesTheHeroAtOnceAndNeedsNoCorrection) {
  const content::Bundle bundle = duel_with_a_stance();
  const sim::Rules rules = content::parse_rules(bundle);
  std::map<std::string, float> gone_m;
  for (std::size_t spell = 0; spell < rules.spells.size(); ++spell) {
    AtTheKeys keys(AtTheKeys::ember, 1, tuning::Mode::exact, bundle, static_cast<std::uint8_t>(spell));
    const std::string name = skill_in({{}, *keys.picture, keys.rules, {}}, protocol::spell_slot).name;
    const Foresight foresight(keys);
    keys.controls.intent.stick = {-1, 0};
    keys.wait(300ms);
    const glm::vec2 from = drawn_at(*keys.picture);
    keys.tap(Action::spell, 150ms);
    gone_m[name] = glm::distance(from, drawn_at(*keys.picture));
    keys.wait(1500ms);
    EXPECT_THAT(keys.cast, ElementsAre(protocol::spell_slot)) << name;
    EXPECT_LT(foresight.largest_correction_m, rounding_m) << name;
  }
  EXPECT_GT(gone_m.at("Blink"), 3);
  EXPECT_GT(gone_m.at("Sprint"), gone_m.at("Stance") + 0.6F);
}

TEST(AnticipatedOnMobile, AnItemIsUsedBeforeItsPurchaseIsConfirmedAndAnUndoShowsAtOnce) {
  AtTheKeys keys(AtTheKeys::ember);
  const auto banner = static_cast<std::uint8_t>(
      std::ranges::find(keys.rules.items, "banner", &sim::ItemRules::key) - keys.rules.items.begin());
  keys.wait(1s * (keys.rules.items[banner].price - keys.in_logic().gold) / keys.rules.battle.gold_per_second +
            2s);
  const protocol::Order purchase{protocol::Verb::buy, {}, banner};
  for (const protocol::Order& order :
       {purchase, protocol::Order{protocol::Verb::sell, {}, protocol::undo_slot}, purchase}) {
    keys.hud.requests.orders = {order};
    keys.wait(40ms);
    EXPECT_EQ(keys.picture->match->own.items.size(), order == purchase ? 1U : 0U);
  }
  const Foresight foresight(keys);
  keys.controls.intent.stick = {-1, 0};
  keys.tap(Action::item);
  EXPECT_GT(keys.picture->own.mover.speed_now(), keys.in_logic().mover.speed_now());
  keys.wait(1500ms);
  EXPECT_THAT(keys.cast, ElementsAre(protocol::item_slot));
  EXPECT_LT(foresight.largest_correction_m, rounding_m);
}

TEST(AnticipatedOnMobile, ARootHoldsTheHeroWithoutPullingItBackAndRefusesABlink) {
  AtTheKeys keys(AtTheKeys::ember, 1, tuning::Mode::exact, quiet_duel(), 0, "tinker");
  keys.opponents_orders = {{protocol::Verb::learn, {}, 1},
                           {protocol::Verb::cast, *view::quantised({-1, 0}), 1}};
  keys.wait(500ms);
  keys.controls.intent.stick = {-1, 0};
  float east_m = 0;
  float x = drawn_at(*keys.picture).x;
  keys.on_picture = [&](const view::Picture& picture) {
    east_m += std::max(0.0F, drawn_at(picture).x - std::exchange(x, drawn_at(picture).x));
  };
  for (int step = 0; step < 100 && keys.in_logic().mover.rooted_until == Ticks{0}; ++step) keys.wait(20ms);
  ASSERT_GT(keys.in_logic().mover.rooted_until, Ticks{0});
  keys.tap(Action::spell, 2s);
  EXPECT_EQ(keys.hud.refusal().text(), "Rooted");
  EXPECT_THAT(keys.cast, ElementsAre());
  EXPECT_LT(east_m, 0.05F);
}

TEST(TheLesson, IsCompletedByDoingWhatItSays) {
  using Step = Lesson::Step;
  AtTheKeys keys("ranger", 1, tuning::Mode::exact, test::bundle_of("duel"));
  keys.hud.set_up({.is_practice = true, .is_lesson = true});
  keys.controls.by_mouse = true;
  const Lesson& lesson = keys.hud.lesson();
  const auto state = [&] { return MatchState{{}, *keys.picture, keys.rules, {}}; };
  const platform::Bindings bindings = platform::Bindings().in_effect({platform::Scope::match, true});
  const std::vector<std::pair<Step, Action>> deeds{
      {Step::move, Action::go},   {Step::learn, Action::skill_1}, {Step::buy, Action::quick_buy},
      {Step::attack, Action::go}, {Step::cast, Action::skill_1},  {Step::spell, Action::spell},
      {Step::tower, Action::go},  {Step::recall, Action::recall}};
  for (const auto& [step, action] : deeds) {
    keys.wait(2s);
    ASSERT_EQ(lesson.step(), step) << "it waits for the player";
    EXPECT_THAT(lesson.prompt(state(), {bindings}).text,
                testing::HasSubstr("[" + KeyLabels{bindings}(action) + "]"));
    for (int second = 0; second < 60 && lesson.step() == step; ++second) {
      if (step == Step::recall) {
        keys.cursor = {-14, 0};
        keys.tap(Action::go, 6s);
      }
      keys.cursor = lesson.place(state()).value_or(state().position() + glm::vec2(-1, 0));
      keys.tap(action, step == Step::recall ? 8s : 1s);
    }
  }
  EXPECT_EQ(lesson.step(), Step::finish);
  keys.wait(11s);
  EXPECT_FALSE(keys.hud.teaches());
}

}  // namespace
}  // namespace forestep::ui
