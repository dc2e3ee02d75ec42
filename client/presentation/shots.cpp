#include "shots.hpp"

#include <algorithm>

namespace forestep::presentation {
namespace {

/// It is on its true line this far from the start, and in its true time this far before it can touch.
constexpr float hand_fades_m = 1.2F;
constexpr float lead_in_m = 0.3F;

/// One that has no deadline to meet flies at most this many times as fast as it should.
constexpr double most_haste = 3;

glm::vec2 place_at(const TimedSegment& flight, Seconds time) {
  return point_on(flight, time, {}).value_or(PathPoint{flight.from}).position;
}

struct Arrival {
  Seconds near{0};     ///< it is about to come within reach
  Seconds abreast{0};  ///< it has hit or missed
};

/// Nothing unless the target can walk into its line by then.
std::optional<Arrival> arrival_at(const StraightFlight::Target& target, const TimedSegment& flight,
                                  Seconds now) {
  const float length = glm::distance(flight.from, flight.to);
  if (length <= 0) return std::nullopt;
  const glm::vec2 way = (flight.to - flight.from) / length;
  const float along = std::clamp(glm::dot(target.position - flight.from, way), 0.0F, length);
  const auto time_at = [&](float metres) {
    return flight.start + (flight.end - flight.start) * (metres / length);
  };
  const float walk_m = target.speed * in_seconds(std::max(time_at(along) - now, Seconds{0}));
  const float near_m = target.reach_m + lead_in_m;
  if (glm::distance(target.position, flight.from + way * along) > 2 * near_m + walk_m) return std::nullopt;
  return Arrival{time_at(along - near_m), time_at(along)};
}

}  // namespace

StraightFlight::StraightFlight(const TimedSegment& flight, float height, glm::vec3 hand)
    : flight_(flight), height_(height), hand_(hand), time_(flight.start) {}

void StraightFlight::advance(const TimedSegment& flight, const ShotClock& clock,
                             const std::optional<Target>& target) {
  flight_ = flight;
  const std::optional<Arrival> arrival = target ? arrival_at(*target, flight, clock.own) : std::nullopt;
  is_incoming_ = is_incoming_ || arrival;
  const Seconds now = is_incoming_ ? clock.own : clock.others;

  if (last_) {
    const Seconds before = is_incoming_ ? last_->own : last_->others;
    const Seconds dt = std::max(now - before, Seconds{0});
    const Seconds lag = before - time_;
    // The lag is spread over the way that is left. What came too late for that has already landed, and
    // hurries.
    Seconds gain = dt * (most_haste - 1);
    if (arrival && arrival->abreast > before) {
      const Seconds left = arrival->near - before;
      gain = left > dt ? lag * (dt / left) : lag;
    }
    time_ = std::min(now, time_ + dt + gain);
  }
  last_ = clock;
}

glm::vec3 StraightFlight::position() const {
  const glm::vec2 place = place_at(flight_, time_);
  const float share_of_hand = std::max(0.0F, 1 - glm::distance(flight_.from, place) / hand_fades_m);
  return glm::mix(glm::vec3(place, height_), hand_ + glm::vec3(place - flight_.from, 0), share_of_hand);
}

std::optional<float> first_contact(glm::vec2 gap_before, glm::vec2 gap_after, float reach_m) {
  const float outside = glm::dot(gap_before, gap_before) - reach_m * reach_m;
  if (outside <= 0) return 0.0F;
  const glm::vec2 step = gap_after - gap_before;
  const float closing = -glm::dot(gap_before, step);
  const float discriminant = closing * closing - glm::dot(step, step) * outside;
  if (closing <= 0 || discriminant < 0) return std::nullopt;
  const float share = (closing - std::sqrt(discriminant)) / glm::dot(step, step);
  return share <= 1 ? std::optional(share) : std::nullopt;
}

}  // namespace forestep::presentation
