#pragma once

#include "client/ui/hud/event_feed.hpp"

namespace forestep::ui {

/// The map from above. It shows only the picture's units, so it gives away nothing that the fog hides.
class Minimap {
 public:
  /// In the top left corner. Returns where it is.
  Rect draw(const Canvas& canvas, const MatchState& state, const EventFeed& feed);

  /// The place on the map that the mouse was over in the last `draw`.
  [[nodiscard]] std::optional<glm::vec2> hovered_place() const { return hovered_; }

  /// The same for a pointer that may have moved since, in the window's points.
  [[nodiscard]] std::optional<glm::vec2> place_under(glm::vec2 pointer) const;

  /// After `draw`: where the hero has been sent.
  void mark_goal(const Canvas& canvas, glm::vec2 from, glm::vec2 goal) const;

  /// After `draw`: the ground that the camera sees.
  void outline_view(const Canvas& canvas, const render::Camera& camera, glm::vec2 viewport_size) const;

 private:
  [[nodiscard]] glm::vec2 at(glm::vec2 place) const {
    return rect_.centre() + place * glm::vec2(scale_, -scale_);
  }
  void draw_area(const Canvas& canvas, const scene::GroundShape& area, Colour colour) const;
  void draw_land(const Canvas& canvas) const;
  void update_fog(const MatchState& state);
  void draw_fog(const Canvas& canvas) const;
  void draw_camp_timers(const Canvas& canvas, const MatchState& state) const;
  void draw_units(const Canvas& canvas, const MatchState& state) const;

  const sim::Rules* rules_ = nullptr;  ///< that `land_` was made from
  scene::Landscape land_;
  Rect rect_;
  Rect points_;      ///< the same, in the window
  float scale_ = 1;  ///< units for a metre
  glm::ivec2 cells_{1};
  std::vector<float> fog_;  ///< at the cells' corners, in rows from the north; 1 is unseen
  std::optional<FrameNumber> fog_frame_;
  std::optional<glm::vec2> hovered_;
};

}  // namespace forestep::ui
