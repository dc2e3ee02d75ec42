#pragma once

// Four ways of showing a unit that somebody else controls. None of them touches the simulation.

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "detail/lasting.hpp"
#include "jitter_buffer.hpp"
#include "track.hpp"

namespace forestep::presentation {

enum class Strategy {
  naive,      ///< the newest position: stop and go
  reckoning,  ///< P + V·t: overshoots and runs back
  buffered,   ///< only interpolates: the true path, late
  hybrid,     ///< a short buffer, and careful extrapolation when it runs dry
};

struct RemoteTuning {
  float reckoning_blend_ms = 50;

  BufferTuning buffered{.percentile = 98, .window_s = 6, .dry_ms = 0};
  bool mean_velocity = false;  ///< `buffered` steers by the mean of this sample's velocity and the next one's

  BufferTuning hybrid{.percentile = 80, .window_s = 3, .dry_ms = 22};
  float hybrid_blend_ms = 60;
  bool movement_prediction = true;
  bool environment_adaptation = true;
  bool forced_correction = true;
  bool path_sync = true;
  float max_error_m = 1.5F;  ///< forced correction: a larger error is not blended...
  float max_age_ms = 400;    ///< ...and no sample is extrapolated for longer
  float turn_degrees_per_second = 1230;

  bool operator==(const RemoteTuning&) const = default;
};

/// What all units have in common in one picture. It refers to what `RemoteClock::advance` was given, and
/// keeps alive any of that which was a temporary.
struct Moment {
  Seconds now{0};  ///< on the viewer's clock
  Seconds dt{0};
  Playout buffered;
  Playout hybrid;
  const Ground& ground;
  const std::vector<Polyline>& routes;
  const RemoteTuning& tuning;
  std::shared_ptr<const void> temporaries{};

  /// For a unit that goes by another movement rule, such as a missile.
  template <class OtherGround = Ground>
  [[nodiscard]] Moment on(OtherGround&& other) const {
    std::shared_ptr<const void> kept = temporaries;
    const Ground& lasting = detail::lasting<Ground>(std::forward<OtherGround>(other), kept);
    return {now, dt, buffered, hybrid, lasting, routes, tuning, std::move(kept)};
  }
};

struct RemotePicture {
  Pose pose;
  Seconds time{0};  ///< the moment of the match that it shows
  bool extrapolating = false;
};

/// Shows one unit by one strategy. It remembers the last picture, so each unit needs its own.
class Presenter {
 public:
  virtual ~Presenter() = default;
  virtual RemotePicture show(const Track& track, const Moment& moment) = 0;
};

std::unique_ptr<Presenter> make_presenter(Strategy strategy);

/// The two jitter buffers, which turn the viewer's clock into a Moment.
class RemoteClock {
 public:
  explicit RemoteClock(Seconds sample_interval) : buffered_(sample_interval), hybrid_(sample_interval) {}

  /// The samples for this moment of the match have come. `arrived` and `now` are on the viewer's clock.
  void observe(Seconds match_time, Seconds arrived, const RemoteTuning& tuning);

  /// Call it once for each picture. `routes` is what `RouteLaps` counts in, and may be empty.
  template <class AnyGround = Ground, class Routes = std::vector<Polyline>, class Tuning = RemoteTuning>
  Moment advance(Seconds now, AnyGround&& ground, Routes&& routes, Tuning&& tuning) {
    std::shared_ptr<const void> kept;
    const Seconds dt = now - std::exchange(advanced_at_, now).value_or(now);
    return {now,
            dt,
            buffered_.advance(now),
            hybrid_.advance(now),
            detail::lasting<Ground>(std::forward<AnyGround>(ground), kept),
            detail::lasting<std::vector<Polyline>>(std::forward<Routes>(routes), kept),
            detail::lasting<RemoteTuning>(std::forward<Tuning>(tuning), kept),
            std::move(kept)};
  }

 private:
  JitterBuffer buffered_;
  JitterBuffer hybrid_;
  std::optional<Seconds> advanced_at_;
};

}  // namespace forestep::presentation
