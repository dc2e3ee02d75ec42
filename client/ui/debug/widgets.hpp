#pragma once

// What panels are made of. Text is shown as it is; each widget takes the column's whole width.

#include <functional>
#include <optional>

#include "client/ui/canvas.hpp"
#include "client/ui/debug/panel.hpp"

namespace forestep::debug {

void heading(const PanelContext& context, std::string_view text);

/// Small print, wrapped.
void remark(const PanelContext& context, std::string_view text);

/// The name on the left and the value on the right.
void readout(std::string_view name, std::string_view value, ImVec4 colour = ui::palette::text);

/// For the widget before it.
void tooltip(std::string_view text);

/// Equal buttons, in as many rows as they need, with `chosen` lit. Returns the one that was clicked.
std::optional<std::size_t> choice(const char* id, std::span<const std::string_view> names,
                                  std::size_t chosen);

/// A check box or a slider, with the parameter's help as its tooltip. Returns whether the value changed.
/// A width of zero is the rest of the line. A slider shows its label inside, before the value.
bool parameter_widget(const tuning::Parameter& parameter, std::string_view label, float width = 0);

/// Throws std::out_of_range if there is none.
const tuning::Parameter& parameter_named(std::span<const tuning::Parameter> parameters,
                                         std::string_view group, std::string_view key);

struct Graph {
  std::string_view title;
  std::string_view unit;
  glm::vec4 colour{1};
  float least_top = 1;  ///< the scale doubles from this until the highest value fits
  std::function<float(const view::Picture&)> value;
};

/// The five seconds up to the picture that is shown.
void graph(const PanelContext& context, const Graph& what);

/// A mark's shape, flat on the screen.
void draw_glyph(ImDrawList& shapes, scene::MarkShape shape, glm::vec2 centre, float radius, glm::vec4 colour);

/// The same as an item, followed on its line by the next.
void glyph(scene::MarkShape shape, glm::vec4 colour);

}  // namespace forestep::debug
