#include "client/view/adapters.hpp"
#include "client/view/figures.hpp"
#include "tests/match/recording.hpp"

namespace forestep::test {
namespace {

using tuning::Strategy;

const scene::Figure& figure_in(const view::Picture& picture, Seat seat) {
  return picture.own.seat == seat ? picture.own.active().figure : picture.units.front().active.figure;
}

void expect_bolt_from_hand_to_body(const Pictures& pictures) {
  const auto has_bolt = [](const view::Picture& picture) { return !picture.bolts.empty(); };
  const auto first = std::ranges::find_if(pictures, has_bolt);
  ASSERT_NE(first, pictures.end());
  EXPECT_EQ(first->bolts[0].position, view::point_on(figure_in(*first, Seat{0}), scene::hand_offset));

  const auto landed = std::find_if_not(first, pictures.end(), has_bolt);
  ASSERT_NE(landed, pictures.end());
  EXPECT_TRUE(landed[-1].effects.empty());
  ASSERT_EQ(landed->effects.size(), 1U);
  EXPECT_EQ(landed->effects[0].kind, scene::EffectKind::hit);
  EXPECT_EQ(landed->effects[0].position, view::point_on(figure_in(*landed, Seat{1}), scene::chest_offset));
  EXPECT_LT(glm::distance(landed[-1].bolts[0].position, landed->effects[0].position), 0.8F);
}

TEST(OnePicture, ABoltLeavesTheDrawnHandAndHitsTheDrawnBodyOnBothScreensWithEveryStrategy) {
  for (const Strategy strategy :
       {Strategy::naive, Strategy::reckoning, Strategy::buffered, Strategy::hybrid}) {
    SCOPED_TRACE(tuning::name_of(strategy));
    Pictures caster;
    Pictures victim;
    std::vector setups{recorded(caster, tuning::Mode::exact, "mobile",
                                script_of("2000 move 0 -1\n2300 cast 3 0 1\n5000 quit")),
                       recorded(victim, tuning::Mode::exact, "mobile", script_of("2500 move 0 1"))};
    for (sandbox::PlayerSetup& setup : setups) setup.choices.strategy = strategy;
    sandbox::Sandbox(bundle_of("field"), 1, setups).run_until_quit(0);
    expect_bolt_from_hand_to_body(caster);
    expect_bolt_from_hand_to_body(victim);

    // The wind-up is seen at once, and lasts until the bolt leaves.
    for (const view::Picture* picture = &picture_at(caster, 2300); picture->bolts.empty(); ++picture) {
      ASSERT_EQ(picture->own.active().figure.gesture, scene::Gesture::throw_missile) << age_ms(*picture);
    }
  }
}

/// How far the walkers of `yard` are drawn from their true paths, on a link that is out for a third of a
/// second in every two.
float walkers_worst_error(bool path_sync) {
  const sim::Rules& rules = rules_of("yard");
  sim::World world = sim::new_world(rules, 1, 1);
  sim::FrameReport report;
  std::vector<std::vector<sim::Walker>> truth;
  for (int frame = 0; frame < 45 * frames_per_second; ++frame) {
    truth.push_back(world.walkers);
    sim::run_frame(world, rules, {}, report);
  }

  Pictures pictures;
  sandbox::PlayerSetup setup = recorded(pictures, tuning::Mode::exact, "broadband", script_of("40000 quit"));
  setup.choices.tuning.link.down.spike_ms = 330;
  setup.choices.tuning.remote.path_sync = path_sync;
  sandbox::Sandbox(bundle_of("yard"), 1, {setup}).run_until_quit(0);
  float worst = 0;
  for (const view::Picture* picture = &picture_at(pictures, 1000); picture != &pictures.back(); ++picture) {
    for (std::size_t index = 0; index < picture->units.size(); ++index) {
      const presentation::RemotePicture& shown = picture->units[index].active.shown;
      const auto frame = static_cast<std::size_t>(shown.time / frame_length);
      const double error = presentation::distance_to_segment(glm::vec2(shown.pose.position),
                                                             view::to_glm(truth[frame][index].position),
                                                             view::to_glm(truth[frame + 1][index].position));
      worst = std::max(worst, static_cast<float>(error));
    }
  }
  return worst;
}

TEST(PathSync, PatrolsAndTheCourierKeepToTheirPathsThroughGapsInTheFrames) {
  // A corner stands a little off the straight line between two frames' positions.
  EXPECT_LT(walkers_worst_error(true), 0.09F);
  EXPECT_GT(walkers_worst_error(false), 0.25F);
}

TEST(OtherUnits, NoWayOfShowingThemChangesTheWorld) {
  std::vector<std::uint64_t> hashes;
  for (const Strategy strategy : {Strategy::naive, Strategy::hybrid}) {
    Pictures walker;
    Pictures viewer;
    std::vector setups{recorded(walker, tuning::Mode::exact, "mobile", standard_walk(1, {.seconds = 10})),
                       recorded(viewer, tuning::Mode::exact, "mobile", {})};
    setups[1].choices.strategy = strategy;
    setups[1].choices.compared_unit = sim::hero_id(Seat{0});
    sandbox::Sandbox(bundle_of("yard"), 1, setups).run_until_quit(0);
    EXPECT_EQ(viewer.back().units.front().by_strategy.size(), tuning::strategy_names.size());
    hashes.push_back(viewer.back().hash);
  }
  EXPECT_EQ(hashes[0], hashes[1]);
}

}  // namespace
}  // namespace forestep::test
