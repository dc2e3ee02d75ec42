#pragma once

// The method, drawn on the ground around the own hero.

#include "client/ui/canvas.hpp"
#include "client/ui/debug/history.hpp"

namespace forestep::debug {

// They differ in lightness, and along the blue-yellow axis that most colour-blind people see.
inline constexpr glm::vec4 logic_colour{1.0F, 0.82F, 0.05F, 1};
inline constexpr glm::vec4 predicted_colour{0.25F, 0.72F, 1.0F, 1};
inline constexpr glm::vec4 render_colour{1, 1, 1, 1};
inline constexpr glm::vec4 record_colour{1.0F, 0.55F, 0.85F, 1};

inline constexpr Duration trail_length = std::chrono::seconds{2};
inline constexpr Duration lock_arrows_linger = std::chrono::milliseconds{1500};

/// L, Q and R with their trails, the queued rollback records, and the arrows of the latest lock.
void add_markers(const view::Picture& picture, const History& history, scene::Scene& scene);

/// The colour is the shape's, or with none the text's.
struct LegendRow {
  std::string text;
  std::optional<scene::MarkShape> shape;
  glm::vec4 colour{1};
};

std::vector<LegendRow> legend_of(tuning::Mode mode);

/// Returns its lower edge. That and `top` are in points.
float draw_legend(const ui::Canvas& canvas, float top, std::span<const LegendRow> rows);

}  // namespace forestep::debug
