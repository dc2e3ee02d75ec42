#pragma once

// How the whole interface looks: the HUD, the menu, and ImGui's widgets in the debug panels.

#include <imgui.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "client/platform/fonts.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::ui {

using Colour = ImVec4;
using platform::Font;

namespace palette {
inline const Colour text{0.92F, 0.94F, 0.97F, 1};
inline const Colour muted{0.60F, 0.65F, 0.73F, 1};
inline const Colour accent{0.33F, 0.64F, 0.98F, 1};
inline const Colour good{0.40F, 0.84F, 0.55F, 1};
inline const Colour warning{0.98F, 0.76F, 0.30F, 1};
inline const Colour bad{0.98F, 0.42F, 0.40F, 1};
inline const Colour gold{1, 0.82F, 0.3F, 1};
inline const Colour own{0.45F, 0.9F, 0.4F, 1};  ///< the player's hero
inline const Colour experience{0.72F, 0.55F, 1, 1};

// Backgrounds, from the darkest:
inline const Colour dark{0.03F, 0.04F, 0.06F, 1};
inline const Colour panel{0.075F, 0.090F, 0.125F, 0.94F};
inline const Colour tile{0.17F, 0.20F, 0.26F, 1};
inline const Colour key_cap{0.26F, 0.30F, 0.38F, 1};
}  // namespace palette

/// In a canvas's units.
namespace sizes {
inline constexpr float margin = 8;
inline constexpr float key_cap = 18;
inline constexpr float control_rounding = 6;
inline constexpr float plate_rounding = 7;
inline constexpr float panel_rounding = 10;
inline constexpr float focus_ring = 2.5F;
inline constexpr float wide_layout = 1000;  ///< from this width on, things go side by side
}  // namespace sizes

/// The state of a button, a row or a card.
struct ControlStyle {
  bool has_focus = false;
  bool is_enabled = true;
  float highlight = 0;  ///< how much of the tint it takes, as the present choice or the main action
  Colour tint = palette::accent;
};
inline constexpr float full_highlight = 0.62F;
inline constexpr float faint_highlight = 0.2F;

Colour background_of(const ControlStyle& style);

Colour team_colour(sim::Team team);

/// Light enough to read.
Colour team_text_colour(sim::Team team);

/// The same look for ImGui's own widgets, at a scale of 1.
ImGuiStyle imgui_style();

inline Colour faded(Colour colour, float opacity) {
  return {colour.x, colour.y, colour.z, colour.w * opacity};
}
inline Colour with_opacity(Colour colour, float opacity) {
  return {colour.x, colour.y, colour.z, opacity};
}
Colour mixed(Colour from, Colour to, float share);

inline ImU32 packed(Colour colour, float opacity = 1) {
  return ImGui::ColorConvertFloat4ToU32(faded(colour, opacity));
}
inline ImVec2 to_imgui(glm::vec2 point) {
  return {point.x, point.y};
}
inline Colour to_imgui(glm::vec4 colour) {
  return {colour.r, colour.g, colour.b, colour.a};
}
inline Colour opaque(glm::vec3 colour) {
  return {colour.r, colour.g, colour.b, 1};
}
inline glm::vec2 to_glm(ImVec2 point) {
  return {point.x, point.y};
}

}  // namespace forestep::ui
