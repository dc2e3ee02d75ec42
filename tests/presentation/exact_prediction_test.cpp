#include "client/presentation/exact_prediction.hpp"

#include "tests/presentation/support.hpp"

namespace forestep::presentation {
namespace {

/// A game that is not ours, to show that `exact` needs no more than this.
struct ToyRule {
  struct State {
    glm::vec2 position{0};
    glm::vec2 stick{0};
    Seconds locked_for{0};
  };
  using Command = glm::vec2;

  /// Locks the hero for 300 ms.
  static constexpr Command cast{9, 9};

  static State advance(State state, std::optional<Command> stick, Seconds duration) {
    if (stick == cast) state.locked_for = Milliseconds{300};
    if (stick != cast) state.stick = stick.value_or(state.stick);
    const Seconds locked = std::min(state.locked_for, duration);
    state.locked_for -= locked;
    state.position += state.stick * walking_speed * in_seconds(duration - locked);
    return state;
  }
  static Pose pose(const State& state) { return {{state.position, 0}}; }
  static bool is_locked(const State& state) { return state.locked_for > Seconds{0}; }
};

struct Exact {
  using Prediction = ExactPrediction<ToyRule>;

  void picture(int ms, const std::vector<Prediction::Sent>& sent = {},
               const std::vector<LogicFrame>& frames = {}) {
    const Milliseconds dt = Milliseconds{ms} - std::exchange(now, Milliseconds{ms});
    shown = prediction.draw({dt, {}, frames}, {now, sent, logic, {}, {}}, {});
  }

  Prediction prediction{{}, {}};
  ToyRule::State logic;
  Milliseconds now{0};
  OwnPicture shown;
};

LogicFrame confirming(int end_ms, int ran_ms) {
  return {.end = Milliseconds{end_ms}, .confirmed = {{1, Milliseconds{ran_ms}}}};
}

TEST(ExactPrediction, ACommandThatActsAtItsStampNeedsNoCorrection) {
  Exact hero;
  hero.picture(110, {{1, Milliseconds{110}, east}});
  hero.logic = {{0.36, 0}, east};
  hero.picture(300, {}, {confirming(200, 110)});
  EXPECT_TRUE(hero.shown.corrections.empty());
  EXPECT_TRUE(is_at(hero.shown.render.position, 0.76F, 0));
}

TEST(ExactPrediction, ACommandMissingFromItsFrameIsExpectedAtTheStartOfTheNext) {
  Exact hero;
  hero.picture(180, {{1, Milliseconds{180}, east}});
  hero.picture(300, {}, {{.end = Milliseconds{200}}});
  EXPECT_TRUE(is_at(hero.shown.predicted, 0.4F, 0));
  ASSERT_EQ(hero.shown.corrections.size(), 1U);
  EXPECT_EQ(hero.shown.corrections[0].cause, Cause::late_command);

  hero.logic = {{0.4, 0}, east};
  hero.picture(400, {}, {confirming(300, 200)});
  EXPECT_TRUE(hero.shown.corrections.empty());
}

TEST(ExactPrediction, AnticipatesTheLockOfItsOwnCast) {
  Exact hero;
  hero.picture(0, {{1, Seconds{0}, east}});
  hero.picture(100, {{2, Milliseconds{100}, ToyRule::cast, true}});
  hero.picture(250);
  EXPECT_TRUE(hero.shown.locked);
  EXPECT_TRUE(is_at(hero.shown.render.position, 0.4F, 0));

  hero.logic = {{0.4, 0}, east, Milliseconds{200}};
  LogicFrame frame{.end = Milliseconds{200}, .confirmed = {{1, Seconds{0}}, {2, Milliseconds{100}}}};
  frame.locked = true;
  hero.picture(500, {}, {frame});
  EXPECT_FALSE(hero.shown.locked);
  EXPECT_FALSE(hero.prediction.lock());
  EXPECT_TRUE(hero.shown.corrections.empty());
  EXPECT_TRUE(is_at(hero.shown.render.position, 0.8F, 0));
}

TEST(ExactPrediction, HoldsTheHeroThroughAStunAndNeverPullsItBack) {
  Exact hero;
  for (int ms = 0; ms <= 400; ms += 10)
    hero.picture(ms, ms == 0 ? std::vector<Exact::Prediction::Sent>{{1, Seconds{0}, east}}
                             : std::vector<Exact::Prediction::Sent>{});
  // Stunned from 200 to 700 ms, 0.8 m behind where it is shown.
  hero.logic = {{0.8, 0}, east, Milliseconds{500}};
  LogicFrame frame = confirming(200, 0);
  frame.locked = frame.lock_is_imposed = true;
  frame.lock_left = Milliseconds{500};
  hero.picture(400, {}, {frame});
  for (int ms = 410; ms < 900; ms += 10) {
    hero.picture(ms);
    ASSERT_TRUE(hero.shown.locked && hero.prediction.lock());
    ASSERT_TRUE(is_at(hero.shown.render.position, 1.6F, 0)) << ms;
  }
  for (int ms = 900; ms <= 1000; ms += 10) hero.picture(ms);
  EXPECT_FALSE(hero.shown.locked);
  EXPECT_TRUE(is_at(hero.shown.render.position, 2, 0, 0.01F));
}

TEST(ExactPrediction, GoesNoFurtherThanItsHorizon) {
  Exact hero;
  hero.picture(0, {{1, Seconds{0}, east}});
  hero.picture(5000);
  EXPECT_TRUE(is_at(hero.shown.predicted, 2 * walking_speed, 0));
}

}  // namespace
}  // namespace forestep::presentation
