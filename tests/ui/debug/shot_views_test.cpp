#include <gtest/gtest.h>

#include "client/sandbox/sandbox.hpp"
#include "client/ui/debug/shot_markers.hpp"
#include "tests/sim/battle_stage.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::debug {
namespace {

using namespace std::chrono_literals;
using presentation::in_seconds;
using tuning::Mode;

/// A shooter and a victim, each on a steady round trip of 120 ms, and the pictures of both.
struct Exchange {
  Exchange(const content::Bundle& bundle, std::string_view shooters, std::string_view victims,
           Duration length, Mode victims_mode = Mode::exact)
      : rules(content::parse_rules(bundle)) {
    const auto player = [](History& history, Mode mode, std::string_view script) {
      return sandbox::PlayerSetup{
          .choices = {.mode = mode,
                      .tuning = {.link = {{.delay_ms = 60}, {.delay_ms = 60}}},
                      .all_modes = false},
          .input = sandbox::playing(test::script_of(script)),
          .on_picture = [&history](const view::Picture& picture) { history.add(picture); }};
    };
    sandbox::Sandbox(bundle, 1,
                     {player(shooter, Mode::exact, shooters), player(victim, victims_mode, victims)})
        .run_for(length);
  }

  [[nodiscard]] std::vector<Shot> shots_in(const History& history) const {
    return shots_before(history.latest(), history, rules);
  }

  sim::Rules rules;
  History shooter;
  History victim;
};

/// The victim runs north across the line of fire, 8 m away. Its own shot tells the other its view delay.
constexpr std::string_view crossing = "200 move 8 -7\n500 cast 3 0 1\n2858 stop\n3000 move 0 1";
constexpr std::string_view hitting_cast = "3540 cast 3 1 0";

TEST(ShotViews, EachClientReconstructsTheOthersScreenAsThatOneReadsIt) {
  const Exchange exchange(test::bundle_of("field"), hitting_cast, crossing, 5s);
  const Shot::Victim at_shooter = exchange.shots_in(exchange.shooter).at(0).victim.value();
  const Shot::Victim at_victim = exchange.shots_in(exchange.victim).at(0).victim.value();
  EXPECT_TRUE(at_shooter.own.is_reconstructed && !at_shooter.shooter.is_reconstructed);
  EXPECT_TRUE(at_victim.shooter.is_reconstructed && !at_victim.own.is_reconstructed);
  for (const auto view : {&Shot::Victim::shooter, &Shot::Victim::logic, &Shot::Victim::own}) {
    EXPECT_TRUE((at_shooter.*view).hits && (at_victim.*view).hits);
    EXPECT_LT(glm::distance((at_shooter.*view).victim, (at_victim.*view).victim), 0.05);
    EXPECT_LT(glm::distance((at_shooter.*view).victim_at_first, (at_victim.*view).victim_at_first), 0.25);
  }
  EXPECT_NEAR(in_seconds(at_shooter.time_to_dodge.value()), in_seconds(at_victim.time_to_dodge.value()),
              0.06);
  EXPECT_FALSE(at_shooter.offline);
}

TEST(ShotViews, WithoutCompensationTheLogicBeginsAViewDelayAfterWhatTheShooterSaw) {
  content::Bundle field = test::bundle_of("field");
  field.max_compensation_ms = 0;
  const Exchange exchange(field, hitting_cast, crossing, 5s);
  const Shot shot = exchange.shots_in(exchange.shooter).at(0);
  const Shot::Victim& victim = shot.victim.value();
  EXPECT_FALSE(victim.shooter.hits || victim.logic.hits || victim.own.hits);
  const float walked_m = 4 * in_seconds(shot.origin.view_delay);
  EXPECT_NEAR(victim.logic.victim_at_first.y - victim.shooter.victim_at_first.y, walked_m, 0.05);
  EXPECT_NEAR(victim.logic.victim.y - victim.offline.value().y, walked_m, 0.05);
  EXPECT_TRUE(legend_of(shot, exchange.rules).front().text.ends_with(" ms,  C 0 ms"));
}

TEST(ShotViews, AVictimInClassicSeesAMissWhereTheLogicHasAHit) {
  const Exchange exchange(test::bundle_of("field"), hitting_cast, crossing, 5s, Mode::classic);
  const std::vector<Shot> shots = exchange.shots_in(exchange.victim);
  scene::Scene scene;
  add_shot_markers(shots, exchange.rules, scene);
  ASSERT_EQ(scene.labels.size(), 3U);
  EXPECT_EQ(scene.labels[0].text, "shooter: hit");
  EXPECT_EQ(scene.labels[1].text, "logic: hit");
  EXPECT_EQ(scene.labels[2].text, "victim: miss");
}

TEST(ShotViews, AShotIsGoneAfterAFewSeconds) {
  const Exchange exchange(test::bundle_of("field"), hitting_cast, crossing, 5s + shots_linger);
  EXPECT_TRUE(exchange.shots_in(exchange.shooter).empty());
}

TEST(ShotViews, AShotFarFromTheOwnHeroIsLeftOut) {
  const Exchange exchange(test::bundle_of("field"), "5000 cast 3 1 0", "200 move -1 0\n4800 stop", 7s);
  EXPECT_EQ(exchange.shots_in(exchange.shooter).size(), 1U);
  EXPECT_TRUE(exchange.shots_in(exchange.victim).empty());
}

TEST(ShotViews, AnAreaHitsAHeroWhoStaysAndMissesOneWhoLeavesInTime) {
  const content::Bundle battle =
      sim::duel_bundle("aim = 'self'\n[[skill.area]]\nradius = 5\ndelay_ms = 1000\ndamage = { base = 10 }");
  for (const bool stays : {true, false}) {
    const Exchange exchange(battle, "500 cast 1 1 0\n2000 cast 1 1 0",
                            stays ? "" : "2300 move 1 0\n3000 stop", 4s);
    for (const History* history : {&exchange.shooter, &exchange.victim}) {
      const Shot shot = exchange.shots_in(*history).at(0);
      ASSERT_TRUE(shot.blast && shot.victim);
      EXPECT_EQ(shot.victim->shooter.hits, stays);
      EXPECT_EQ(shot.victim->logic.hits, stays);
      EXPECT_EQ(shot.victim->own.hits, stays);
    }
    EXPECT_EQ(exchange.victim.latest().own.vitals.health < exchange.victim.latest().own.vitals.max_health,
              stays);
  }
}

TEST(ShotViews, ShowNeitherAShotNorAVictimThatTheFogHides) {
  const Exchange exchange(
      sim::duel_bundle("aim = 'self'\n[[skill.area]]\nradius = 30\ndamage = { base = 10 }"),
      "500 cast 1 1 0\n7000 cast 1 1 0", "500 move 1 0\n5000 stop", 8s);
  ASSERT_LT(exchange.victim.latest().own.vitals.health, exchange.victim.latest().own.vitals.max_health);
  EXPECT_FALSE(exchange.shots_in(exchange.shooter).at(0).victim);
  EXPECT_TRUE(exchange.shots_in(exchange.victim).empty());
}

}  // namespace
}  // namespace forestep::debug
