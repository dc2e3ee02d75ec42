#include "strategies.hpp"

#include <algorithm>
#include <utility>

#include "detail/error_blend.hpp"

namespace forestep::presentation {
namespace {

/// Even with nothing to stop it, no sample is extrapolated for longer.
constexpr Seconds longest_guess{2};

Pose coasted(Pose pose, Seconds duration) {
  pose.position += pose.velocity * in_seconds(std::min(duration, longest_guess));
  return pose;
}

class Naive final : public Presenter {
 public:
  RemotePicture show(const Track& track, const Moment& /*moment*/) override {
    return {track.newest().pose, track.newest().time};
  }
};

class Reckoning final : public Presenter {
 public:
  RemotePicture show(const Track& track, const Moment& moment) override {
    const Sample& sample = track.newest();
    const Seconds age = moment.now - track.newest_arrived();
    if (last_ && sample.time != last_sample_time_) {
      blend_.absorb(*last_, coasted(sample.pose, age - moment.dt));
      if (sample.teleported) blend_ = {};
    }
    last_ = coasted(sample.pose, age);
    last_sample_time_ = sample.time;
    return {blend_.applied_to(*last_, moment.dt, Milliseconds{moment.tuning.reckoning_blend_ms}),
            sample.time + age, true};
  }

 private:
  std::optional<Pose> last_;
  Seconds last_sample_time_{0};
  detail::ErrorBlend blend_;
};

class Buffered final : public Presenter {
 public:
  RemotePicture show(const Track& track, const Moment& moment) override {
    const Seconds time = std::min(moment.buffered.time, track.newest().time);
    Pose pose = track.interpolated(time);
    if (moment.tuning.mean_velocity && last_) {
      // Steering alone would drift for ever, so it is also drawn gently toward the samples.
      const auto [current, next] = track.around(time);
      const glm::vec3 velocity = (current.pose.velocity + next.pose.velocity) / 2.0F;
      const glm::vec3 steered = last_->pose.position + velocity * in_seconds(time - last_->time);
      pose.position = glm::mix(steered, pose.position, blend_share(moment.dt, Milliseconds{200}));
    }
    return *(last_ = RemotePicture{pose, time});
  }

 private:
  std::optional<RemotePicture> last_;
};

class Hybrid final : public Presenter {
 public:
  RemotePicture show(const Track& track, const Moment& moment) override {
    const RemoteTuning& tuning = moment.tuning;
    const Playout& playout = moment.hybrid;

    // What the last picture should have shown, by what is known now, tells how wrong it was.
    const Seconds then = playout.time - playout.step;
    if (last_ &&
        (track.revision() != revision_ || std::chrono::abs(then - last_->picture.time) > Milliseconds{1})) {
      blend_.absorb(last_->picture.pose, estimate(track, then, moment).picture.pose);
    }
    const Estimate current = estimate(track, playout.time, moment);
    const bool back_from_gap = last_ && last_->too_old && !current.too_old;
    const bool must_force =
        tuning.forced_correction && (blend_.distance() > tuning.max_error_m || back_from_gap);
    if (must_force || track.around(playout.time).first.teleported) blend_ = {};
    last_ = current;
    revision_ = track.revision();

    RemotePicture picture = current.picture;
    picture.pose = blend_.applied_to(picture.pose, moment.dt, Milliseconds{tuning.hybrid_blend_ms});
    if (tuning.environment_adaptation) picture.pose = moment.ground.keep_out(picture.pose);
    return picture;
  }

 private:
  struct Estimate {
    RemotePicture picture;
    bool too_old = false;
  };

