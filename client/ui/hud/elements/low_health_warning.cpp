#include <cmath>
#include <numbers>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

void draw_low_health_warning(const Canvas& canvas, const MatchState& state, const EventFeed& feed) {
  constexpr float width = 44;  // a whole screen of blending would cost too much in software
  if (!feed.low_health_since) return;
  const float beat = std::cos(2 * std::numbers::pi_v<float> * age_s(state, *feed.low_health_since));
  const Colour red{0.9F, 0.05F, 0.05F, 0.6F + 0.2F * beat};
  canvas.shaded_box(canvas.bounds().take_left(width), red, {1, 0, 0, 1});
  canvas.shaded_box(canvas.bounds().take_right(width), red, {0, 1, 1, 0});
  canvas.shaded_box(canvas.bounds().take_top(width), red, {1, 1, 0, 0});
  canvas.shaded_box(canvas.bounds().take_bottom(width), red, {0, 0, 1, 1});
  canvas.outlined_text(canvas.size() * glm::vec2(0.5F, 0.68F), "Low health", palette::bad, Font::bold);
}

}  // namespace forestep::ui
