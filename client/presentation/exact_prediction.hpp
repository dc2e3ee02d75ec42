#pragma once

#include <algorithm>
#include <concepts>
#include <deque>
#include <optional>
#include <utility>

#include "detail/follower.hpp"
#include "detail/glide.hpp"
#include "skill_correction.hpp"

namespace forestep::presentation {

/// The game's own movement rule, for one hero. A State is all that decides where that hero goes next.
template <class Rule>
concept HeroRule = requires(const Rule rule, typename Rule::State state, typename Rule::Command command) {
  /// Gives the hero the command, if there is one, and then lets time pass.
  { rule.advance(state, std::optional(command), Seconds{}) } -> std::same_as<typename Rule::State>;
  /// Its rotation is the one that the hero is turning toward.
  { rule.pose(state) } -> std::same_as<Pose>;
  { rule.is_locked(state) } -> std::same_as<bool>;
};

/// Optional, for a game whose logic back-dates late commands. Without it, Q would be pulled back all through
/// a stall, and pushed on after it.
template <class Rule>
concept BackdatingRule =
    requires(const Rule rule, typename Rule::State state, typename Rule::Command command) {
      /// Gives the hero a command that was stamped to act this long ago, as the logic would. No time passes.
      { rule.backdate(state, command, Seconds{}) } -> std::same_as<typename Rule::State>;
    };

/// Removes each cause of error before it needs correcting. Commands act at their own moment, so the logic can
/// be foretold: Q is L carried through the unconfirmed commands by the game's own rule.
/// No other unit is run ahead.
template <HeroRule Rule>
class ExactPrediction {
 public:
  using State = typename Rule::State;

  static constexpr std::size_t max_unconfirmed = 512;

  struct Sent {
    CommandId id = 0;
    Seconds acts_at{0};  ///< its stamp, quantised as it was sent
    typename Rule::Command command;
    bool is_cast = false;
  };

  /// What it needs beyond a PictureInput.
  struct Input {
    Seconds acting_time{0};      ///< the moment of the match at which a command sent now acts
    std::span<const Sent> sent;  ///< in this picture, casts included
    const State& confirmed;      ///< after the last frame run
    const Rule& rule;
    const Ground& ground;  ///< only to keep R out of walls
  };

  ExactPrediction(const LogicFrame& start, const State& state)
      : logic_(start), state_(state), time_(start.end), render_(start.pose) {}

  OwnPicture draw(const PictureInput& picture, const Input& input, const OwnTuning& tuning = {}) {
    const Rule& rule = input.rule;
    for (const StickChange& change : picture.sent) stick_ = change.stick;
    for (const Sent& sent : input.sent) {
      if (unconfirmed_.size() == max_unconfirmed) unconfirmed_.pop_front();
      if (!sent.is_cast || tuning.anticipate_casts) unconfirmed_.push_back(sent);
    }

    // 1. The predicted path's own step, dashes and walls included. It is no error, so R takes it whole.
    const glm::vec3 before = rule.pose(state_).position;
    const Seconds horizon = Milliseconds{tuning.horizon_ms};
    carry(rule, std::min(input.acting_time, logic_.end + horizon));
    Pose predicted = rule.pose(state_);
    glm::vec3 step = predicted.position - before;

    // 2. New frames replace L, and Q is derived afresh. On a sound link it lands where it already was.
    if (!picture.frames.empty()) {
      const glm::vec3 shown = hold_ ? hold_->position() : predicted.position;
      const Pose foreseen = predicted;
      Clues clues;
      if (input.acting_time > logic_.end + horizon) clues.certain = Cause::stall;
      for (const LogicFrame& frame : picture.frames) apply(frame, shown, input.acting_time, tuning, clues);
      // After a stall these locks are long past, and the hero is no longer where it was shown.
      if (input.acting_time - picture.frames.front().end > horizon) hold_.reset();
      state_ = input.confirmed;
      time_ = logic_.end;
      carried_through_ = 0;
      carry(rule, std::min(input.acting_time, logic_.end + horizon));
      predicted = rule.pose(state_);
      if (!hold_) detail::note(corrections_, clues.cause(foreseen, predicted), shown, predicted.position);
      if (std::ranges::any_of(picture.frames, &LogicFrame::teleported)) {
        hold_.reset();
        render_.snap_to(predicted.position - step);
      }
    }

    // 3. A lock that could not be foreseen would pull Q back by speed × round trip. So Q is held instead, for
    //    as long as the lock lasts. By then the predicted path has walked up to it, if the stick is held.
    if (hold_ && input.acting_time >= hold_->until) {
      detail::note(corrections_, hold_->lock.cause(), hold_->position(), predicted.position);
      // Only the part of the step after the hold counts.
      step *= static_cast<float>(
          std::min(1.0, (input.acting_time - hold_->until) / std::max(picture.dt, Seconds{1e-6})));
      hold_.reset();
    }
    if (hold_) {
      hold_->lock.add_picture(stick_ * logic_.speed * in_seconds(picture.dt));
      step = hold_->glide.take(picture.dt);
      predicted = held_pose(picture.dt, input.ground);
    }

    // 4. R blends toward Q, as in `classic`.
    const bool locked = hold_ || picture.past_horizon || rule.is_locked(state_);
    if (picture.past_horizon) predicted.running = false;
    return {render_.follow(step, predicted, picture.dt, input.ground, tuning), predicted.position, locked,
            std::exchange(corrections_, {})};
  }

  /// The predicted hero, for what else a picture shows of it, such as cooldowns.
  [[nodiscard]] const State& state() const { return state_; }

