#include "client/platform/resolution.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace forestep::platform {

void AdaptiveResolution::note_picture(Time now, float pixels_per_point, float height_points) {
  using namespace std::chrono_literals;
  // A screen that is held to 30 Hz is not slow.
  constexpr Duration longest_interval = 33'600us;
  constexpr Duration easy_interval = 21ms;
  constexpr Duration longest_counted = 150ms;  // so that one hitch, as when a match loads, says little
  constexpr float step_up = 1.15F;
  constexpr float legible_height_pixels = 390;
  legible_density_ = std::min(1.0F, legible_height_pixels / std::max(height_points, 1.0F));
  counted_ += std::min(now - std::exchange(last_, now).value_or(now), longest_counted);
  ++pictures_;
  if (counted_ < 1s) return;
  const Duration interval = std::exchange(counted_, {}) / std::exchange(pictures_, 0);
  if (interval > longest_interval) {
    too_much_ = resolution_;
    too_much_until_ = now + 30s;
    resolution_ *=
        std::max(0.6F, 0.95F * std::sqrt(std::chrono::duration<float>(longest_interval) / interval));
  } else if (interval < easy_interval && (now > too_much_until_ || resolution_ * step_up < too_much_)) {
    resolution_ *= step_up;
  }
  resolution_ = std::clamp(resolution_, least, std::clamp(pixels_per_point, 1.0F, most));
}

float AdaptiveResolution::density() const {
  const float wanted = std::min(std::max(resolution_, 1.0F), resolution_ / 0.6F);
  return std::ceil(4 * std::max(wanted, legible_density_)) / 4;
}

float AdaptiveResolution::world_share() const {
  return resolution_ >= 1 ? 1 : resolution_ / density();
}

}  // namespace forestep::platform
