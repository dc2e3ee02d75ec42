#include "client/app/menu_painter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <tuple>

namespace forestep::app {
namespace {

using menu::Box;
using menu::Ink;
using menu::Kind;
using menu::Type;
using menu::Widget;
using ui::Font;
using ui::packed;

Font font_of(Type type) {
  constexpr std::array fonts{Font::small, Font::regular, Font::bold, Font::large, Font::title, Font::logo};
  return fonts[static_cast<std::size_t>(type)];
}

ImVec4 colour_of(Ink ink) {
  namespace palette = ui::palette;
  const auto team = [](std::size_t index) {
    return ui::to_imgui(glm::vec4(glm::mix(scene::team_colours[index], glm::vec3(1), 0.15F), 1));
  };
  const std::array colours{palette::text,    palette::muted, palette::accent, palette::good,
                           palette::warning, palette::bad,   team(0),         team(1)};
  return colours[static_cast<std::size_t>(ink)];
}

ImVec4 blended(ImVec4 from, ImVec4 to, float share) {
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share), 1};
}

class MenuPainter {
 public:
  MenuPainter(const ui::Canvas& canvas, double time_s)
      : canvas_(canvas), scale_(canvas.scale), time_s_(time_s) {}

  void paint(const Widget& widget, bool has_focus) const {
    const Box& box = widget.box;
    switch (widget.kind) {
      case Kind::shade: fill(box, IM_COL32(6, 8, 14, 170), 0); break;
      case Kind::panel:
        fill(box, IM_COL32(19, 23, 32, 248), 10);
        outline(box, packed(ui::palette::muted, 0.25F), 1, 10);
        break;
      case Kind::portrait: outline(box, packed(colour_of(widget.ink)), 2, 0); break;
      case Kind::heading: heading(widget); break;
      case Kind::prose:
      case Kind::log: prose(widget); break;
      case Kind::button: button(widget, has_focus); break;
      case Kind::row: row(widget, has_focus); break;
      case Kind::option: option(widget, has_focus); break;
      case Kind::field: field(widget); break;
    }
    if (has_focus) outline(box.inset(-1), IM_COL32_WHITE, 2.5F, 7);
  }

 private:
  [[nodiscard]] ImVec2 on_screen(glm::vec2 point) const { return ui::to_imgui(glm::round(point * scale_)); }

  [[nodiscard]] glm::vec2 measure(std::string_view text, Type type, float wrap_width = 0) const {
    return canvas_.measure(text, font_of(type), wrap_width * scale_) / scale_;
  }

  void fill(Box box, ImU32 colour, float rounding = 6) const {
    canvas_.shapes.AddRectFilled(on_screen(box.corner), on_screen(box.end()), colour, rounding * scale_);
  }

  void outline(Box box, ImU32 colour, float width, float rounding) const {
    canvas_.shapes.AddRect(on_screen(box.corner), on_screen(box.end()), colour, rounding * scale_, 0,
                           width * scale_);
  }

  /// One line; `align` is 0 for left and 1 for right. What does not fit is set smaller, then cut short.
  void line(Box box, std::string text, Type type, ImU32 colour, float align) const {
    if (type == Type::large && measure(text, type).x > box.size.x) type = Type::bold;
    for (menu::Entry kept{.text = text}; measure(text, type).x > box.size.x && !kept.text.empty();) {
      kept.erase();
      text = kept.text + "…";
    }
    canvas_.text((box.corner + (box.size - measure(text, type)) * glm::vec2(align, 0.5F)) * scale_, text,
                 colour, font_of(type));
  }

  void face(const Widget& widget, bool has_focus) const {
    const ImVec4 tint =
        widget.ink == Ink::plain || widget.kind != Kind::button ? ui::palette::accent : colour_of(widget.ink);
    ImVec4 colour = blended(ui::palette::panel, ui::palette::muted, widget.id.empty() ? 0.08F : 0.2F);
    if (widget.is_lit) colour = blended(colour, tint, widget.kind == Kind::button ? 0.62F : 0.2F);
    if (has_focus) colour = blended(colour, tint, widget.is_lit ? 0.4F : 0.25F);
    fill(widget.box, packed(colour));
  }

