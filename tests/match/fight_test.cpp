// What the player sees of a battle.

#include "client/view/spectator_view.hpp"
#include "client/view/trace_rows.hpp"
#include "tests/match/recording.hpp"
#include "tests/sim/battle_stage.hpp"

namespace forestep::test {
namespace {

using namespace std::chrono_literals;

/// Two people, 4 m apart in the middle of the small battle's map. A first press learns the first skill.
struct Duel {
  Duel(const std::string& skill, std::string_view first, std::string_view second) {
    const content::Bundle bundle = sim::duel_bundle(skill);
    const auto player = [](Pictures& pictures, std::string_view script) {
      return recorded(pictures, tuning::Mode::exact, "mobile",
                      script_of("500 cast 1 1 0\n" + std::string(script)));
    };
    sandbox::Sandbox(bundle, 1, {player(own, first), player(other, second)}).run_until_quit(0);
  }

  [[nodiscard]] float corrected_m(double from_ms = 0) const {
    float total = 0;
    for (const view::Picture& picture : own) {
      for (const auto& correction : shown_in(picture).corrections)
        total += age_ms(picture) >= from_ms ? glm::length(correction.shift) : 0;
    }
    return total;
  }

  Pictures own;
  Pictures other;
};

TEST(Fight, AnOwnHasteAndAnOwnBlinkAreSeenAtOnceAndNeedNoCorrection) {
  const Duel duel("blink = 3\nlock_ms = 100\nhaste_pct = 50\nhaste_ms = 1100",
                  "2000 move -1 0\n3000 cast 1 -1 0\n5000 quit", "");
  EXPECT_NEAR(drawn_in(picture_at(duel.own, 3000)).x, -2 - 4 - 3, 0.1);
  EXPECT_NEAR(drawn_in(duel.own.back()).x, -2 - 4 - 3 - 6 - 3.6, 0.1);
  EXPECT_LT(duel.corrected_m(), 0.05F);
}

TEST(Fight, ASlowIsCorrectedOnceWhenItComesAndItsEndIsForeseen) {
  const Duel duel("aim = 'self'\n[[skill.area]]\nradius = 20\nslow_pct = 50\nslow_ms = 1000",
                  "2000 move -1 0\n6000 quit", "3000 cast 1 1 0");
  EXPECT_NEAR(duel.corrected_m(), 0.3, 0.15);
  EXPECT_LT(duel.corrected_m(3600), 0.01F);
  EXPECT_NEAR(eastward_speeds(duel.own, 3800, 3950).first, -2, 0.1);
}

TEST(Fight, ThePredictionWalksRoundABodyThatStands) {
  const Duel duel("", "2000 move 1 0.05\n5000 quit", "");
  for (const view::Picture& picture : duel.own)
    EXPECT_GT(glm::distance(glm::vec2(drawn_in(picture)), glm::vec2(2, 15)), 0.79F);
  EXPECT_GT(drawn_in(duel.own.back()).x, 6);
  EXPECT_LT(duel.corrected_m(), 0.05F);
}

TEST(Fight, TheDeadLieWhereTheyWereSeenAndSnapHome) {
  const Duel duel("aim = 'self'\n[[skill.area]]\nradius = 30\ndamage = { base = 5000 }",
                  "2000 move -1 0\n7000 quit", "4000 cast 1 1 0");
  EXPECT_EQ(picture_at(duel.own, 5000).own.active().figure.gesture, scene::Gesture::dead);
  EXPECT_NEAR(drawn_in(picture_at(duel.own, 4600)).x, drawn_in(picture_at(duel.own, 5900)).x, 0.01);
  std::size_t jumps = 0;
  for (std::size_t at = 1; at < duel.own.size(); ++at)
    jumps += drawn_in(duel.own[at]).x > drawn_in(duel.own[at - 1]).x + 0.01F ? 1 : 0;
  EXPECT_EQ(jumps, 1U);
  EXPECT_FALSE(duel.own.back().own.vitals.dead);
}

TEST(Scene, ATowerTurnsTransparentOnlyWhileItWouldHideTheOwnHero) {
  view::Picture picture = Duel("", "1000 quit", "").own.back();
  const auto ghosts_with_hero_at = [&](glm::vec3 position) {
    picture.own.modes[static_cast<std::size_t>(picture.own.mode)]->figure.position = position;
    return std::ranges::count_if(view::scene_of(picture).figures,
                                 [](const scene::Figure& figure) { return figure.opacity < 1; });
  };
  EXPECT_EQ(ghosts_with_hero_at({-20, 3.6, 0}), 1);
  EXPECT_EQ(ghosts_with_hero_at({-20, 0.4, 0}), 0);
}

TEST(Scene, AFallenTowersRubbleLiesOnItsSite) {
  sim::BattleStage stage;
  const Vec2 site = sim::BattleStage::at(20, 2);
  const auto standing = std::ranges::find(stage.world.creatures, site, &sim::Creature::position);
  ASSERT_NE(standing, stage.world.creatures.end());
  const sim::UnitId tower = standing->id;
  standing->health = 1;
  stage.put(0, 18, 2).order(sim::cast_order(protocol::attack_slot));

  const view::Choices choices;
  view::SpectatorView watcher(stage.world, stage.rules, choices, 0s);
  view::Picture picture;
  for (int frame = 0; frame < 2 * frames_per_second; ++frame) {
    view::Picture next{.time = std::chrono::ceil<Time>(stage.run(1).world.now())};
    watcher.frame_ran(stage.report, next.time);
    watcher.draw(next, picture);
    picture = next;
    ASSERT_NE(picture.figure_of(tower), nullptr);
    ASSERT_LT(glm::distance(picture.figure_of(tower)->position, glm::vec3(20, 2, 0)), 0.001F);
  }
  EXPECT_TRUE(stage.world.find(tower)->dead);
  EXPECT_EQ(stage.world.find(tower)->position(), site);
}

TEST(Fog, NothingOfAHiddenEnemyIsInThePictureButItsRowInTheTrace) {
  const Duel duel(
      "range = 3\n[skill.missile]\nspeed = 5\nradius = 0\n[[skill.area]]\nradius = 1\ndelay_ms = 500",
      "8000 quit", "1000 move 1 0\n6000 cast 1 1 0");
  const auto shows_enemy = [](const view::Picture& picture) {
    return picture.figure_of(sim::hero_id(Seat{1})) != nullptr;
  };
  EXPECT_TRUE(shows_enemy(picture_at(duel.own, 1500)));
  EXPECT_TRUE(std::ranges::any_of(duel.other, [](const view::Picture& picture) {
    return !picture.bolts.empty() && !picture.zones.empty();
  }));
  for (const view::Picture* picture = &picture_at(duel.own, 4000); picture != &duel.own.back(); ++picture) {
    ASSERT_FALSE(shows_enemy(*picture));
    ASSERT_TRUE(picture->bolts.empty() && picture->zones.empty() && picture->effects.empty() &&
                picture->events.empty());
    ASSERT_EQ(view::trace_rows(*picture).size(), 2U);
  }
}

}  // namespace
}  // namespace forestep::test
