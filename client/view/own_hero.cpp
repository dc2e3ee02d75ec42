#include "client/view/own_hero.hpp"

#include <algorithm>
#include <utility>

#include "client/presentation/step_limit.hpp"
#include "client/view/figures.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::view {

namespace {

/// A replay from before shots were compensated is shown as its player saw it, with no upgrade foreseen.
MoverRule::State state_of(const sim::Hero& hero, const sim::Rules& rules) {
  MoverRule::State state{.mover = hero.mover, .anchor = hero.anchor, .grace_used = hero.grace_used};
  if (rules.team_size > 0 && rules.has(sim::Change::compensated_hits))
    state.hero = std::make_shared<sim::Hero>(hero);
  return state;
}

/// How far a dash or a knock-back can take the hero in one picture. Some modes show it two frames late.
float pushed_m(const sim::Mover& mover, presentation::Seconds dt) {
  const sim::Segment& push = mover.push;
  if (push.end <= push.start || mover.now - dt > push.end + 2 * frame_length) return 0;
  return to_float(length(push.to - push.from)) *
         static_cast<float>(std::min(1.0, dt / (push.end - push.start)));
}

}  // namespace

OwnHero::OwnHero(const sim::Hero& hero, const sim::Rules& rules, bool all_modes)
    : rules_(rules),
      type_(sim::rules_of(hero, rules)),
      seat_(hero.seat),
      team_(hero.team),
      all_modes_(all_modes),
      ground_(rules.terrain),
      no_terrain_{rules.terrain.half_size + Vec2{metres(100), metres(100)}},
      confirmed_(state_of(hero, rules)),
      logic_(logic_frame_of(hero, {}, rules)),
      off_(logic_, ground_),
      threshold_(logic_, ground_),
      classic_(logic_, ground_),
      exact_(logic_, confirmed_) {
  ground_.crowd.self = hero.id;
}

void OwnHero::sent(const session::SentCommand& command, Ticks acts_at) {
  const protocol::Order& order = command.request.order;
  const bool is_cast = order.verb == protocol::Verb::cast;
  const bool is_upgrade = confirmed_.hero && sim::is_upgrade(order, *confirmed_.hero);
  if (is_cast || is_upgrade || order.steers())
    commands_.push_back({command.sequence, acts_at, order, is_cast});
  if (!order.steers()) return;
  const bool is_move = order.verb == protocol::Verb::move;
  stick_changes_.push_back({command.sequence, is_move ? direction_of(order.direction) : glm::vec2(0)});
}

void OwnHero::frame_ran(const sim::World& world, const sim::FrameReport& report) {
  const sim::Hero& hero = world.heroes[index_of(seat_)];
  logic_ = logic_frame_of(hero, report, rules_);
  logic_.teleported = hero.mover.teleports != confirmed_.mover.teleports;
  confirmed_ = state_of(hero, rules_);
  if (!is_stamped_) confirmed_.anchor.reset();
  // Every step of the prediction looks at each of these, so only those are kept that it could reach.
  constexpr Fixed reach = metres(30);
  const std::vector<sim::Obstacle> stood_before = std::exchange(bodies_, {});
  for (const sim::Obstacle& body : world.bodies) {
    if (is_within(body.position, hero.position(), reach) || is_within(body.position, hero.mover.home, reach))
      bodies_.push_back(body);
  }
  ground_.crowd = {bodies_, hero.id};
  logic_.obstructed = !logic_.locked && is_obstructed(hero.mover, stood_before);
  frames_.push_back(logic_);
}

/// Whether a wall or a body turns the hero's next step, or a body has come or gone on the way from L to Q.
bool OwnHero::is_obstructed(const sim::Mover& mover, std::span<const sim::Obstacle> stood_before) const {
  const glm::vec2 stick = direction_of(mover.stick);
  const presentation::Pose next = ground_.walk(logic_.pose, stick, logic_.speed, {});
  const glm::vec2 asked = stick * logic_.speed * ground_.pace(logic_.pose);
  if (next.footing != presentation::Footing::climb &&
      glm::distance(glm::vec2(next.velocity), asked) > logic_.speed / 50) {
    return true;
  }

  const Vec2 from = mover.body.position;
  const Vec2 to = to_fixed(glm::vec2(shown_prediction_.value_or(logic_.pose.position)));
  const auto has_one_more = [&](std::span<const sim::Obstacle> these, std::span<const sim::Obstacle> those) {
    return std::ranges::any_of(these, [&](const sim::Obstacle& body) {
      const Fixed reach = body.radius + sim::body_radius + millimetres(100);
      return body.id != ground_.crowd.self &&
             is_within(body.position, nearest_on_segment(body.position, from, to), reach) &&
             std::ranges::count(those, body.position, &sim::Obstacle::position) == 0;
    });
  };
  return (mover.stick || !is_within(from, to, millimetres(10))) &&
         (has_one_more(bodies_, stood_before) || has_one_more(stood_before, bodies_));
}

