#include <gmock/gmock.h>

#include "client/ui/hud/match_hud.hpp"
#include "client/ui/hud/study_hud.hpp"
#include "client/view/adapters.hpp"
#include "shared/sim/statuses.hpp"
#include "tests/ui/hud/in_a_match.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using platform::Action;
using platform::Edge;
using platform::MenuKey;
using protocol::Verb;
using sim::Kind;
using testing::IsEmpty;

using Attack = InAMatch;
using Skill = InAMatch;
using Panels = InAMatch;

TEST_F(Attack, PrefersTheWeakestHeroAndItsSecondButtonTheWeakestMinion) {
  add(Kind::hero, {1, 0}, 500);
  const auto weak_hero = add(Kind::hero, {4, 0}, 300);
  add(Kind::hero, {7, 0}, 1);
  add(Kind::hero, {0, 1}, 1, sim::Team::blue);
  add(Kind::minion, {0, 2}, 90);
  const auto weak_minion = add(Kind::minion, {0, 3}, 20);
  EXPECT_EQ(tap(Action::attack).at(0).target, weak_hero);
  EXPECT_EQ(tap(Action::farm).at(0).target, weak_minion);
}

TEST_F(Attack, GoesToWhatTheMouseOrTheRightStickPointsAt) {
  add(Kind::hero, {3, 0});
  const auto minion = add(Kind::minion, {-3, 0});
  const auto tower = add(Kind::tower, {0, 4});
  cursor = {-3, 0.2F};
  EXPECT_EQ(tap(Action::attack).at(0).target, minion);
  controls.pad_aim = {0, 1};
  EXPECT_EQ(tap(Action::attack).at(0).target, tower);
}

TEST_F(Attack, SparesAGuardedTower) {
  add(Kind::tower, {2, 0});
  picture.units.back().vitals->guarded = true;
  EXPECT_THAT(tap(Action::attack), IsEmpty());
}

TEST_F(Attack, RepeatsWhileHeldButOnlyWhenTheHeroCan) {
  add(Kind::minion, {2, 0});
  EXPECT_EQ(after(16ms, {{Action::attack, true}}).orders.size(), 1U);
  picture.own.can_cast[protocol::attack_slot] = false;
  EXPECT_THAT(after(500ms).orders, IsEmpty());
  picture.own.can_cast[protocol::attack_slot] = true;
  EXPECT_EQ(after(500ms).orders.size(), 1U);
  EXPECT_THAT(after(1s, {{Action::attack, false}}).orders, IsEmpty());
}

TEST_F(Attack, WalksUpToATargetOnlyWhileTheStickRests) {
  add(Kind::hero, {0, 7});
  const input::Intent intent = after(16ms, {{Action::attack, true}});
  EXPECT_EQ(toward(intent.stick), toward({0, 1}));
  EXPECT_THAT(intent.orders, IsEmpty());
  controls.intent.stick = {1, 0};
  EXPECT_EQ(after(16ms).stick, glm::vec2(1, 0));
}

TEST_F(Skill, TappedLeadsTheBestEnemyWhereverTheMouseIs) {
  add(Kind::hero, {5, 0});
  picture.units.back().active.shown.pose.velocity = {0, 4, 0};
  cursor = {-5, 0};
  EXPECT_EQ(tap(Action::skill_1).at(0).direction, toward({std::sqrt(10 * 10 - 4 * 4), 4}));
}

TEST_F(Skill, TappedLeadsOnlyByTheViewDelayThatIsNotMadeUpFor) {
  skill(0).missile.reset();
  skill(0).areas.push_back({.radius = metres(6)});
  add(Kind::hero, {5, 0});
  picture.units.back().active.shown.pose.velocity = {0, 4, 0};
  picture.view_delay = picture.compensation = 200ms;
  EXPECT_EQ(tap(Action::skill_1).at(0).direction, toward({5, 0}));
  picture.view_delay = 450ms;
  EXPECT_EQ(tap(Action::skill_1).at(0).direction, toward({5, 1}));
}

