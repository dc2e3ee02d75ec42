#include <gmock/gmock.h>

#include "client/ui/hud/match_hud.hpp"
#include "client/ui/hud/study_hud.hpp"
#include "client/view/adapters.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using platform::Action;
using platform::Edge;
using platform::MenuKey;
using protocol::Verb;
using sim::Kind;
using testing::IsEmpty;

/// A blue hero at the origin with an attack of 5 m, a bolt, a dash, and an ultimate that needs a target.
class InAMatch : public testing::Test {
 protected:
  InAMatch() {
    sim::UnitRules& type = rules.heroes.emplace_back();
    type.skills[0].range = millimetres(9000);
    type.skills[0].missile.emplace().speed = millimetres(10000);
    type.skills[1].dash = millimetres(4000);
    type.skills[2].aim = sim::Aim::target;
    type.skills[2].range = millimetres(3000);
    type.skills[protocol::attack_slot].range = millimetres(5000);
    type.build = {6, 2};
    type.speed = picture.own.mover.speed = metres(4);
    rules.terrain = {Vec2{metres(50), metres(50)}};
    rules.items.assign(14, {.price = 500});
    picture.own.modes[static_cast<std::size_t>(picture.own.mode)].emplace();
    picture.own.can_cast.fill(true);
    picture.match.emplace().own.team = picture.own.vitals.team = sim::Team::blue;
    hero().ranks = {1, 1, 1};
    hero().gold = 600;
  }

  sim::SkillRules& skill(int slot) { return rules.heroes[0].skills[slot]; }
  sim::Hero& hero() { return picture.match->own; }

  std::uint32_t add(Kind kind, glm::vec2 place, int health = 100, sim::Team team = sim::Team::orange) {
    view::UnitPicture& unit = picture.units.emplace_back();
    unit.id = static_cast<sim::UnitId>(picture.units.size());
    unit.active.figure.position = {place, 0};
    unit.vitals = view::Vitals{.kind = kind, .team = team, .health = health, .radius = 0.5F};
    return static_cast<std::uint32_t>(unit.id);
  }

  input::Intent after(Duration time, std::vector<Edge> edges = {}, std::vector<MenuKey> steps = {}) {
    now += time;
    controls.edges = std::move(edges);
    controls.menu_keys = std::move(steps);
    return hud.update({now, picture, rules, {}}, controls, cursor);
  }
  std::vector<protocol::Order> tap(Action action) {
    return after(16ms, {{action, true}, {action, false}}).orders;
  }
  std::vector<protocol::Order> walk(std::vector<MenuKey> steps) {
    return after(16ms, {}, std::move(steps)).orders;
  }

  static Angle toward(glm::vec2 way) { return *view::quantised(way); }

  sim::Rules rules;
  view::Picture picture;
  platform::Controls controls;
  std::optional<glm::vec2> cursor;
  Time now{0};
  MatchHud hud;
};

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

TEST_F(Panels, TheLastItemIsSoldOnceAndItsGoldBuysAtOnce) {
  hero().items = {0};
  hero().gold = 200;
  tap(Action::shop);
  using enum MenuKey;
  EXPECT_EQ(walk({down, down, accept, accept, up, accept}),
            (std::vector<protocol::Order>{{Verb::sell, {}, 0}, {Verb::buy, {}, 11}}));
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

TEST_F(Panels, TheShopOpensOnTheSuggestionAndStepsThroughItsGridToTheBag) {
  hero().items = {0, 1};
  after(16ms, {{Action::shop, true}}, {MenuKey::right});  // one button of a pad is both
  EXPECT_EQ(walk({MenuKey::accept}).at(0).slot, 6);
  EXPECT_THAT(walk({MenuKey::up, MenuKey::accept}), IsEmpty()) << "it is owned";
  EXPECT_EQ(walk({MenuKey::down, MenuKey::down, MenuKey::right, MenuKey::accept}).at(0).slot, 12);
  EXPECT_EQ(walk({MenuKey::down, MenuKey::right, MenuKey::accept}),
            (std::vector<protocol::Order>{{Verb::sell, {}, 1}}));
  EXPECT_THAT(walk({MenuKey::right, MenuKey::accept}), IsEmpty());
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
  after(16ms, {{Action::ping, true}});
  controls.pad_aim = {0, -1};
  EXPECT_EQ(after(300ms, {{Action::ping, false}}).orders.at(0), ping_order({0, 0}, 3));
  tap(Action::chat);
  walk({MenuKey::down, MenuKey::accept});
  EXPECT_EQ(hud.requests.remarks.at(0).text, "Fall back!");
}

}  // namespace
}  // namespace forestep::ui