  void button(const Widget& widget, bool has_focus) const {
    face(widget, has_focus);
    Box room = widget.box.centred({widget.box.size.x - 12, widget.type == Type::large ? 42 : 36});
    if (!widget.detail.empty())
      line(room.take_bottom(16, 0), widget.detail, Type::small, packed(ui::palette::text, 0.75F), 0.5F);
    const bool is_team_heading = widget.ink != Ink::plain && !widget.is_lit && widget.detail.empty();
    line(room, widget.text, widget.type, packed(colour_of(is_team_heading ? widget.ink : Ink::plain)), 0.5F);
  }

  void row(const Widget& widget, bool has_focus) const {
    face(widget, has_focus);
    const bool is_control = widget.box.size.y >= 40;
    Box room = widget.box.centred({widget.box.size.x - (is_control ? 28 : 16), widget.box.size.y});
    const Type detail_type = is_control ? Type::bold : Type::small;
    const float detail_width = std::min(measure(widget.detail, detail_type).x + 1, room.size.x * 0.62F);
    line(room.take_right(detail_width), widget.detail, detail_type, packed(colour_of(widget.ink)), 1);
    line(room, widget.text, widget.type,
         packed(widget.type == Type::small ? ui::palette::muted : ui::palette::text), 0);
  }

  void option(const Widget& widget, bool has_focus) const {
    face(widget, has_focus);
    Box value = widget.value_box();
    line({widget.box.corner + glm::vec2(14, 0), widget.box.size - glm::vec2(value.size.x + 14, 0)},
         widget.text, Type::bold, packed(ui::palette::text), 0);
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 middle = (side < 0 ? value.take_left(40, 0) : value.take_right(40, 0)).centre();
      canvas_.shapes.AddTriangleFilled(
          on_screen(middle + side * glm::vec2(6, 0)), on_screen(middle + side * glm::vec2(-4, 8)),
          on_screen(middle + side * glm::vec2(-4, -8)), packed(ui::palette::accent));
    }
    line(value, widget.detail, Type::bold, packed(ui::palette::text), 0.5F);
  }

  void field(const Widget& widget) const {
    fill(widget.box, IM_COL32(8, 10, 16, 255));
    outline(widget.box, packed(widget.is_lit ? ui::palette::accent : ui::palette::muted, 0.5F), 1, 6);
    const Box room = widget.box.centred({widget.box.size.x - 24, widget.box.size.y});
    if (!widget.is_lit) return line(room, widget.detail, widget.type, packed(ui::palette::muted), 0);
    // The end of the text stays in sight.
    const glm::vec2 size = measure(widget.text, widget.type);
    const glm::vec2 corner =
        room.corner + glm::vec2(std::min(0.0F, room.size.x - size.x), (room.size.y - size.y) / 2);
    canvas_.shapes.PushClipRect(on_screen(room.corner), on_screen(room.end()), true);
    canvas_.text(corner * scale_, widget.text, packed(ui::palette::text), font_of(widget.type));
    canvas_.shapes.PopClipRect();
    if (std::fmod(time_s_, 1.0) < 0.6)
      fill({corner + glm::vec2(size.x + 1, 0), {2, size.y}}, packed(ui::palette::accent), 0);
  }

  void heading(const Widget& widget) const {
    float height = 0;
    for (const menu::Paragraph& part : widget.paragraphs)
      height += part.space_before + measure(part.text, part.type).y;
    Box room = widget.box.centred({widget.box.size.x, height + 1});
    const bool is_over_scenery = widget.paragraphs.front().type == Type::logo;
    for (const menu::Paragraph& part : widget.paragraphs) {
      room.take_top(part.space_before, 0);
      const Box strip = room.take_top(measure(part.text, part.type).y, 0);
      const float drop = part.type == Type::logo ? 4 : 2;
      if (is_over_scenery)
        line({strip.corner + glm::vec2(0, drop), strip.size}, part.text, part.type, IM_COL32(0, 0, 0, 190),
             0.5F);
      line(strip, part.text, part.type, packed(colour_of(part.ink)), 0.5F);
    }
  }

  void prose(const Widget& widget) const {
    const Box& box = widget.box;
    const auto height_of = [&](const menu::Paragraph& part) {
      return measure(part.text, part.type, box.size.x).y;
    };
    const auto write = [&](const menu::Paragraph& part, float y) {
      canvas_.text(glm::vec2(box.corner.x, y) * scale_, part.text, packed(colour_of(part.ink)),
                   font_of(part.type), box.size.x * scale_);
    };
    canvas_.shapes.PushClipRect(on_screen(box.corner), on_screen(box.end()), true);
    float y = widget.kind == Kind::log ? box.end().y : box.corner.y;
    if (widget.kind == Kind::log) {
      for (auto part = widget.paragraphs.rbegin(); part != widget.paragraphs.rend(); ++part) {
        y -= height_of(*part) + part->space_before;
        if (y < box.corner.y - 1 && part != widget.paragraphs.rbegin()) break;
        write(*part, y);
      }
    } else {
      for (const menu::Paragraph& part : widget.paragraphs) {
        write(part, y += part.space_before);
        y += height_of(part);
      }
    }
    canvas_.shapes.PopClipRect();
  }

  const ui::Canvas& canvas_;
  float scale_;
  double time_s_;
};