/// The hero walks north through a wind-up of a quarter of a second, and an enemy stands 5 m to the east.
struct SkillOnTheMove : InAMatch {
  SkillOnTheMove() {
    skill(0).wind_up = Ticks{ticks_per_second / 4};
    controls.intent.stick = {0, 1};
    add(Kind::hero, {5, 0});
  }
  void expect_aim(glm::vec2 way) {
    EXPECT_NEAR(shortest_arc(tap(Action::skill_1).at(0).direction, toward(way)), 0, 5);
  }
};

TEST_F(SkillOnTheMove, IsAimedFromWhereItWillLeave) {
  expect_aim({5, -1});
  picture.own.mover.haste = {50, Ticks{ticks_per_second}};
  expect_aim({5, -1.5F});
}

TEST_F(SkillOnTheMove, ThatIsAConeIsToo) {
  skill(0).missile.reset();
  skill(0).areas.push_back({.radius = metres(6), .arc_steps = 100});
  expect_aim({5, -1});
}

TEST_F(SkillOnTheMove, IsAimedFromWhereAWallOrABodyStopsTheHero) {
  rules.terrain = {Vec2{metres(50), millimetres(900)}};
  expect_aim({5, -0.5F});
  rules.team_size = 1;
  add(Kind::hero, {0, 1.1F}, 100, sim::Team::blue);
  picture.units.back().logic = {0, 1.1F, 0};
  expect_aim({5, -0.2F});
}

TEST_F(SkillOnTheMove, ThatLocksOrIsPlacedIsAimedFromWhereItBegins) {
  skill(0).lock = skill(0).wind_up;
  expect_aim({5, 0});
  skill(0) = {.aim = sim::Aim::point, .range = metres(8), .wind_up = skill(0).wind_up, .areas = {{}}};
  expect_aim({5, 0});
}

TEST_F(SkillOnTheMove, HeldGoesThroughThePointerAndSoDoesOneInTheStudy) {
  cursor = {-3, 0};
  after(16ms, {{Action::skill_1, true}});
  EXPECT_NEAR(shortest_arc(after(300ms, {{Action::skill_1, false}}).orders.at(0).direction, toward({-3, -1})),
              0, 5);

  controls.intent.casts = {{1, {-3, 0}}};
  EXPECT_NEAR(StudyHud{}.update({now, picture, rules, {}}, controls).casts.at(0).aim.y, -1, 0.01);
  controls.uses_pad = true;
  EXPECT_EQ(StudyHud{}.update({now, picture, rules, {}}, controls).casts.at(0).aim, glm::vec2(-3, 0));
}

TEST_F(Skill, ThatSweepsShowsTheWholeStripThatItStrikes) {
  skill(1).areas.push_back({.radius = millimetres(1500), .sweeps = true});
  after(16ms, {{Action::skill_2, true}});
  scene::Scene scene;
  hud.decorate({now, picture, rules, {}}, scene);
  const auto strip = std::ranges::find(scene.aims, 3.0F, &scene::AimGuide::width);
  ASSERT_NE(strip, scene.aims.end());
  EXPECT_NEAR(strip->radius, 4 + 1.5, 0.01);
}

TEST_F(Skill, ThatWaitsForItsCooldownHoldsUpNoOther) {
  picture.own.can_cast[0] = false;
  picture.own.cooldown_left_s[0] = 0.3F;
  tap(Action::skill_1);
  EXPECT_EQ(tap(Action::skill_2).at(0).slot, 1);
}

TEST_F(Skill, ThatTheLogicRefusesIsSentOnceMoreUnlessTheHeroIsStunned) {
  const auto after_refusal = [&] {
    picture.outcomes = {{.sent = {1, {{Verb::cast, {}, 0}}, now + 16ms}, .refused = true}};
    const input::Intent intent = after(200ms);
    picture.outcomes.clear();
    return intent.orders;
  };
  tap(Action::skill_1);
  EXPECT_EQ(after_refusal().size(), 1U);
  EXPECT_EQ(hud.refusal().text(), "");
  EXPECT_THAT(after_refusal(), IsEmpty());
  EXPECT_EQ(hud.refusal().text(), "The cast came too late");

  tap(Action::skill_1);
  picture.own.mover.stunned_until = Ticks{100};
  EXPECT_THAT(after_refusal(), IsEmpty());
  EXPECT_EQ(hud.refusal().text(), "Stunned before the cast");
}

