#include <fmt/format.h>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

namespace {

constexpr double good_round_trip_ms = 80;
constexpr double fair_round_trip_ms = 200;

}  // namespace

Colour round_trip_colour(double round_trip_ms) {
  if (round_trip_ms < good_round_trip_ms) return palette::good;
  return round_trip_ms < fair_round_trip_ms ? palette::warning : palette::bad;
}

void draw_connection_meter(const Canvas& canvas, const MatchState& state, const KeyLabels& key_labels) {
  using platform::Action;
  const double round_trip_ms = presentation::Milliseconds(state.picture.link.round_trip).count();
  const bool is_silent = state.picture.silence >= std::chrono::seconds{1};
  const int bars =
      is_silent ? 0 : (round_trip_ms < good_round_trip_ms ? 3 : (round_trip_ms < fair_round_trip_ms ? 2 : 1));
  const Colour colour = is_silent ? palette::bad : round_trip_colour(round_trip_ms);
  const Rect plate{{canvas.size().x - 189, 7}, {182, 28}};
  canvas.plate(plate);
  for (int bar = 0; bar < 3; ++bar)
    canvas.box({plate.corner + glm::vec2(9 + 5 * bar, 15 - 4 * bar), {3, 5 + 4 * bar}},
               bar < bars ? colour : palette::tile);
  canvas.text(plate.corner + glm::vec2(28, 14),
              is_silent ? "No link" : fmt::format("{:.0f} ms", round_trip_ms), colour);
  const float key_width =
      canvas.key_cap(plate.corner + glm::vec2(176, 14), key_labels(Action::pause), Align::right);
  canvas.text(plate.corner + glm::vec2(171 - key_width, 14), "Menu", palette::text, Font::small,
              Align::right);
}

}  // namespace forestep::ui
