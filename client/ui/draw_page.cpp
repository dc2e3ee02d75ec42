#include "client/ui/draw_page.hpp"
#include "client/platform/text_line.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace forestep::ui {
namespace {

/// What does not fit is set smaller, then cut short.
void draw_line_in(const Canvas& canvas, Rect box, std::string_view text, Font font, Colour colour,
                  Align align) {
  if (font == Font::large && canvas.measure(text, font).x > box.size.x) font = Font::bold;
  const glm::vec2 at = box.corner + box.size * glm::vec2(static_cast<float>(align), 1) / 2.0F;
  canvas.text(at, canvas.fitted(text, font, box.size.x), colour, font, align);
}

void draw_background(const Canvas& canvas, const Widget& widget, bool has_focus) {
  const bool is_button = widget.kind == WidgetKind::button;
  const float highlight = is_button ? full_highlight : faint_highlight;
  canvas.control(widget.box, {has_focus, !widget.id.empty(), widget.is_lit ? highlight : 0,
                              is_button ? widget.colour.value_or(palette::accent) : palette::accent});
}

/// Cuts its place off the left of `room`, unless there is no text to make way for.
void draw_widget_icon(const Canvas& canvas, const Widget& widget, Rect& room) {
  if (!widget.icon) return;
  const float radius = std::min(widget.box.size.y * 0.4F, 26.0F);
  widget.icon(canvas, (widget.text.empty() ? room : room.take_left(2 * radius, 7)).centre(), radius);
}

void draw_button(const Canvas& canvas, const Widget& widget) {
  Rect room = widget.box.centred({widget.box.size.x - 12, widget.font == Font::large ? 42 : 36});
  draw_widget_icon(canvas, widget, room);
  const Align align = widget.icon ? Align::left : Align::centre;
  if (!widget.detail.empty())
    draw_line_in(canvas, room.take_bottom(16, 0), widget.detail, Font::small, faded(palette::text, 0.8F),
                 align);
  const Colour plain = widget.id.empty() ? palette::muted : palette::text;
  const bool is_team_heading = !widget.is_lit && widget.detail.empty();
  draw_line_in(canvas, room, widget.text, widget.font,
               is_team_heading ? widget.colour.value_or(plain) : plain, align);
}

void draw_row(const Canvas& canvas, const Widget& widget) {
  const bool is_control = widget.box.size.y >= 40;
  Rect room = widget.box.centred({widget.box.size.x - (is_control ? 28 : 16), widget.box.size.y});
  draw_widget_icon(canvas, widget, room);
  const Font detail_font = is_control ? Font::bold : Font::small;
  const float detail_width = std::min(canvas.measure(widget.detail, detail_font).x + 1, room.size.x * 0.62F);
  draw_line_in(canvas, room.take_right(detail_width), widget.detail, detail_font,
               widget.colour.value_or(palette::text), Align::right);
  draw_line_in(canvas, room, widget.text, widget.font,
               widget.font == Font::small ? palette::muted : palette::text, Align::left);
}

void draw_option(const Canvas& canvas, const Widget& widget) {
  Rect value = widget.value_box();
  draw_line_in(canvas,
               {widget.box.corner + glm::vec2(14, 0), widget.box.size - glm::vec2(value.size.x + 14, 0)},
               widget.text, Font::bold, palette::text, Align::left);
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec2 middle = (side < 0 ? value.take_left(40, 0) : value.take_right(40, 0)).centre();
    canvas.polygon(std::array{middle + side * glm::vec2(6, 0), middle + side * glm::vec2(-4, 8),
                              middle + side * glm::vec2(-4, -8)},
                   palette::accent);
  }
  draw_line_in(canvas, value, widget.detail, Font::bold, palette::text, Align::centre);
}