/// Darkens the scenery behind the title's words.
void paint_title_veil(const ui::Canvas& canvas) {
  const glm::vec2 end = canvas.area.end();
  const bool is_wide = end.x / canvas.scale >= 1000;
  const ImU32 left = IM_COL32(6, 10, 20, is_wide ? 225 : 130);
  const ImU32 right = is_wide ? IM_COL32(6, 10, 20, 0) : left;
  canvas.shapes.AddRectFilledMultiColor({0, 0}, {is_wide ? end.x * 0.7F : end.x, end.y}, left, right, right,
                                        left);
}

/// Darkens all the scenery but a portrait.
void paint_page_veil(const ui::Canvas& canvas, const menu::Page& page) {
  const auto portrait = std::ranges::find(page.widgets, Kind::portrait, &Widget::kind);
  const Box hole = portrait != page.widgets.end() ? portrait->box : Box{};
  const glm::vec2 from = glm::round(hole.corner * canvas.scale);
  const glm::vec2 to = glm::round(hole.end() * canvas.scale);
  const glm::vec2 end = canvas.area.end();
  const ImU32 veil = IM_COL32(6, 10, 20, portrait != page.widgets.end() ? 190 : 110);
  canvas.shapes.AddRectFilled({0, 0}, {end.x, from.y}, veil);
  canvas.shapes.AddRectFilled({0, from.y}, {from.x, to.y}, veil);
  canvas.shapes.AddRectFilled({to.x, from.y}, {end.x, to.y}, veil);
  canvas.shapes.AddRectFilled({0, to.y}, {end.x, end.y}, veil);
}

std::vector<ui::Chip> menu_hints(const menu::Menu& menu) {
  const menu::State& state = menu.state;
  const bool on_pad = state.device == menu::Device::pad;
  if (state.rebinding) return {};
  if (state.entry && !state.message) {
    if (on_pad) return {{"A", "Type"}, {"X", "Erase"}, {"Start", "Done"}, {"B", "Cancel"}};
    return {{"Enter", "Done"}, {"Esc", "Cancel"}};
  }
  std::vector<ui::Chip> hints{{on_pad ? "D-pad" : "Arrows", "Move"}, {on_pad ? "A" : "Enter", "Choose"}};
  if (on_pad && menu.page().find("Ready") != nullptr) hints.push_back({"Start", "Ready"});
  if (menu.page().back) hints.push_back({on_pad ? "B" : "Esc", "Back"});
  return hints;
}

}  // namespace

void paint_menu(const ui::Canvas& canvas, const menu::Menu& menu, double time_s) {
  menu.state.screen == menu::Screen::title ? paint_title_veil(canvas) : paint_page_veil(canvas, menu.page());
  const MenuPainter painter(canvas, time_s);
  const Widget* focused = menu.page().find(menu.state.focus);
  for (const Widget& widget : menu.page().widgets) painter.paint(widget, &widget == focused);
  const std::vector<ui::Chip> hints = menu_hints(menu);
  if (!hints.empty()) std::ignore = canvas.chips_at_bottom(hints);
}

}  // namespace forestep::app