  static Estimate estimate(const Track& track, Seconds time, const Moment& moment) {
    const RemoteTuning& tuning = moment.tuning;
    const auto [before, after] = track.around(time);
    const bool is_dry = time > after.time;
    Sample known = before;
    if (!is_dry) known.pose = track.interpolated(time);

    const bool has_path = tuning.path_sync && known.path;
    const auto* segment = has_path ? std::get_if<TimedSegment>(&*known.path) : nullptr;
    if (has_path) {
      // Once a segment is over, the unit is free to walk on from its end.
      const bool walked_on = segment != nullptr && time > segment->end;
      follow_path(known, walked_on ? std::max(segment->end, known.time) : time, is_dry, moment);
      if (!walked_on) return {{known.pose, time}};
    }
    if (!is_dry) {
      // A lock or a segment that ends between two samples: all the walking between them came after it.
      const bool stood = segment != nullptr || is_zero(before.pose.velocity);
      const Seconds set_out = std::max(known.time, before.locked_until);
      if (stood && set_out > before.time && set_out < after.time && !after.teleported) {
        const glm::vec2 from = segment != nullptr ? known.pose.position : before.pose.position;
        const auto share = static_cast<float>(std::max(0.0, (time - set_out) / (after.time - set_out)));
        known.pose.position = {glm::mix(from, glm::vec2(after.pose.position), share), known.pose.position.z};
      }
      return {{known.pose, time}};
    }

    const Seconds most_age =
        tuning.forced_correction ? Milliseconds{tuning.max_age_ms} : Milliseconds{longest_guess};
    const bool too_old = time - known.time > most_age;
    Pose pose = extrapolated(known, std::min(time, known.time + most_age), moment);
    pose.running = pose.running && !too_old;
    return {{pose, time, true}, too_old};
  }

  static void follow_path(Sample& known, Seconds time, bool is_dry, const Moment& moment) {
    const std::optional<PathPoint> point = point_on(*known.path, time, moment.routes);
    if (!point) return;
    known.pose.position = {point->position, known.pose.position.z};
    known.pose.velocity = {point->velocity, 0};
    // A pushed unit need not face the way that it goes; one that walks does.
    if (!std::holds_alternative<TimedSegment>(*known.path)) {
      known.pose.running = !is_zero(point->velocity);
      if (is_dry && known.pose.running) turn(known.pose, point->velocity, time - known.time, moment.tuning);
    }
    known.time = time;
  }

  static Pose extrapolated(const Sample& known, Seconds time, const Moment& moment) {
    static const Ground open_ground;
    const RemoteTuning& tuning = moment.tuning;
    const Ground& ground = tuning.environment_adaptation ? moment.ground : open_ground;
    const auto walk = [&](const Pose& from, glm::vec2 velocity, Seconds duration) {
      // The ground slows a swimmer by itself, so it is given the speed on land.
      const float speed = glm::length(velocity);
      return ground.walk(from, speed > 0 ? velocity / speed : velocity, speed / ground.pace(from), duration);
    };
    if (!tuning.movement_prediction) return walk(known.pose, known.pose.velocity, time - known.time);

    // Replay the last command, from when the unit is free to obey it.
    const Seconds free_at = std::clamp(known.locked_until, known.time, time);
    Pose pose = walk(known.pose, known.pose.velocity, free_at - known.time);
    if (free_at == time) return pose;
    pose = walk(pose, known.stick * known.speed * moment.ground.pace(pose), time - free_at);
    pose.running = !is_zero(known.stick);
    if (free_at > known.time) pose.action = 0;
    if (pose.running && pose.action == 0) turn(pose, known.stick, time - free_at, tuning);
    return pose;
  }

  static void turn(Pose& pose, glm::vec2 toward, Seconds duration, const RemoteTuning& tuning) {
    const float most = glm::radians(tuning.turn_degrees_per_second) * in_seconds(duration);
    pose.rotation = turned_toward(pose.rotation, facing(toward), most);
  }

  std::optional<Estimate> last_;
  std::size_t revision_ = 0;
  detail::ErrorBlend blend_;
};

}  // namespace

std::unique_ptr<Presenter> make_presenter(Strategy strategy) {
  switch (strategy) {
    case Strategy::naive: return std::make_unique<Naive>();
    case Strategy::reckoning: return std::make_unique<Reckoning>();
    case Strategy::buffered: return std::make_unique<Buffered>();
    case Strategy::hybrid: break;
  }
  return std::make_unique<Hybrid>();
}

void RemoteClock::observe(Seconds match_time, Seconds arrived, const RemoteTuning& tuning) {
  buffered_.observe(match_time, arrived, tuning.buffered);
  hybrid_.observe(match_time, arrived, tuning.hybrid);
}

}  // namespace forestep::presentation
