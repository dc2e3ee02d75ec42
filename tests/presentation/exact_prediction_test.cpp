#include "client/presentation/exact_prediction.hpp"

#include "tests/presentation/support.hpp"

namespace forestep::presentation {
namespace {

/// A game that is not ours, to show that `exact` needs no more than this.
struct ToyRule {
  struct State {
    glm::vec2 position{0};
    glm::vec2 stick{0};
  };
  using Command = glm::vec2;

  static State advance(State state, std::optional<Command> stick, Seconds duration) {
    state.stick = stick.value_or(state.stick);
    state.position += state.stick * walking_speed * in_seconds(duration);
    return state;
  }
  static Pose pose(const State& state) { return {{state.position, 0}}; }
  static bool is_locked(const State& /*state*/) { return false; }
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

TEST(ExactPrediction, GoesNoFurtherThanItsHorizon) {
  Exact hero;
  hero.picture(0, {{1, Seconds{0}, east}});
  hero.picture(5000);
  EXPECT_TRUE(is_at(hero.shown.predicted, 1.5F * walking_speed, 0));
}

}  // namespace
}  // namespace forestep::presentation
