#include "client/ui/list_panel.hpp"

namespace forestep::ui {

ButtonRun draw_list_frame(const Pen& pen, std::string_view title, std::string_view note, std::size_t count) {
  constexpr float pitch = 46;
  const Rect panel = pen.centred({350, 88 + pitch * static_cast<float>(count)});
  pen.panel("list", panel);
  pen.text(panel.corner + glm::vec2(175, 28), title, palette::text, Font::title, Align::centre);
  pen.text(panel.corner + glm::vec2(175, 55), pen.fitted(note, Font::small, 334), palette::muted, Font::small,
           Align::centre);
  return {{panel.corner + glm::vec2(20, 76), {310, pitch - 6}}, {0, pitch}};
}

ButtonRun side_by_side(Rect room, std::size_t count) {
  constexpr float gap = 12;
  const float pitch = (room.size.x + gap) / static_cast<float>(count);
  return {{room.corner, {pitch - gap, room.size.y}}, {pitch, 0}};
}

bool draw_buttons(const Pen& pen, ButtonRun run, std::span<const ButtonFace> faces, int& focus) {
  bool is_clicked = false;
  Rect button = run.first;
  for (int index = 0; index < std::ssize(faces); ++index, button.corner += run.pitch) {
    if (pen.is_entered(button) || pen.is_clicked(button)) focus = index;
    is_clicked =
        pen.button(button, faces[index].words, index == focus, faces[index].is_enabled) || is_clicked;
  }
  return is_clicked;
}

int stepped_focus(int focus, platform::Step step, std::size_t count) {
  const auto last = static_cast<int>(count) - 1;
  return (focus + (step == platform::Step::down || step == platform::Step::right ? 1 : last)) % (last + 1);
}

}  // namespace forestep::ui