TEST_F(Skill, PressedTwiceInOnePictureIsLearntOnceAndThenCast) {
  hero().level = 5;
  hero().ranks = {};
  picture.own.can_cast[0] = false;
  const Edge down{Action::skill_1, true};
  const Edge up{Action::skill_1, false};
  EXPECT_EQ(after(16ms, {down, up, down, up}).orders, (std::vector<protocol::Order>{{Verb::learn, {}, 0}}));
  picture.own.can_cast[0] = true;
  EXPECT_EQ(after(16ms).orders.at(0).verb, Verb::cast);
}

TEST_F(Panels, EachPurchaseSeesThoseBeforeItInOnePictureAndWhileTheLogicStalls) {
  const std::vector<protocol::Order> both{{Verb::buy, {}, 6}, {Verb::buy, {}, 2}};
  hero().gold = 1000;
  EXPECT_EQ(after(16ms, {{Action::quick_buy}, {Action::quick_buy, false}, {Action::quick_buy}}).orders, both);
  hud.requests.orders = {both[0]};  // as a click in the shop leaves it
  EXPECT_EQ(tap(Action::quick_buy), both);

  after(16ms);
  picture.own.past_horizon = true;
  EXPECT_EQ(tap(Action::quick_buy).at(0), both[0]);
  EXPECT_EQ(tap(Action::quick_buy).at(0), both[1]);
}

TEST_F(Skill, ThatDashesFollowsTheStick) {
  add(Kind::hero, {2, 0});
  controls.intent.stick = {-1, 0};
  EXPECT_EQ(tap(Action::skill_2).at(0).direction, toward({-1, 0}));
}

TEST_F(Skill, HeldShowsItsShapeAndGoesToTheMouseOnRelease) {
  add(Kind::hero, {5, 0});
  cursor = {0, -3};
  EXPECT_THAT(after(16ms, {{Action::skill_1, true}}).orders, IsEmpty());
  after(300ms);
  scene::Scene scene;
  hud.decorate({now, picture, rules, {}}, scene);
  EXPECT_EQ(std::ranges::count(scene.aims, scene::AimShape::beam, &scene::AimGuide::shape), 1);
  EXPECT_EQ(after(16ms, {{Action::skill_1, false}}).orders.at(0).direction, toward({0, -1}));
}

TEST_F(Skill, TappedAcrossOneSlowPictureIsStillATap) {
  add(Kind::hero, {5, 0});
  cursor = {0, -3};
  after(16ms, {{Action::skill_1, true}});
  picture.interval = 300ms;
  EXPECT_EQ(after(300ms, {{Action::skill_1, false}}).orders.at(0).direction, toward({1, 0}));
}

TEST_F(Skill, KeepsTheAimOfAStickThatSpringsBackFirst) {
  controls.uses_pad = true;
  controls.pad_aim = {0, 1};
  after(16ms, {{Action::skill_1, true}});
  controls.pad_aim = {0, 0};
  EXPECT_EQ(after(16ms, {{Action::skill_1, false}}).orders.at(0).direction, toward({0, 1}));
}

TEST_F(Skill, CancelledIsNotCast) {
  after(16ms, {{Action::skill_1, true}});
  tap(Action::cancel);
  EXPECT_THAT(after(16ms, {{Action::skill_1, false}}).orders, IsEmpty());
}

TEST_F(Skill, IsNotCastByAReleaseThatComesWithACancelOrAfterTheChatOrAMenuHasOpened) {
  const Edge release{Action::skill_1, false};
  after(16ms, {{Action::skill_1}});
  EXPECT_THAT(after(16ms, {release, {Action::cancel}}).orders, IsEmpty());
  for (const Action opening : {Action::chat, Action::pause}) {
    hud = {};
    after(16ms, {{Action::skill_1}});
    tap(opening);
    EXPECT_THAT(after(16ms, {release}).orders, IsEmpty());
  }
}

/// The second skill's slot, and the spell's, can hold a blink.
struct SkillWithStatuses : InAMatch {
  SkillWithStatuses() {
    rules.skills.push_back({.name = "Blink", .blink = metres(4)});
    rules.statuses = {
        {.is_innate = true, .skill = 0, .slot = protocol::spell_slot}, {.skill = 0, .slot = 2}, {}, {}};
    rules.statuses[silence].conditions.set(static_cast<std::size_t>(sim::Condition::silenced));
  }
  void give(std::uint8_t status) { sim::give_status(picture.own.mover, {status}, {}, 1, rules); }

