#pragma once

// A screen of the menu as plain data: boxes with words in them, and what happens when one is chosen. It is
// built afresh for every picture. Sizes are in points before the interface's scale.

#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "client/scene/scene.hpp"

namespace forestep::menu {

/// Every page fits this.
inline constexpr glm::vec2 least_page_size{640, 700};

struct Box {
  glm::vec2 corner{0};
  glm::vec2 size{0};

  [[nodiscard]] glm::vec2 end() const { return corner + size; }
  [[nodiscard]] glm::vec2 centre() const { return corner + size / 2.0F; }
  [[nodiscard]] bool contains(glm::vec2 point) const;
  [[nodiscard]] Box inset(float margin) const { return {corner + margin, size - 2 * margin}; }

  /// Of at most this size, in the middle.
  [[nodiscard]] Box centred(glm::vec2 wanted) const;

  /// One of `count` equal columns.
  [[nodiscard]] Box column(std::size_t index, std::size_t count, float gap = 8) const;

  // Each cuts a strip and a gap off this box, and returns the strip.
  Box take_top(float height, float gap = 8);
  Box take_bottom(float height, float gap = 8);
  Box take_left(float width, float gap = 8);
  Box take_right(float width, float gap = 8);
};

enum class Type { small, regular, bold, large, title, logo };
enum class Ink { plain, muted, accent, good, warning, bad, first_team, second_team };

constexpr Ink ink_of_team(std::size_t team) {
  return team == 0 ? Ink::first_team : Ink::second_team;
}

struct Paragraph {
  std::string text;
  Type type = Type::regular;
  Ink ink = Ink::plain;
  float space_before = 0;
};

enum class Kind {
  shade,     ///< dims all that is before it
  panel,     ///< a plate behind other widgets
  heading,   ///< centred paragraphs, one line each
  prose,     ///< wrapped paragraphs from the top
  log,       ///< wrapped paragraphs that end at the bottom
  button,    ///< `text`, with `detail` beneath
  row,       ///< `text` at the left and `detail` at the right
  option,    ///< `text`, and `detail` between two arrows
  field,     ///< `text` that is being typed, or else `detail` as a prompt
  portrait,  ///< a hero in 3D; nothing may lie behind it
};

struct Widget {
  Kind kind = Kind::button;
  Box box;
  std::string id;  ///< keeps the focus from picture to picture; empty for what cannot be chosen
  std::string text;
  std::string detail;
  Type type = Type::bold;
  Ink ink = Ink::plain;  ///< of a button's face, or of a row's detail
  bool is_lit = false;   ///< the present choice, or the page's main action
  std::vector<Paragraph> paragraphs;
  scene::Model model{};
  std::function<void()> accept;
  std::function<void(int step)> adjust;  ///< by left and right

  /// Of an option: the part with the arrows.
  [[nodiscard]] Box value_box() const;
};

struct Page {
  std::string name;  ///< each page remembers its own focus
  Box area;          ///< the whole window
  std::vector<Widget> widgets;
  std::string first_focus;
  std::function<void()> back;

  void add(Widget widget) { widgets.push_back(std::move(widget)); }
  void write(Kind kind, Box box, std::vector<Paragraph> paragraphs);
  Widget& button(Box box, const std::string& text, std::function<void()> accept);
  void option(Box box, const std::string& text, std::string value, std::function<void(int)> adjust);

  /// A centred panel with a title. Returns the room that is left in it.
  Box panel(const std::string& title, glm::vec2 size);

  /// Dims the page and takes its controls away, for a dialog to go on top.
  void cover(std::string dialog_name);

  [[nodiscard]] const Widget* find(const std::string& id) const;
  [[nodiscard]] const Widget* at(glm::vec2 point) const;

  /// The nearest control in this direction (y is down). Up and down wrap round.
  [[nodiscard]] const Widget* neighbour(const Widget& from, glm::ivec2 direction) const;
};

/// Steps through `count` choices, round and round.
std::size_t cycled(std::size_t index, int step, std::size_t count);

}  // namespace forestep::menu
