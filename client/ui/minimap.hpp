#pragma once

#include "client/ui/news.hpp"

namespace forestep::ui {

/// The map from above. It shows only the picture's units, so it gives away nothing that the fog hides.
class Minimap {
 public:
  /// In the top left corner. Returns where it is.
  Rect draw(const Pen& pen, const MatchState& state, const News& news);

  /// The place on the map that the mouse was over in the last `draw`.
  [[nodiscard]] std::optional<glm::vec2> hovered_place() const { return hovered_; }

  /// After `draw`: the ground that the camera sees.
  void outline_view(const Pen& pen, const render::Camera& camera, glm::vec2 viewport_size) const;

 private:
  [[nodiscard]] glm::vec2 at(glm::vec2 place) const {
    return rect_.centre() + place * glm::vec2(scale_, -scale_);
  }
  void draw_area(const Pen& pen, const scene::GroundShape& area, ImVec4 colour) const;
  void draw_land(const Pen& pen) const;
  void update_fog(const MatchState& state);
  void draw_fog(const Pen& pen) const;
  void draw_units(const Pen& pen, const MatchState& state) const;

  const sim::Rules* rules_ = nullptr;  ///< that `land_` was made from
  scene::Landscape land_;
  Rect rect_;
  float scale_ = 1;  ///< units for a metre
  glm::ivec2 cells_{1};
  std::vector<float> fog_;  ///< at the cells' corners, in rows from the north; 1 is unseen
  std::optional<FrameNumber> fog_frame_;
  std::optional<glm::vec2> hovered_;
};

}  // namespace forestep::ui