  static constexpr std::uint8_t spell = 0;
  static constexpr std::uint8_t second_cast = 1;
  static constexpr std::uint8_t silence = 2;
  static constexpr std::uint8_t charges = 3;
};

TEST_F(SkillWithStatuses, IsAimedAsItsSecondCast) {
  controls.intent.stick = {0, 1};
  EXPECT_THAT(tap(Action::skill_3), IsEmpty()) << "the first needs a target";
  give(second_cast);
  EXPECT_EQ(tap(Action::skill_3).at(0).direction, toward({0, 1}));
}

TEST_F(SkillWithStatuses, SaysWhyItCannotBeCast) {
  const auto refusal_of = [&](int slot) {
    picture.own.can_cast[slot] = false;
    tap(action_of_slot(slot));
    after(500ms);
    return hud.refusal().text();
  };
  EXPECT_EQ(refusal_of(protocol::item_slot), "You have no item to use");
  skill(0).spends = charges;
  EXPECT_EQ(refusal_of(0), "No charge left");
  picture.own.mover.rooted_until = Ticks{100};
  EXPECT_EQ(refusal_of(1), "Rooted");
  give(silence);
  EXPECT_EQ(refusal_of(2), "Silenced");
}

TEST_F(SkillWithStatuses, ThatIsSilencedDoesNotHoldUpTheSpell) {
  give(spell);
  give(silence);
  picture.own.can_cast[0] = false;
  tap(Action::skill_1);
  EXPECT_EQ(tap(Action::spell).at(0).slot, protocol::spell_slot);
}

struct ByMouse : InAMatch {
  ByMouse() { controls.by_mouse = true; }
};

TEST_F(ByMouse, ATapGoesToThePointerEvenIfAClickOverlapsIt) {
  add(Kind::hero, {5, 0});
  cursor = {0, -3};
  after(16ms, {{Action::skill_1}});
  tap(Action::go);
  EXPECT_EQ(after(16ms, {{Action::skill_1, false}}).orders.at(0).direction, toward({0, -1}));
}

TEST_F(ByMouse, AClickOnAnEnemyChasesItAttacksItAndFollowsItIntoTheFog) {
  add(Kind::hero, {2, 0}, 1);
  const auto meant = add(Kind::minion, {0, 8});
  cursor = {0, 8.5F};
  EXPECT_THAT(tap(Action::go), IsEmpty());
  EXPECT_EQ(toward(after(16ms).stick), toward({0, 1}));
  picture.units.back().active.figure.position = {-4, 0, 0};
  const input::Intent in_range = after(16ms);
  EXPECT_EQ(in_range.stick, glm::vec2(0));
  EXPECT_EQ(in_range.orders.at(0).target, meant);
  picture.units.pop_back();
  EXPECT_EQ(toward(after(16ms).stick), toward({-1, 0}));
  EXPECT_EQ(after(16ms, {{Action::stop}}).stick, glm::vec2(0));
}

TEST_F(ByMouse, AnAttackMoveFightsOnItsWayButWakesNoMonster) {
  add(Kind::monster, {0, 2});
  cursor = {20, 0};
  EXPECT_THAT(tap(Action::attack_move), IsEmpty());
  const auto minion = add(Kind::minion, {0, -4});
  EXPECT_EQ(after(16ms).orders.at(0).target, minion);
  picture.units.back().vitals->dead = true;
  EXPECT_EQ(toward(after(16ms).stick), toward({1, 0}));
}

TEST_F(ByMouse, AButtonThatIsHeldFollowsThePointerAndARecallEndsTheWalk) {
  cursor = {5, 0};
  after(16ms, {{Action::go}});
  cursor = {0, 5};
  EXPECT_EQ(toward(after(100ms).stick), toward({1, 0}));
  EXPECT_EQ(toward(after(200ms).stick), toward({0, 1}));
  EXPECT_EQ(after(16ms, {{Action::recall}}).stick, glm::vec2(0));
}

