#pragma once

#include <array>
#include <cmath>

#include "client/ui/hud/elements/hero_panel.hpp"

namespace forestep::ui {

struct RoundButton {
  glm::vec2 centre{0};
  float radius = 0;
};

/// For fingers, the buttons leave the plate for an arc under the right thumb.
class HeroPanelLayout {
 public:
  HeroPanelLayout(const Canvas& canvas, float bottom, bool is_for_player)
      : by_touch(is_for_player && canvas.gui.uses_touch()), corner_(canvas.size()) {
    const float width = by_touch ? 430 : 600;
    plate = {{std::round((corner_.x - width) / 2), bottom - watched_hero_panel_height}, {width, 98}};
    if (by_touch && !canvas.is_wide()) corner_.y = plate.corner.y - 50;
  }

  [[nodiscard]] RoundButton button(int slot) const {
    // By cast slot: from the plate's corner, or from the view's bottom right.
    constexpr auto in_a_row = std::to_array<RoundButton>({{{198, 34}, 26},
                                                          {{256, 34}, 26},
                                                          {{314, 34}, 26},
                                                          {{145, 34}, 18},
                                                          {{458, 34}, 18},
                                                          {{368, 34}, 20},
                                                          {{413, 34}, 20}});
    constexpr auto in_an_arc = std::to_array<RoundButton>({{{-232, -62}, 42},
                                                           {{-196, -184}, 42},
                                                           {{-76, -232}, 42},
                                                           {{-88, -88}, 58},
                                                           {{-394, -44}, 30},
                                                           {{-324, -48}, 34},
                                                           {{-314, -136}, 30}});
    const RoundButton placed = (by_touch ? in_an_arc : in_a_row)[slot];
    return {placed.centre + (by_touch ? corner_ : plate.corner), placed.radius};
  }

  /// For learning a rank of the skill.
  [[nodiscard]] Rect plus(int slot) const {
    const auto [centre, radius] = button(slot);
    return by_touch ? square_around(centre - radius * glm::vec2(0.95F, 1.15F), 23)
                    : Rect{centre + glm::vec2(-28, -68), {56, 32}};
  }

  [[nodiscard]] Rect suggestion() const { return {{plate.end().x - 190, plate.corner.y - 44}, {190, 40}}; }

  bool by_touch;
  Rect plate;

 private:
  glm::vec2 corner_;
};

}  // namespace forestep::ui
