#pragma once

#include "client/ui/canvas.hpp"
#include "client/ui/debug/markers.hpp"
#include "client/ui/debug/panel.hpp"

namespace forestep::debug {

enum class OverlayLevel { off, markers, side_bar };

/// The markers in the world, their legend, and the side bar with its panels.
class Overlays {
 public:
  explicit Overlays(OverlayLevel level) : level_(level) {}

  /// Obeys the keys and lets the panels choose what is shown.
  void update(PanelContext& context);

  /// The scene of `context.shown`, with all that the overlays add.
  scene::Scene scene(const PanelContext& context);

  /// The part of the window that the side bar leaves to the 3D view.
  [[nodiscard]] ui::Rect view_area(glm::vec2 window_size, float scale) const;

  /// The legend goes at `legend_top` on the canvas, and the side bar beside the canvas.
  void draw(PanelContext& context, const ui::Canvas& canvas, float legend_top);

  [[nodiscard]] OverlayLevel level() const { return level_; }
  [[nodiscard]] std::string_view open_panel() const { return panels_[open_].name; }

 private:
  [[nodiscard]] bool is_open(std::size_t index) const {
    return level_ == OverlayLevel::side_bar && index == open_;
  }
  void turn_page(std::size_t forward_by);
  void open_requested(PanelContext& context);
  void draw_side_bar(PanelContext& context, ui::Rect area);

  OverlayLevel level_;
  std::vector<PanelEntry> panels_ = make_panels();
  std::size_t open_ = 0;
  std::vector<LegendRow> shot_legend_;  ///< of the newest shot in the last scene
};

}  // namespace forestep::debug
