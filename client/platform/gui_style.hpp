#pragma once

#include <imgui.h>

namespace forestep::platform {

namespace palette {
inline const ImVec4 text{0.92F, 0.94F, 0.97F, 1};
inline const ImVec4 muted{0.60F, 0.65F, 0.73F, 1};
inline const ImVec4 panel{0.075F, 0.090F, 0.125F, 0.94F};
inline const ImVec4 accent{0.33F, 0.64F, 0.98F, 1};
inline const ImVec4 good{0.40F, 0.84F, 0.55F, 1};
inline const ImVec4 warning{0.98F, 0.76F, 0.30F, 1};
inline const ImVec4 bad{0.98F, 0.42F, 0.40F, 1};
}  // namespace palette

/// The game's dark style, with its sizes multiplied by `scale`.
ImGuiStyle gui_style(float scale);

}  // namespace forestep::platform
