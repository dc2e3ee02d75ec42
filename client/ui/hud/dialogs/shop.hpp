#pragma once

#include "client/platform/devices.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// A grid of what is for sale, over a row of what the hero carries.
class Shop {
 public:
  static constexpr int columns = 5;
  static constexpr int visible_rows = 3;

  /// Puts the cursor on the suggested item.
  void open(const MatchState& state);

  /// Moves the cursor. Accepting gives the order to buy or sell what it is on, if the hero can.
  std::optional<protocol::Order> step(const MatchState& state, platform::MenuKey step);

  /// Returns the step that a click stands for.
  std::optional<platform::MenuKey> draw(const Canvas& canvas, const MatchState& state, bool uses_pad);

 private:
  [[nodiscard]] std::optional<protocol::Order> deal(const MatchState& state) const;
  bool draw_items(const Canvas& canvas, const MatchState& state, glm::vec2 corner);
  void draw_bag_and_build(const Canvas& canvas, const MatchState& state, glm::vec2 corner);
  [[nodiscard]] bool draw_details(const Canvas& canvas, const MatchState& state, glm::vec2 corner) const;

  int selected_ = 0;
  std::optional<int> bag_place_;  ///< while the cursor is in the bag
  int first_row_ = 0;
};

}  // namespace forestep::ui
