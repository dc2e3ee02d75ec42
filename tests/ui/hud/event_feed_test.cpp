#include "client/ui/hud/event_feed.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/view/battle_view.hpp"
#include "client/view/figures.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::ui {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// The feed of seat 0, on a world that the test changes by hand. Seats 0 to 4 are blue.
class Feed : public testing::Test {
 protected:
  static std::vector<sim::Pick> picks() {
    std::vector<sim::Pick> all(10);
    for (std::size_t seat = 0; seat < all.size(); ++seat) all[seat].team = seat < 5 ? 0 : 1;
    return all;
  }

  Feed() {
    world.frame = 60 * frames_per_second;
    std::ranges::fill(world.camps_return_at, sim::never);
    pass(100ms);
  }

  sim::Hero& hero(std::size_t seat) { return world.heroes[seat]; }

  /// Shows what has been reported, and then a picture for each frame.
  void pass(Duration time) {
    for (Duration passed{0}; passed < time; passed += 66'667us) {
      now += 66'667us;
      ++world.frame;
      battle.frame_ran(world, report);
      report.events.clear();
      picture = {.own = {.vitals = view::vitals_of(hero(0), world, rules)}, .shown_time = world.now()};
      picture.own.modes.fill(view::ModePicture{});
      picture.units = {{.id = hero(5).id, .seat = Seat{5}, .vitals = view::vitals_of(hero(5), world, rules)}};
      battle.draw(picture, world);
      feed.follow({now, picture, rules, names}, sounds);
      const auto& shown = feed.announcements.shown();
      if (shown && (announced.empty() || announced.back() != shown->text)) announced.push_back(shown->text);
    }
  }

  void hurt(sim::Unit& victim, const sim::Unit& by, int damage, std::uint8_t slot = protocol::attack_slot) {
    victim.seen_by = {true, true};
    report.add(sim::EventKind::damage, victim, by.id, damage);
    report.events.back().cause = sim::Origin{by.id, by.type, by.team, slot};
  }

  void slay(std::size_t killer, std::size_t victim) {
    ++hero(killer).score.kills;
    report.add(sim::EventKind::death, hero(victim), hero(killer).id);
  }

  sim::Creature& structure(sim::Kind kind, sim::Team team) {
    return *std::ranges::find_if(world.creatures, [&](const sim::Creature& creature) {
      return creature.kind == kind && creature.team == team;
    });
  }

  [[nodiscard]] std::size_t camp_that_is(bool large) const {
    return std::ranges::find_if(rules.battle.camps,
                                [&](const sim::Camp& camp) {
                                  return (rules.creatures[camp.types.front()].empowers > Ticks{0}) == large;
                                }) -
           rules.battle.camps.begin();
  }

  /// In the next frame.
  void clear_camp(std::size_t camp) {
    world.camps_return_at[camp] = world.now() + frame_length + rules.battle.camps[camp].respawn;
  }

  const sim::Rules& rules = test::rules_of("arena");
  sim::World world = sim::new_world(rules, picks(), 2, 1);
  view::Viewpoint viewpoint{Seat{0}, sim::Team::blue};
  view::BattleView battle{rules, viewpoint};
  sim::FrameReport report;
  view::Picture picture;
  std::vector<std::string> names{"Ada"};
  Time now{0};
  EventFeed feed;
  std::vector<audio::Sound> sounds;
  std::vector<std::string> announced;
};

TEST_F(Feed, BlowsOnOneUnitMergeIntoOneNumberWhichThenFades) {
  for (const int damage : {40, 50, 60}) {
    hurt(hero(5), hero(0), damage);
    hurt(hero(0), hero(5), 7);
    pass(400ms);
  }
  EXPECT_THAT(feed.numbers, ElementsAre(testing::Field(&EventFeed::Number::amount, 150),
                                        testing::Field(&EventFeed::Number::amount, 21)));
  pass(1s);
  EXPECT_TRUE(feed.numbers.empty());
}

TEST_F(Feed, ANumberStartsAgainInALongFight) {
  for (int blow = 0; blow < 20; ++blow) {
    hurt(hero(5), hero(0), 10);
    pass(500ms);
    ASSERT_EQ(feed.numbers.size(), 1U);
    EXPECT_LE(feed.numbers.front().amount, 70);
  }
}

