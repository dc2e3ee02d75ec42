#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/controls_help.hpp"
#include "client/view/picture.hpp"

namespace forestep::ui {

/// A row that ends at `bottom_right`: each skill's icon, name, key and cooldown. Returns the clicked slot.
std::optional<int> draw_skill_buttons(const Canvas& canvas, glm::vec2 bottom_right, float radius,
                                      const sim::UnitRules& hero, const view::OwnHeroPicture& own,
                                      const Glyphs& glyphs);

}  // namespace forestep::ui
