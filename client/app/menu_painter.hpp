#pragma once

#include "client/menu/menu.hpp"
#include "client/ui/canvas.hpp"

namespace forestep::app {

/// Draws the menu's page over whatever is in the window, and says at its foot which keys work it.
void paint_menu(const ui::Canvas& canvas, const menu::Menu& menu, double time_s);

}  // namespace forestep::app