void draw_field(const Canvas& canvas, const Widget& widget) {
  canvas.box(widget.box, palette::dark, sizes::control_rounding);
  canvas.frame(widget.box, faded(widget.is_lit ? palette::accent : palette::muted, 0.5F),
               sizes::control_rounding);
  const Rect room = widget.box.centred({widget.box.size.x - 24, widget.box.size.y});
  if (!widget.is_lit)
    return draw_line_in(canvas, room, widget.detail, widget.font, palette::muted, Align::left);
  // The end of the text stays in sight.
  const glm::vec2 size = canvas.measure(widget.text + widget.detail, widget.font);
  const glm::vec2 end{room.corner.x + std::min(size.x, room.size.x), room.centre().y};
  const Rect unfinished = Rect{end - glm::vec2(size.x, size.y / 2), size}.take_right(
      widget.detail.empty() ? 0 : canvas.measure(widget.detail, widget.font).x);
  canvas.clip_to(room);
  if (widget.colour)
    canvas.box({{room.corner.x, unfinished.corner.y}, {end.x - room.corner.x, size.y}}, *widget.colour);
  canvas.text({unfinished.corner.x, end.y}, widget.text, palette::text, widget.font, Align::right);
  canvas.text(end, widget.detail, palette::accent, widget.font, Align::right);
  canvas.box(Rect(unfinished).take_bottom(1.5F), palette::accent);
  canvas.end_clip();
  platform::place_input_method(
      to_glm(canvas.point({std::max(unfinished.corner.x, room.corner.x), room.corner.y})),
      glm::vec2(1, room.size.y * canvas.unit));
  if (std::fmod(ImGui::GetTime(), 1.0) < 0.6)
    canvas.box({end + glm::vec2(1, -size.y / 2), {2, size.y}}, palette::accent);
}

void draw_heading(const Canvas& canvas, const Widget& widget) {
  float height = 0;
  for (const Paragraph& part : widget.paragraphs)
    height += part.space_before + canvas.measure(part.text, part.font).y;
  Rect room = widget.box.centred({widget.box.size.x, height + 1});
  for (const Paragraph& part : widget.paragraphs) {
    room.take_top(part.space_before, 0);
    draw_line_in(canvas, room.take_top(canvas.measure(part.text, part.font).y, 0), part.text, part.font,
                 part.colour, Align::centre);
  }
}

void draw_paragraphs(const Canvas& canvas, const Widget& widget) {
  const Rect& box = widget.box;
  bool is_tight = false;
  const auto font_of = [&](const Paragraph& part) {
    return is_tight && part.font == Font::regular ? Font::small : part.font;
  };
  const auto height_of = [&](const Paragraph& part) {
    return part.space_before + canvas.measure(part.text, font_of(part), box.size.x).y;
  };
  const auto spare_height = [&] {
    float spare = box.size.y;
    for (const Paragraph& each : widget.paragraphs) spare -= height_of(each);
    return spare;
  };
  is_tight = widget.kind != WidgetKind::log && spare_height() < -2;
  auto part = widget.paragraphs.begin();
  float y = box.corner.y + (widget.kind == WidgetKind::caption ? std::max(0.0F, spare_height() / 2) : 0);
  if (widget.kind == WidgetKind::log) {
    // The last one, and as many before it as fit whole.
    for (part = widget.paragraphs.end(), y = box.end().y; part != widget.paragraphs.begin();
         y -= height_of(*--part)) {
      if (part != widget.paragraphs.end() && y - height_of(*std::prev(part)) < box.corner.y - 1) break;
    }
  }
  canvas.clip_to(box);
  for (; part != widget.paragraphs.end(); y += height_of(*part++))
    canvas.paragraph({box.corner.x, y + part->space_before}, part->text, part->colour, font_of(*part),
                     box.size.x);
  canvas.end_clip();
}

}  // namespace

void draw_page(const Canvas& canvas, const Page& page, const std::string& focus) {
  const Widget* const focused = page.focused(focus);
  for (const Widget& widget : page.widgets) {
    using enum WidgetKind;
    if (widget.kind == button || widget.kind == row || widget.kind == option || widget.kind == field)
      draw_background(canvas, widget, &widget == focused);
    switch (widget.kind) {
      case dimmer: canvas.dim(); break;
      case panel: canvas.panel(widget.box); break;
      case portrait: canvas.frame(widget.box, widget.colour.value_or(palette::muted), 0, 2); break;
      case heading: draw_heading(canvas, widget); break;
      case label: {
        const Paragraph& line = widget.paragraphs.front();
        draw_line_in(canvas, widget.box, line.text, line.font, line.colour, widget.align);
        break;
      }
      case icon:
        canvas.disc(widget.box.centre(), widget.box.size.x / 2, palette::tile);
        widget.icon(canvas, widget.box.centre(), widget.box.size.x / 2);
        break;
      case text:
      case caption:
      case log: draw_paragraphs(canvas, widget); break;
      case button: draw_button(canvas, widget); break;
      case row: draw_row(canvas, widget); break;
      case option: draw_option(canvas, widget); break;
      case field: draw_field(canvas, widget); break;
    }
  }
}

bool give_mouse_to(const Canvas& canvas, const Page& page, std::string& focus) {
  canvas.take_mouse("page", page.area);
  if (canvas.is_entered(page.area)) page.point_at(canvas.mouse(), focus);
  return canvas.is_clicked(page.area) && page.click(canvas.mouse(), focus);
}

}  // namespace forestep::ui
