#include <variant>

#include "../baselines.hpp"
#include "../classic_prediction.hpp"
#include "../exact_prediction.hpp"
#include "../feel_meter.hpp"
#include "conversions.hpp"

namespace forestep::presentation {

/// The caller keeps the one predicted state, since ExactPrediction never goes back to an earlier one but the
/// confirmed.
struct CallbackRule {
  enum class State { confirmed, predicted };
  using Command = CommandId;

  [[nodiscard]] State advance(State state, std::optional<CommandId> command, Seconds duration) const {
    if (state == State::confirmed) calls.reset(calls.user);
    calls.advance(calls.user, command.value_or(0), duration.count());
    return State::predicted;
  }

  /// Time has been let pass before this, if only none.
  [[nodiscard]] State backdate(State state, CommandId command, Seconds late) const {
    if (calls.backdate == nullptr) return advance(state, command, Seconds{0});
    calls.backdate(calls.user, command, late.count());
    return state;
  }

  [[nodiscard]] Pose pose(State /*state*/) const {
    ForestepPose plain{};
    calls.describe(calls.user, &plain);
    return from_c(plain);
  }

  [[nodiscard]] bool is_locked(State /*state*/) const {
    ForestepPose unused{};
    return calls.describe(calls.user, &unused) != 0;
  }

  ForestepRule calls{};
};

namespace {

LogicFrame from_c(const ForestepFrame& frame) {
  return {.end = Seconds{frame.end},
          .length = Seconds{frame.length},
          .pose = presentation::from_c(frame.pose),
          .speed = frame.speed,
          .locked = frame.locked != 0,
          .skill_displacement = presentation::from_c(frame.skill_displacement),
          .blocked_travel = presentation::from_c(frame.blocked_travel),
          .lock_is_imposed = frame.lock_is_imposed != 0,
          .lock_left = Seconds{frame.lock_left},
          .obstructed = frame.obstructed != 0,
          .teleported = frame.teleported != 0};
}

template <class Item>
void note(std::vector<Item>& list, Item item) {
  constexpr std::size_t most = 1024;
  if (list.size() == most) list.erase(list.begin());
  list.push_back(std::move(item));
}

}  // namespace
}  // namespace forestep::presentation

using namespace forestep::presentation;

struct ForestepHero {
  using Exact = ExactPrediction<CallbackRule>;

  ForestepHero(const ForestepFrame& start, const ForestepGround* calls)
      : ground(calls), mode(NoPrediction(from_c(start), ground)) {}

  CallbackGround ground;
  CallbackRule rule;
  std::variant<NoPrediction, ClassicPrediction, Exact> mode;
  OwnTuning tuning;

  // Since the last picture:
  std::vector<StickChange> sticks;
  std::vector<Exact::Sent> sent;
  std::vector<Confirmation> confirmed;
  std::vector<LogicFrame> frames;
};

struct ForestepMeter {
  CallbackGround ground;
  FeelMeter meter{};
};

ForestepHero* forestep_hero_create_unpredicted(const ForestepFrame* start, const ForestepGround* ground) {
  return new ForestepHero(*start, ground);
}

ForestepHero* forestep_hero_create_classic(const ForestepFrame* start, const ForestepGround* ground) {
  auto* hero = new ForestepHero(*start, ground);
  hero->mode.emplace<ClassicPrediction>(from_c(*start), hero->ground);
  return hero;
}

ForestepHero* forestep_hero_create_exact(const ForestepFrame* start, const ForestepGround* ground,
                                         const ForestepRule* rule) {
  auto* hero = new ForestepHero(*start, ground);
  hero->rule = {*rule};
  rule->reset(rule->user);
  hero->mode.emplace<ForestepHero::Exact>(from_c(*start), CallbackRule::State::predicted);
  return hero;
}

void forestep_hero_destroy(ForestepHero* hero) {
  delete hero;
}

void forestep_hero_tune(ForestepHero* hero, float blend_ms, float turn_degrees_per_second, float snap_m,
                        float horizon_ms) {
  hero->tuning = {.blend_ms = blend_ms,
                  .turn_degrees_per_second = turn_degrees_per_second,
                  .snap_m = snap_m,
                  .horizon_ms = horizon_ms};
}

void forestep_hero_sent_stick(ForestepHero* hero, uint32_t id, double acts_at, float x, float y) {
  note(hero->sticks, {id, {x, y}});
  note(hero->sent, {id, Seconds{acts_at}, id});
}

void forestep_hero_sent_cast(ForestepHero* hero, uint32_t id, double acts_at) {
  note(hero->sent, {id, Seconds{acts_at}, id, true});
}

void forestep_hero_confirm(ForestepHero* hero, uint32_t id, double time, const ForestepVec3* position) {
  note(hero->confirmed, {id, Seconds{time}, from_c(*position)});
}

void forestep_hero_ran_frame(ForestepHero* hero, const ForestepFrame* frame) {
  note(hero->frames, from_c(*frame));
  hero->frames.back().confirmed = std::exchange(hero->confirmed, {});
}

void forestep_hero_draw(ForestepHero* hero, double dt, double acting_time, int32_t past_horizon,
                        ForestepPicture* picture) {
  const PictureInput input{Seconds{dt}, hero->sticks, hero->frames, past_horizon != 0};
  const auto draw = [&]<class Mode>(Mode& mode) {
    if constexpr (std::is_same_v<Mode, ForestepHero::Exact>) {
      return mode.draw(
          input, {Seconds{acting_time}, hero->sent, CallbackRule::State::confirmed, hero->rule, hero->ground},
          hero->tuning);
    } else {
      return mode.draw(input, hero->tuning);
    }
  };
  const OwnPicture drawn = std::visit(draw, hero->mode);
  *picture = {to_c(drawn.render), to_c(drawn.predicted), drawn.locked ? 1 : 0};
  hero->sticks.clear();
  hero->sent.clear();
  hero->frames.clear();
}

ForestepMeter* forestep_meter_create(const ForestepGround* ground) {
  return new ForestepMeter{CallbackGround(ground)};
}

void forestep_meter_destroy(ForestepMeter* meter) {
  delete meter;
}

void forestep_meter_add(ForestepMeter* meter, const ForestepPose* drawn, float stick_x, float stick_y,
                        float speed, double dt, int32_t locked) {
  meter->meter.add_picture(from_c(*drawn), {stick_x, stick_y}, speed, Seconds{dt}, meter->ground,
                           locked != 0);
}

double forestep_meter_drag_pct(const ForestepMeter* meter) {
  return meter->meter.drag_pct();
}

double forestep_meter_slide_cm(const ForestepMeter* meter) {
  return meter->meter.slide_p95_cm();
}