  /// For overlays: the lock that Q is being held through.
  [[nodiscard]] std::optional<SkillCorrection> lock() const {
    return hold_ ? std::optional(hold_->lock) : std::nullopt;
  }

 private:
  struct Hold {
    SkillCorrection lock;
    Seconds lead{0};  ///< how far the picture was ahead of the logic when the lock came
    Seconds until{0};
    Pose pose;
    detail::Glide glide{};

    [[nodiscard]] glm::vec3 position() const { return pose.position; }
  };

  /// What a picture's frames tell of why Q has moved.
  struct Clues {
    std::optional<Cause> certain;
    std::optional<Cause> possible;  ///< it happened, but may have been foreseen

    [[nodiscard]] Cause cause(const Pose& foreseen, const Pose& derived) const {
      constexpr float most_rounding_m = 0.02F;
      constexpr float same_speed = 0.1F;
      const glm::vec3 shift = derived.position - foreseen.position;
      if (certain) return *certain;
      if (glm::length(shift) < most_rounding_m) return Cause::rounding;
      if (possible) return *possible;
      if (std::abs(shift.z) > most_rounding_m) return Cause::terrain;
      // As when a slow is renewed after its end was foreseen.
      const float faster = glm::length(derived.velocity) - glm::length(foreseen.velocity);
      return std::abs(faster) > same_speed ? Cause::speed_change : Cause::unknown;
    }
  };

  /// Runs the state on to `until`. An overdue command is taken to come with the next frame.
  void carry(const Rule& rule, Seconds until) {
    const typename Rule::Command* command = nullptr;
    const auto run_to = [&](Seconds moment) {
      moment = std::max(moment, time_);
      state_ = command != nullptr
                   ? rule.advance(state_, std::optional(*command), moment - time_)
                   : rule.advance(state_, std::optional<typename Rule::Command>(), moment - time_);
      command = nullptr;
      time_ = moment;
    };
    for (const Sent& sent : unconfirmed_) {
      if (sent.id <= carried_through_) continue;
      if (sent.acts_at > until) break;
      run_to(sent.acts_at);
      command = &sent.command;
      carried_through_ = sent.id;
      if constexpr (BackdatingRule<Rule>) {
        if (sent.acts_at < time_ && time_ == logic_.end)
          state_ = rule.backdate(state_, *std::exchange(command, nullptr), time_ - sent.acts_at);
      }
    }
    run_to(until);
  }

  void apply(const LogicFrame& frame, glm::vec3 shown, Seconds acting_time, const OwnTuning& tuning,
             Clues& clues) {
    constexpr Milliseconds same_moment{0.5};
    const Cause mistimed = tuning.timed_commands ? Cause::late_command : Cause::frame_timing;
    for (const Confirmation& confirmation : frame.confirmed) {
      for (; !unconfirmed_.empty() && unconfirmed_.front().id <= confirmation.id; unconfirmed_.pop_front()) {
        const Sent& sent = unconfirmed_.front();
        if (sent.id < confirmation.id) {
          clues.certain = Cause::late_command;
        } else if (std::chrono::abs(confirmation.time - sent.acts_at) > same_moment) {
          clues.certain = mistimed;
        } else if (sent.is_cast) {
          clues.possible = Cause::skill_lock;
        }
      }
    }
    if (!unconfirmed_.empty() && unconfirmed_.front().acts_at < frame.end)
      clues.certain = Cause::late_command;
    if (!clues.possible) clues.possible = disturbance_in(frame);

    if (frame.locked && (frame.lock_is_imposed || !tuning.anticipate_casts) && tuning.skill_correction) {
      if (!hold_) {
        hold_ = Hold{.lock = {.start = shown}, .lead = acting_time - frame.end, .pose = render_.pose()};
        hold_->pose.position = shown;
      }
      hold_->until = frame.end + frame.lock_left + hold_->lead;
    } else if (frame.lock_is_imposed) {
      clues.certain = Cause::other_player;
    }
    if (hold_) {
      hold_->lock.add_frame(frame);
      hold_->glide.add(frame.skill_displacement, frame.length);
    }
    logic_ = frame;
  }

  /// What happened in the frame, or as it began, that can put a hero off its path.
  [[nodiscard]] std::optional<Cause> disturbance_in(const LogicFrame& frame) const {
    if (frame.speed != logic_.speed) return Cause::speed_change;
    if (frame.obstructed || logic_.obstructed) return Cause::collision;
    if (frame.locked || logic_.locked)
      return logic_.lock_is_imposed ? Cause::other_player : Cause::skill_lock;
    if (frame.pose.footing != Footing::walk || logic_.pose.footing != Footing::walk) return Cause::terrain;
    return std::nullopt;
  }

  /// Q_start plus any knock-back, which gravity and walls still act on.
  Pose held_pose(Seconds dt, const Ground& ground) {
    Pose& pose = hold_->pose;
    pose.position = {glm::vec2(hold_->lock.start + hold_->lock.displacement - hold_->glide.owed()),
                     pose.position.z};
    pose = ground.walk(ground.keep_out(pose), glm::vec2(0), 0, dt);
    pose.running = false;
    if (logic_.locked) {
      pose.action = logic_.pose.action;
      if (!hold_->lock.imposed) pose.rotation = logic_.pose.rotation;
    }
    return pose;
  }

  LogicFrame logic_;
  std::deque<Sent> unconfirmed_;
  State state_;   ///< Q, with all that goes with it...
  Seconds time_;  ///< ...at this moment of the match
  CommandId carried_through_ = 0;
  std::optional<Hold> hold_;
  detail::Follower render_;
  glm::vec2 stick_{0};
  std::vector<Correction> corrections_;
};

}  // namespace forestep::presentation
