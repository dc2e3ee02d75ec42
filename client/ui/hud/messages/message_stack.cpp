#include "client/ui/hud/messages/message_stack.hpp"

#include <cmath>
#include <string>

#include "client/ui/hud/messages/warnings.hpp"

namespace forestep::ui {

namespace {

void draw_outage(const Canvas& canvas, const Outage& outage) {
  const glm::vec2 at{std::round(canvas.size().x / 2), std::round(canvas.size().y * 0.36F)};
  const Rect plate{at - glm::vec2(200, 46), {400, 92}};
  canvas.plate(plate);
  canvas.frame(plate, palette::warning, 7, 2);
  canvas.text(at - glm::vec2(0, 24), outage.heading, palette::warning, Font::title, Align::centre);
  canvas.text(at + glm::vec2(0, 5), outage.meanwhile, palette::text, Font::regular, Align::centre);
  canvas.text(at + glm::vec2(0, 28), outage.cause, palette::muted, Font::small, Align::centre);
}

}  // namespace

float draw_message(const Canvas& canvas, float bottom, const HudMessage& message) {
  if (message.text.empty() || message.colour.w <= 0) return bottom;
  const float wrap_width = canvas.size().x - 40;
  const glm::vec2 size = canvas.measure(message.text, Font::regular, wrap_width) + glm::vec2(20, 8);
  const glm::vec2 corner{(canvas.size().x - size.x) / 2, bottom - size.y};
  canvas.plate({corner, size}, message.colour.w);
  canvas.paragraph(corner + glm::vec2(10, 4), message.text, message.colour, Font::regular, wrap_width);
  return corner.y - 4;
}

void draw_message_stack(const Canvas& canvas, float bottom, const HudState& state, const Toast& toast,
                        std::span<const HudMessage> own) {
  bottom = draw_message(canvas, bottom, {std::string(state.caption), palette::accent});
  for (const std::string& warning : warnings_about(state.picture, state.names))
    bottom = draw_message(canvas, bottom, {warning, palette::warning});
  for (const HudMessage& message : own) bottom = draw_message(canvas, bottom, message);
  draw_message(canvas, bottom, {toast.text(), faded(palette::text, toast.opacity(state.now))});
  // A narrow view of the study is too small for it at full size.
  if (const std::optional<Outage> outage = outage_in(state.picture))
    draw_outage(Canvas(canvas.gui, canvas.area, least_hud_size), *outage);
}

}  // namespace forestep::ui
