#pragma once

#include <optional>
#include <vector>

#include "client/platform/devices.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/hud/key_labels.hpp"
#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// The hero's builds, a grid of what is for sale, and the bag, beside the details of what the cursor is on.
/// A click only moves the cursor: the one button under the details makes the deal.
class Shop {
 public:
  static constexpr int columns = 7;
  static constexpr int visible_rows = 5;

  /// Puts the cursor on the suggested item.
  void open(const MatchState& state);

  /// Moves the cursor. Accepting gives the order for what it is on, and erasing that to undo, if the hero
  /// can.
  std::optional<protocol::Order> step(const MatchState& state, platform::MenuKey step);

  /// Returns the step that a click stands for.
  std::optional<platform::MenuKey> draw(const Canvas& canvas, const MatchState& state,
                                        const KeyLabels& key_labels);
  /// It leaves the hero in view: beside it, or in a narrow view below it.
  static Rect place_on(const Canvas& canvas);

  /// Of the build that the player has chosen.
  [[nodiscard]] std::optional<std::uint8_t> suggested_item(const MatchState& state) const;

 private:
  enum class Shelf { builds, build, stock, bag, undo };
  struct Cell {
    Shelf shelf = Shelf::stock;
    int index = 0;
    bool operator==(const Cell&) const = default;
  };

  [[nodiscard]] std::size_t build_of(const MatchState& state) const;
  [[nodiscard]] std::vector<std::vector<Cell>> rows_of(const MatchState& state) const;
  [[nodiscard]] std::optional<std::uint8_t> item_in(const MatchState& state, Cell cell) const;
  [[nodiscard]] std::optional<protocol::Order> deal(const MatchState& state, Cell cell) const;
  [[nodiscard]] Rect place_of(const MatchState& state, Cell cell) const;
  void scroll(const Canvas& canvas, const MatchState& state, glm::vec2 corner);
  void draw_item_cell(const Canvas& canvas, const MatchState& state, Cell cell, Rect tile) const;
  void draw_details(const Canvas& canvas, const MatchState& state, Rect room);
  void draw_relatives(const Canvas& canvas, const MatchState& state, Rect& room, std::string_view heading,
                      const std::vector<std::uint8_t>& items);
  [[nodiscard]] std::string deal_text(const MatchState& state) const;

  Cell cursor_;
  std::optional<std::size_t> build_;
  int first_row_ = 0;
  std::optional<Cell> scrolled_to_;
  /// The shop may open under a pointer that is busy attacking. Its clicks count once it has moved.
  std::optional<glm::vec2> opened_under_;
  bool mouse_has_moved_ = false;
};

}  // namespace forestep::ui
