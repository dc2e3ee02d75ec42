#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/page.hpp"

namespace forestep::ui {

void draw_page(const Canvas& canvas, const Page& page, const std::string& focus);

/// Gives the page the mouse as ImGui has seen it, and keeps it from the game. True if it chose a control.
bool give_mouse_to(const Canvas& canvas, const Page& page, std::string& focus);

}  // namespace forestep::ui