TEST_F(Feed, KillsInARowAreAnnouncedOneAfterAnotherEachWithItsSound) {
  for (const std::size_t victim : {5U, 6U, 7U}) slay(1, victim);
  pass(1s);
  EXPECT_THAT(sounds, ElementsAre(audio::Sound::first_blood));
  pass(11s);
  slay(1, 8);
  pass(1s);
  EXPECT_THAT(announced, ElementsAre("First blood", "Double kill", "Triple kill"));
  EXPECT_EQ(sounds.size(), 3U);
}

TEST_F(Feed, OneWhoJoinsLateHearsOfNoFirstBlood) {
  hero(6).score.kills = 1;
  feed = {};
  pass(100ms);
  slay(0, 5);
  pass(100ms);
  EXPECT_THAT(announced, ElementsAre(testing::StartsWith("You have slain")));
}

TEST_F(Feed, TheAlarmForTheOwnCoreGoesFirstAndDoesNotNag) {
  report.add(sim::EventKind::death, structure(sim::Kind::tower, sim::Team::blue), hero(5).id);
  hurt(structure(sim::Kind::core, sim::Team::orange), hero(1), 10);
  for (int second = 0; second < 10; ++second) {
    hurt(structure(sim::Kind::core, sim::Team::blue), hero(5), 10);
    pass(1s);
  }
  EXPECT_THAT(announced, ElementsAre("Your core is under attack", "Your tower has fallen"));
}

TEST_F(Feed, OnlyATowerThatGuardsTheCoreIsTheBase) {
  const sim::Site& core = rules.battle.sites[structure(sim::Kind::core, sim::Team::blue).place];
  for (sim::Creature& tower : world.creatures) {
    if (tower.kind == sim::Kind::tower && std::ranges::count(core.guards, tower.place) == 0)
      hurt(tower, hero(5), 10);
  }
  pass(1s);
  EXPECT_TRUE(announced.empty());
  hurt(world.creatures[core.guards.front()], hero(5), 10);
  pass(1s);
  EXPECT_THAT(announced, ElementsAre("Your base is under attack"));
}

TEST_F(Feed, ACampsTimerShowsOnlyToATeamThatSawItCleared) {
  const std::size_t camp = camp_that_is(false);
  const Vec2 place = rules.battle.camps[camp].position;
  hero(5).mover.body.position = place;
  clear_camp(camp);
  pass(100ms);
  hero(0).mover.body.position = place;
  pass(100ms);
  EXPECT_TRUE(picture.match->camps.empty()) << "to find it empty does not tell when the enemy was there";
  clear_camp(camp);
  pass(2s);
  ASSERT_EQ(picture.match->camps.size(), 1U);
  EXPECT_NEAR(picture.match->camps[0].left_s, presentation::in_seconds(rules.battle.camps[camp].respawn) - 2,
              0.2F);
}

TEST_F(Feed, EverybodyKnowsWhenTheDragonComes) {
  Ticks& returns_at = world.camps_return_at[camp_that_is(true)];
  returns_at = world.now() + Ticks{22s};
  pass(22s);
  returns_at = sim::never;
  pass(1s);
  EXPECT_THAT(announced, ElementsAre(testing::EndsWith("appears soon"), testing::EndsWith("has appeared")));
}

TEST_F(Feed, TheRecapAddsUpTheLastTenSecondsByHeroAndSkill) {
  hurt(hero(0), hero(7), 999);
  pass(11s);
  for (int blow = 0; blow < 3; ++blow) hurt(hero(0), hero(5), 50);
  hurt(hero(0), hero(5), 200, 1);
  hurt(hero(0), structure(sim::Kind::tower, sim::Team::orange), 90);
  slay(5, 0);
  hero(0).dead = true;
  pass(1s);
  std::vector<std::string> lines;
  lines.reserve(feed.recap.causes.size());
  for (const DeathRecap::Cause& cause : feed.recap.causes)
    lines.push_back(fmt::format("{} {} {}", cause.seat.value_or(99), means_of(cause, rules), cause.damage));
  EXPECT_THAT(lines, ElementsAre("5 " + sim::rules_of(hero(5), rules).skills[1].name + " 200",
                                 "5 Attacks 150", "99 Attacks 90"));
  EXPECT_EQ(feed.recap.killer, 5U);
  hero(0).dead = false;
  pass(100ms);
  EXPECT_TRUE(feed.recap.causes.empty());
}

