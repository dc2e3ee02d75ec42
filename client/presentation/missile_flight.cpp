#include "missile_flight.hpp"

#include <algorithm>

namespace forestep::presentation {

void MissileFlight::advance(glm::vec3 on_path, const std::optional<Hit>& hit, Seconds dt) {
  if (!hit) {
    constexpr Milliseconds joins_path_within{200};
    offset_ *= 1 - blend_share(dt, joins_path_within);
    position_ = on_path + offset_;
    return;
  }
  // News of a hit can come too late for its moment. Then the missile is given just enough time not to jump.
  constexpr float top_speed = 30;
  constexpr Seconds longest_detour{0.15};
  if (!time_to_land_) {
    const Seconds needed{glm::distance(position_, hit->body) / top_speed};
    time_to_land_ = std::max(hit->in + dt, std::min(needed, longest_detour));
  }
  position_ = dt < *time_to_land_ ? glm::mix(position_, hit->body, static_cast<float>(dt / *time_to_land_))
                                  : hit->body;
  *time_to_land_ -= dt;
}

}  // namespace forestep::presentation
