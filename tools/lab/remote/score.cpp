#include "tools/lab/remote/score.hpp"

#include <algorithm>
#include <span>

#include "client/presentation/feel_meter.hpp"
#include "client/view/adapters.hpp"

namespace forestep::lab {
namespace {

constexpr std::size_t pictures_in_a_window = 180;
constexpr float tolerance_m = 0.05F;

glm::dvec2 place_of(const DrawnPose& drawn) {
  return glm::vec2(drawn.pose.position);
}

/// The hero on its owner's screen, at any moment.
class OwnersView {
 public:
  explicit OwnersView(const DrawnPoses& poses) : all_(poses) {}

  [[nodiscard]] glm::dvec2 place_at(double time_ms) const {
    const auto [after, share] = locate(time_ms);
    return glm::mix(place_of(all_[after - 1]), place_of(all_[after]), share);
  }

  [[nodiscard]] glm::quat rotation_at(double time_ms) const {
    const auto [after, share] = locate(time_ms);
    return glm::slerp(all_[after - 1].pose.rotation, all_[after].pose.rotation, static_cast<float>(share));
  }

  /// With one pose to spare at each end.
  [[nodiscard]] std::span<const DrawnPose> between(double from_ms, double to_ms) const {
    return {all_.data() + locate(from_ms).first - 1, all_.data() + locate(to_ms).first + 1};
  }

 private:
  [[nodiscard]] std::pair<std::size_t, double> locate(double time_ms) const {
    const auto found = std::ranges::upper_bound(all_, time_ms, {}, &DrawnPose::time_ms) - all_.begin();
    const std::size_t after = std::clamp<std::size_t>(found, 1, all_.size() - 1);
    return {after, (time_ms - all_[after - 1].time_ms) / (all_[after].time_ms - all_[after - 1].time_ms)};
  }

  const DrawnPoses& all_;
};

/// The shift in time that makes the two screens agree best.
double best_lag_ms(const OwnersView& owner, std::span<const DrawnPose> window) {
  std::pair<double, int> best{HUGE_VAL, 0};
  for (int lag_ms = 0; lag_ms < 800; lag_ms += 4) {
    double misfit = 0;
    for (std::size_t at = 0; at < window.size() && misfit < best.first; at += 3) {
      misfit += glm::distance(place_of(window[at]), owner.place_at(window[at].time_ms - lag_ms));
    }
    best = std::min(best, {misfit, lag_ms});
  }
  return best.second;
}

double distance_to_path(glm::dvec2 point, std::span<const DrawnPose> path) {
  double nearest = HUGE_VAL;
  for (std::size_t at = 1; at < path.size(); ++at) {
    nearest = std::min(nearest,
                       presentation::distance_to_segment(point, place_of(path[at - 1]), place_of(path[at])));
  }
  return nearest;
}

/// Whether a step goes against every way that the hero really went around that time.
bool goes_back(glm::dvec2 step, std::span<const DrawnPose> path) {
  bool has_moved = false;
  for (std::size_t at = 1; at < path.size(); ++at) {
    const glm::dvec2 real = place_of(path[at]) - place_of(path[at - 1]);
    if (glm::length(real) < 0.005) continue;
    if (glm::dot(glm::normalize(step), glm::normalize(real)) > -0.5) return false;
    has_moved = true;
  }
  return has_moved;
}

void score_window(const OwnersView& owner, std::span<const DrawnPose> window, RemoteScore& score) {
  double travelled = 0;
  for (std::size_t at = 1; at < window.size(); ++at)
    travelled += glm::distance(place_of(window[at]), place_of(window[at - 1]));
  if (travelled < 2) return;  // a hero that stands still has no lag to find
  const double lag_ms = score.lags_ms.emplace_back(best_lag_ms(owner, window));

  bool was_going_back = false;
  for (std::size_t at = 1; at < window.size(); ++at) {
    const DrawnPose& seen = window[at];
    const double then = seen.time_ms - lag_ms;
    const glm::dvec2 step = place_of(seen) - place_of(window[at - 1]);
    const double full_step = seen.speed * (seen.time_ms - window[at - 1].time_ms) / 1000;
    const bool stands = glm::length(step) < full_step / 4;

    score.off_path_m.push_back(
        distance_to_path(place_of(seen), owner.between(seen.time_ms - 1000, seen.time_ms)));
    score.rotation_errors_deg.push_back(
        glm::degrees(presentation::angle_between(seen.pose.rotation, owner.rotation_at(then))));
    if (glm::distance(owner.place_at(then + 100), owner.place_at(then - 100)) > 0.9 * seen.speed * 0.2) {
      ++score.walking;
      score.stalled += stands ? 1 : 0;
    }
    const bool is_going_back = !stands && goes_back(step, owner.between(then - 250, then + 100));
    score.run_backs += is_going_back && !was_going_back ? 1 : 0;
    was_going_back = is_going_back;
  }
}

}  // namespace

void RemoteScore::add(const RemoteScore& other) {
  for (const auto list :
       {&RemoteScore::lags_ms, &RemoteScore::off_path_m, &RemoteScore::rotation_errors_deg}) {
    (this->*list).insert((this->*list).end(), (other.*list).begin(), (other.*list).end());
  }
  for (const auto count : {&RemoteScore::walking, &RemoteScore::stalled, &RemoteScore::pictures,
                           &RemoteScore::in_wall, &RemoteScore::in_wrong_state, &RemoteScore::run_backs}) {
    this->*count += other.*count;
  }
  seconds += other.seconds;
}

bool is_in_wall(const presentation::Pose& pose, const sim::Terrain& terrain) {
  const Fixed height = view::to_fixed(pose.position.z + tolerance_m);
  return view::to_float(terrain.overlap(view::to_fixed(glm::vec2(pose.position)), height)) > tolerance_m;
}

bool is_in_wrong_state(const presentation::Pose& pose, const sim::Terrain& terrain) {
  const float ground = view::to_float(terrain.ground_height(view::to_fixed(glm::vec2(pose.position))));
  const float above = pose.position.z - ground;
  if (is_in_wall(pose, terrain)) return false;
  switch (pose.footing) {
    case presentation::Footing::walk: return ground < -tolerance_m || std::abs(above) > tolerance_m;
    case presentation::Footing::swim:
      return ground >= 0 ? std::abs(above) > 0 : std::abs(above) > tolerance_m;
    case presentation::Footing::climb:
    case presentation::Footing::fall: break;
  }
  return ground <= 0 && above < -tolerance_m;
}

RemoteScore score_poses(const DrawnPoses& owner, const DrawnPoses& viewer, const sim::Terrain& terrain) {
  RemoteScore score;
  if (owner.size() < 2) return score;
  const auto first = std::ranges::upper_bound(viewer, owner.front().time_ms + 1000, {}, &DrawnPose::time_ms);
  const auto last = std::ranges::lower_bound(viewer, owner.back().time_ms, {}, &DrawnPose::time_ms);
  if (first >= last) return score;
  const std::span<const DrawnPose> shown(first, last);

  for (std::size_t start = 0; start < shown.size(); start += pictures_in_a_window) {
    score_window(OwnersView(owner),
                 shown.subspan(start, std::min(pictures_in_a_window, shown.size() - start)), score);
  }
  for (const DrawnPose& seen : shown) {
    score.in_wall += is_in_wall(seen.pose, terrain) ? 1 : 0;
    score.in_wrong_state += is_in_wrong_state(seen.pose, terrain) ? 1 : 0;
  }
  score.pictures = shown.size();
  score.seconds = (shown.back().time_ms - shown.front().time_ms) / 1000;
  return score;
}

}  // namespace forestep::lab