TEST_F(Feed, LowHealthBeatsAFewTimesAndEndsWithHealing) {
  hero(0).health = hero(0).stats[sim::Stat::health] / 4;
  pass(8s);
  EXPECT_TRUE(feed.low_health_since);
  EXPECT_EQ(std::ranges::count(sounds, audio::Sound::heartbeat), 4);
  hero(0).health *= 2;
  pass(100ms);
  EXPECT_FALSE(feed.low_health_since);
}

TEST_F(Feed, ABotsNewIntentionReplacesItsLastAndTheEnemysAreNotHeard) {
  for (const std::uint8_t reason : {std::uint8_t{5}, std::uint8_t{8}}) {
    for (const std::size_t seat : {1U, 6U})
      report.add(sim::EventKind::ping, hero(seat), hero(seat).id, 0, reason);
  }
  report.add(sim::EventKind::ping, hero(2), hero(2).id, 0, 200);
  pass(100ms);
  EXPECT_THAT(feed.pings, ElementsAre(testing::Field(&EventFeed::Ping::words, "Falling back"),
                                      testing::Field(&EventFeed::Ping::words, "Look here")));
}

TEST_F(Feed, AStunASlowAndAShieldShowWithTheirTimesTheWorstFirst) {
  using Mark = view::StatusMark::Kind;
  sim::Mover& mover = hero(5).mover;
  hero(5).shield = 100;
  hero(5).shield_until = mover.now + Ticks{3s};
  mover.slow = {30, mover.now + Ticks{2s}};
  mover.stunned_until = mover.now + Ticks{1s};
  std::vector<std::pair<Mark, float>> marks;
  const view::Vitals vitals = view::vitals_of(hero(5), world, rules);
  marks.reserve(vitals.marks.size());
  for (const view::StatusMark& mark : vitals.marks) marks.emplace_back(mark.kind, mark.left_s);
  EXPECT_THAT(marks, ElementsAre(std::pair(Mark::stunned, 1.0F), std::pair(Mark::slowed, 2.0F),
                                 std::pair(Mark::shielded, 3.0F)));
}

TEST_F(Feed, OneWhoComesAtTheEndStillHasTheGoldOfTheWholeMatch) {
  world.gold_history = {{{100, 200}}, {{300, 400}}};
  world.winner = sim::Team::blue;
  world.ended_at = 70s;
  hero(1).score.gold_earned = 500;
  pass(100ms);
  const std::vector<view::GoldSample>& gold = picture.match->gold;
  ASSERT_EQ(gold.size(), 4U);
  EXPECT_EQ(gold[2].time, Ticks{60s});
  EXPECT_THAT(gold[2].earned, ElementsAre(300, 400));
  EXPECT_EQ(gold[3].time, Ticks{70s});
  EXPECT_THAT(gold[3].earned, ElementsAre(500, 0));
}

TEST(BestPlayer, ATankWhoWasInEveryKillBeatsOneWhoOnlyFinishedThem) {
  const std::vector<view::HeroSummary> standings{
      {.score = {.kills = 6, .deaths = 5, .damage_to_heroes = 4000, .damage_taken = 3000}},
      {.score = {.deaths = 1, .assists = 6, .damage_to_heroes = 3000, .damage_taken = 9000}},
      {.team = sim::Team::orange, .score = {.kills = 20}}};
  EXPECT_EQ(best_player(standings, sim::Team::blue), 1U);
  EXPECT_EQ(best_player(standings, sim::Team::orange), 2U);
  EXPECT_EQ(best_player({}, sim::Team::blue), std::nullopt);
}

TEST_F(Feed, TheResultHasRoomForChatAndButtonsInEveryView) {
  const MatchState state{now, picture, rules, names};
  for (const glm::vec2 size : {glm::vec2(620, 600), {640, 720}, {1000, 600}, {1828, 1028}}) {
    const Rect screen{{0, 0}, size};
    const Rect chat = result_chat(screen, state);
    EXPECT_GE(chat.size.y, 70);
    EXPECT_FALSE(chat.overlaps(result_buttons(screen, state)));
    EXPECT_TRUE(screen.contains(chat.end()) && screen.contains(result_buttons(screen, state).end()));
  }
}

}  // namespace
}  // namespace forestep::ui
