#pragma once

#include <string>

#include "client/ui/canvas.hpp"
#include "client/ui/hud/hud_state.hpp"
#include "client/ui/hud/messages/toast.hpp"

namespace forestep::ui {

struct HudMessage {
  std::string text;
  Colour colour;
};

/// In the middle, with its bottom at `bottom`. Returns the bottom for the next one above it.
float draw_message(const Canvas& canvas, float bottom, const HudMessage& message);

/// The lines above the skills, upward: the caption, the warnings, this HUD's own, and the toast.
void draw_message_stack(const Canvas& canvas, float bottom, const HudState& state, const Toast& toast,
                        std::span<const HudMessage> own = {});

}  // namespace forestep::ui