OwnHeroPicture OwnHero::draw(const sim::World& world, tuning::Mode mode, Duration dt, Time acting_time,
                             const presentation::OwnTuning& tuning) {
  const sim::Hero& hero = world.heroes[index_of(seat_)];
  const presentation::Seconds horizon = presentation::Milliseconds{tuning.horizon_ms};
  const presentation::PictureInput input{.dt = std::min<presentation::Seconds>(dt, horizon),
                                         .sent = stick_changes_,
                                         .frames = frames_,
                                         .past_horizon = acting_time - logic_.end > horizon};
  const glm::vec2 stick_before = stick_;
  if (!stick_changes_.empty()) stick_ = stick_changes_.back().stick;
  // What was measured under the other timing of commands would be no mode's true figure.
  const bool is_stamped = stamps_commands(mode, tuning);
  if (std::exchange(is_stamped_, is_stamped) != is_stamped) reset_meters();

  OwnHeroPicture picture{.seat = seat_,
                         .presence = hero.presence,
                         .mode = mode,
                         .logic = logic_.pose.position,
                         .stick = stick_,
                         .vitals = vitals_of(hero, world, rules_),
                         .past_horizon = input.past_horizon};
  for (std::size_t index = 0; index < modes_.size(); ++index) {
    if (!all_modes_ && static_cast<tuning::Mode>(index) != mode) continue;
    ModeState& state = modes_[index];
    ModePicture shown = draw_mode(world, static_cast<tuning::Mode>(index), input, acting_time, tuning);
    limit_and_measure(static_cast<tuning::Mode>(index), shown, stick_before, input.dt);
    shown.figure = state.last ? state.last->figure : scene::Figure{};
    set_appearance(shown.figure, hero, rules_);
    update_figure(shown.figure, shown.shown.render, dt);
    picture.modes[index] = state.last = std::move(shown);
  }
  picture.speed = logic_.speed * ground_.pace(picture.active().shown.render);
  shown_prediction_ = picture.active().shown.predicted;
  describe_casts(picture, acting_time);
  stick_changes_.clear();
  commands_.clear();
  frames_.clear();
  return picture;
}

void OwnHero::continue_from(const OwnHeroPicture& last) {
  for (std::size_t index = 0; index < modes_.size(); ++index) modes_[index].last = last.modes[index];
}

void OwnHero::reset_meters() {
  for (ModeState& state : modes_) state.meter = {};
}

ModePicture OwnHero::draw_mode(const sim::World& world, tuning::Mode mode,
                               const presentation::PictureInput& input, Time acting_time,
                               const presentation::OwnTuning& tuning) {
  switch (mode) {
    case tuning::Mode::off: return {off_.draw(input, tuning)};
    case tuning::Mode::threshold: return {threshold_.draw(input, tuning)};
    case tuning::Mode::classic: {
      ModePicture picture{classic_.draw(input, tuning)};
      for (const auto& record : classic_.rollback().records())
        picture.rollback_records.push_back(record.position);
      picture.lock = classic_.lock();
      return picture;
    }
    case tuning::Mode::exact: break;
  }
  const sim::Terrain& terrain = tuning.predict_walls ? rules_.terrain : no_terrain_;
  const sim::Crowd crowd = tuning.predict_walls ? ground_.crowd : sim::Crowd{.self = ground_.crowd.self};
  const MoverRule rule{rules_, type_, terrain, crowd, team_, &world};
  const presentation::Ground open_ground;
  const presentation::Ground& ground = tuning.predict_walls ? ground_ : open_ground;
  ModePicture picture{exact_.draw(input, {acting_time, commands_, confirmed_, rule, ground}, tuning)};
  picture.lock = exact_.lock();
  return picture;
}

/// By a dash or a knock-back; without bound for a blink, a recall or a respawn.
float OwnHero::moved_by_game_m(tuning::Mode mode, const ModePicture& picture, const ModePicture& last,
                               presentation::Seconds dt) const {
  // A hero that is held through a lock is shown where it has gone only once that is over.
  const bool was_held_back = last.lock && picture.teleports != confirmed_.mover.teleports;
  if (picture.teleports != last.teleports || was_held_back ||
      std::ranges::any_of(frames_, &presentation::LogicFrame::teleported)) {
    return HUGE_VALF;
  }
  return std::max(pushed_m(confirmed_.mover, dt),
                  mode == tuning::Mode::exact ? pushed_m(exact_.state().mover, dt) : 0);
}

void OwnHero::limit_and_measure(tuning::Mode mode, ModePicture& picture, glm::vec2 stick_before,
                                presentation::Seconds dt) {
  ModeState& state = modes_[static_cast<std::size_t>(mode)];
  picture.teleports = (mode == tuning::Mode::exact ? exact_.state() : confirmed_).mover.teleports;
  if (!state.last) return;
  // Among walls, what the stick asks for is the step that the movement rule allows where the hero is drawn.
  const presentation::Pose& from = state.last->shown.render;
  const auto allowed = [&](glm::vec2 stick) {
    return glm::vec2(ground_.walk(from, stick, logic_.speed, dt).position - from.position);
  };
  const glm::vec2 asked = allowed(stick_);
  const float by_game_m = moved_by_game_m(mode, picture, *state.last, dt);
  glm::vec3& position = picture.shown.render.position;
  picture.step = {.moved = glm::vec2(position - from.position),
                  .asked_before = stick_before == stick_ ? asked : allowed(stick_before),
                  .asked_after = asked,
                  .held_before = !presentation::is_zero(stick_before),
                  .held_after = !presentation::is_zero(stick_),
                  .locked = picture.shown.locked || state.last->shown.locked,
                  .by_game_m = by_game_m};
  position = presentation::within_step_limit(
      position, glm::vec2(from.position) + glm::vec2(picture.step.asked()), dt, by_game_m);
  picture.step.moved = glm::vec2(position - from.position);
  state.meter.add(picture.step);
  picture.drag_pct = static_cast<float>(state.meter.drag_pct());
  picture.slide_p95_cm = static_cast<float>(state.meter.slide_p95_cm());
  picture.last_slide_cm = static_cast<float>(state.meter.last_slide_cm());
}

void OwnHero::describe_casts(OwnHeroPicture& picture, Time acting_time) const {
  // When `exact` does not run, the confirmed hero is all that is known.
  sim::Mover& mover = picture.mover = (predicted() != nullptr ? *predicted() : confirmed_).mover;
  mover.now = std::chrono::floor<Ticks>(acting_time);
  describe_cooldowns(picture, mover, type_, rules_);
}

}  // namespace forestep::view