TEST_F(ByMouse, ARightClickOnAPanelMovesNobody) {
  cursor = {5, 0};
  controls.pointer_is_on_panel = true;
  EXPECT_EQ(after(16ms, {{Action::go}}).stick, glm::vec2(0));
}

TEST_F(Skill, ThatNeedsATargetIsSentOnlyWithOne) {
  add(Kind::tower, {1, 0});
  EXPECT_THAT(tap(Action::skill_3), IsEmpty());
  const auto enemy = add(Kind::hero, {3, 0});
  EXPECT_EQ(tap(Action::skill_3).at(0).target, enemy);
}

TEST_F(Skill, WaitsOutAShortLockButNotALongOne) {
  for (const auto& [lock, casts] : {std::pair(300ms, 1U), std::pair(600ms, 0U)}) {
    picture.own.can_cast[0] = false;
    EXPECT_THAT(tap(Action::skill_1), IsEmpty());
    EXPECT_THAT(after(lock).orders, IsEmpty());
    picture.own.can_cast[0] = true;
    EXPECT_EQ(after(16ms).orders.size(), casts);
  }
}

TEST_F(Skill, IsLearntAndNotCastWhileTheModifierIsHeld) {
  hero().level = 5;
  after(16ms, {{Action::learn, true}});
  EXPECT_EQ(tap(Action::skill_2), (std::vector<protocol::Order>{{Verb::learn, {}, 1}}));
}

TEST_F(Panels, OnePressBuysTheSuggestedItemIfTheGoldIsThere) {
  EXPECT_EQ(tap(Action::quick_buy), (std::vector<protocol::Order>{{Verb::buy, {}, 6}}));
  hero().gold = 499;
  EXPECT_THAT(tap(Action::quick_buy), IsEmpty());
}

TEST_F(Panels, KeepThePressesThatSteerThemFromTheHero) {
  add(Kind::hero, {1, 0});
  tap(Action::pause);
  controls.intent.stick = {1, 0};
  const input::Intent resumed = after(16ms, {{Action::attack, true}}, {MenuKey::accept});
  EXPECT_THAT(resumed.orders, IsEmpty());
  EXPECT_EQ(resumed.stick, glm::vec2(0));
  EXPECT_EQ(after(16ms).stick, glm::vec2(1, 0));
}

TEST_F(Panels, AskBeforeLeaving) {
  tap(Action::pause);
  walk({MenuKey::up, MenuKey::accept});
  EXPECT_FALSE(hud.requests.choice);
  walk({MenuKey::down, MenuKey::accept});
  EXPECT_EQ(hud.requests.choice, MenuChoice::leave);
}

TEST_F(Panels, TheResultCannotBeClosedUnread) {
  picture.match->winner = sim::Team::blue;
  hud.follow({now, picture, rules, {}});
  after(3s, {}, {MenuKey::accept});
  EXPECT_FALSE(hud.requests.choice);
  after(2s, {}, {MenuKey::accept});
  EXPECT_EQ(hud.requests.choice, MenuChoice::rematch);
}

TEST_F(Panels, TheResultWaitsForALineThatIsBeingTyped) {
  tap(Action::chat);
  picture.match->winner = sim::Team::blue;
  hud.follow({now, picture, rules, {}});
  for (int step = 0; step < 3; ++step) after(3s, {}, {MenuKey::accept});
  EXPECT_FALSE(hud.requests.choice);
  hud.chat.type({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_ESCAPE, SDLK_ESCAPE}}});
  for (int step = 0; step < 2; ++step) after(3s, {}, {MenuKey::accept});
  EXPECT_EQ(hud.requests.choice, MenuChoice::rematch);
}

TEST_F(Panels, APadPingsAndChatsWithoutAKeyboard) {
  controls.uses_pad = true;
  rules.team_size = 2;
  after(16ms, {{Action::ping, true}});
  controls.pad_aim = {0, -1};
  EXPECT_EQ(after(300ms, {{Action::ping, false}}).orders.at(0), ping_order({0, 0}, 3));
  tap(Action::chat);
  walk({MenuKey::down, MenuKey::accept});
  EXPECT_EQ(hud.requests.remarks.at(0).text, "Fall back!");
}

}  // namespace
}  // namespace forestep::ui
