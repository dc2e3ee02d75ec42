#pragma once

// Every menu, in a match or outside one, is a page: plain data that is built afresh for each picture, and
// that keys, a pad and the mouse can work without a window. Sizes are in a canvas's units.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/platform/devices.hpp"
#include "client/scene/scene.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/rect.hpp"
#include "client/ui/theme.hpp"

namespace forestep::ui {

struct Paragraph {
  std::string text;
  Font font = Font::regular;
  Colour colour = palette::text;
  float space_before = 0;
};

enum class WidgetKind {
  dimmer,   ///< dims all that is before it
  panel,    ///< a plate behind other widgets
  heading,  ///< centred paragraphs, one line each
  label,    ///< one paragraph on one line, placed by `align`
  text,     ///< wrapped paragraphs from the top, set smaller if they would not fit
  caption,  ///< likewise, but in the middle of the height
  log,      ///< wrapped paragraphs that end at the bottom
  button,   ///< `text`, with `detail` beneath
  row,      ///< `text` at the left and `detail` at the right
  option,   ///< `text`, and `detail` between two arrows
  field,  ///< if lit, `text` that is being typed and then the unfinished `detail`; else `detail` as a prompt
  icon,
  portrait,  ///< a hero in 3D; nothing may lie behind it
};

using DrawIcon = std::function<void(const Canvas& canvas, glm::vec2 centre, float radius)>;

struct Widget {
  WidgetKind kind = WidgetKind::button;
  Rect box;
  std::string id;  ///< keeps the focus from picture to picture; empty for what cannot be chosen
  std::string text;
  std::string detail;
  Font font = Font::bold;
  std::optional<Colour> colour;  ///< of a button's face, a row's detail or a field's selected text
  bool is_lit = false;           ///< the present choice, or the page's main action
  std::vector<Paragraph> paragraphs;
  Align align = Align::left;
  DrawIcon icon;                         ///< also at the left of a button or a row
  const sim::UnitRules* hero = nullptr;  ///< of a portrait
  std::function<void()> accept;
  std::function<void(int step)> adjust;  ///< by left and right

  /// Of an option: the part with the arrows.
  [[nodiscard]] Rect value_box() const;
};

struct MenuEntry {
  std::string text;
  std::function<void()> accept;
  bool is_enabled = true;
};

struct Page {
  std::string name;  ///< each page remembers its own focus
  Rect area;         ///< the whole window
  std::vector<Widget> widgets;
  std::string first_focus;
  std::function<void()> back;

  void add(Widget widget) { widgets.push_back(std::move(widget)); }
  void write(WidgetKind kind, Rect box, std::vector<Paragraph> paragraphs);
  void label(Rect box, Paragraph line, Align align = Align::left);
  Widget& button(Rect box, const std::string& text, std::function<void()> accept);
  Widget& row(Rect box, std::string id, std::string text, std::string detail, std::function<void()> accept);
  void option(Rect box, const std::string& text, std::string value, std::function<void(int)> adjust);

  /// A centred panel with a title. Returns the room that is left in it.
  Rect panel(const std::string& title, glm::vec2 size);

  /// A centred panel with a column of buttons.
  void button_list(const std::string& title, const std::string& note, std::vector<MenuEntry> entries);
  void button_row(Rect box, std::vector<MenuEntry> entries);

  /// Dims the page and takes its controls away, for a dialog to go on top.
  void cover(std::string dialog_name);

  [[nodiscard]] const Widget* find(const std::string& id) const;
  [[nodiscard]] const Widget* at(glm::vec2 point) const;

  /// The control with this id, else the first one to have the focus; null if there is none.
  [[nodiscard]] const Widget* focused(const std::string& focus) const;

  // These move `focus`, which is a control's id, and call what is chosen.
  void press(platform::MenuKey key, std::string& focus) const;
  void point_at(glm::vec2 point, std::string& focus) const;
  bool click(glm::vec2 point, std::string& focus) const;  ///< false if it hits no control

  /// The nearest control in this direction (y is down). Up and down wrap round.
  [[nodiscard]] const Widget* neighbour(const Widget& from, glm::ivec2 direction) const;
};

/// Steps through `count` choices, round and round.
std::size_t cycled(std::size_t index, int step, std::size_t count);

}  // namespace forestep::ui
