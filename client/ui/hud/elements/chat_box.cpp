#include "client/ui/hud/elements/chat_box.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace forestep::ui {

void ChatBox::begin_typing(const MatchState& state) {
  draft_ = platform::TextLine{.max_bytes = protocol::max_chat_bytes};
  team_only_ = has_team_ = has_team_chat(state);
}

std::optional<protocol::Remark> ChatBox::type(const SDL_Event& event) {
  if (draft_->handle(event)) return std::nullopt;
  if (event.type == SDL_CONTROLLERBUTTONDOWN) draft_.reset();
  if (event.type != SDL_KEYDOWN) return std::nullopt;
  const SDL_Keycode key = event.key.keysym.sym;
  if (key == SDLK_TAB && (event.key.keysym.mod & KMOD_ALT) == 0) {
    team_only_ = has_team_ && !team_only_;
  } else if (key == SDLK_ESCAPE) {
    draft_.reset();
  } else if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && event.key.repeat == 0) {
    const std::string text = std::exchange(draft_, std::nullopt)->text;
    if (!text.empty()) return protocol::Remark{text, team_only_};
  }
  return std::nullopt;
}

void ChatBox::follow(const std::deque<protocol::ChatLine>& log, std::size_t lines_ever, Time now) {
  // What was said in the lobby stays there.
  const std::size_t fresh =
      std::min(lines_ever - std::min(lines_seen_.value_or(lines_ever), lines_ever), log.size());
  lines_seen_ = lines_ever;
  for (std::size_t index = log.size() - fresh; index < log.size(); ++index)
    lines_.emplace_back(now, log[index]);
  while (lines_.size() > max_lines) lines_.pop_front();
}

void ChatBox::draw(const Canvas& canvas, const MatchState& state, glm::vec2 bottom_left) const {
  const float top = canvas.size().y / 2 - 70;
  Rect room{{bottom_left.x, top}, {314, bottom_left.y - top}};
  if (draft_) {
    const Rect keys = room.take_bottom(22, 2);
    canvas.plate(keys, 0.8F);
    canvas.text(keys.corner + glm::vec2(7, 11),
                has_team_ ? "Enter: send    Tab: team or all    Esc: cancel" : "Enter: send    Esc: cancel",
                palette::muted);
    draw_draft(canvas, room);
  }
  draw_lines(canvas, state, room, !draft_);
}

bool ChatBox::draw_within(const Canvas& canvas, const MatchState& state, Rect room) const {
  const bool is_clicked = canvas.is_clicked(room);
  canvas.clip_to(room);
  if (draft_) draw_draft(canvas, room);
  if (!draft_ && lines_.empty())
    canvas.text(room.centre(), "Chat goes to all, also in the lobby", palette::muted, Font::small,
                Align::centre);
  draw_lines(canvas, state, room, false);
  canvas.end_clip();
  return is_clicked && !draft_;
}

void ChatBox::draw_draft(const Canvas& canvas, Rect& room) const {
  const Rect field = room.take_bottom(26, 2);
  canvas.box(field, palette::dark, 7);
  canvas.frame(field, palette::accent, 7);
  Rect line = field.inset(4);
  line.take_left(
      canvas.text({line.corner.x + 3, line.centre().y}, team_only_ ? "[Team]" : "[All]", palette::accent));

  // The end of a long line stays in sight.
  const float width = canvas.measure(draft_->text + draft_->unfinished, Font::small).x;
  glm::vec2 at{std::min(line.corner.x, line.end().x - 3 - width), line.centre().y};
  canvas.clip_to(line);
  if (draft_->is_selected)
    canvas.box({{at.x, line.corner.y}, {width, line.size.y}}, faded(palette::accent, 0.4F));
  at.x += canvas.text(at, draft_->text, palette::text);
  platform::place_input_method(to_glm(canvas.point({at.x, field.corner.y})),
                               glm::vec2(1, field.size.y) * canvas.unit);
  const float unfinished = canvas.text(at, draft_->unfinished, palette::gold);
  canvas.box({at + glm::vec2(0, 8), {unfinished, 1}}, palette::gold);
  canvas.box({at + glm::vec2(unfinished + 1, -8), {1.5F, 16}}, palette::accent);
  canvas.end_clip();
}

void ChatBox::draw_lines(const Canvas& canvas, const MatchState& state, Rect room, bool fades) const {
  constexpr float shown_s = 12;
  const float width = room.size.x - 14;
  for (auto entry = lines_.rbegin(); entry != lines_.rend(); ++entry) {
    const auto& [since, line] = *entry;
    const float opacity = fades ? std::min(1.0F, shown_s - presentation::in_seconds(state.now - since)) : 1;
    const bool is_marked = !line.team_only && has_team_chat(state);
    const std::string words = fmt::format("{}{}: {}", is_marked ? "[All] " : "", line.name, line.text);
    const glm::vec2 size = canvas.measure(words, Font::small, width) + glm::vec2(14, 4);
    if (opacity <= 0 || (size.y > room.size.y && entry != lines_.rbegin())) break;
    const std::vector<view::HeroSummary>& standings = state.match().standings;
    // The seats of those who wait for a rematch are no longer this match's.
    const auto seat =
        static_cast<std::size_t>(std::ranges::find(state.names, line.name) - state.names.begin());
    const sim::Team team =
        seat < std::min(state.names.size(), standings.size()) ? standings[seat].team : sim::Team::neutral;
    const glm::vec2 corner = room.take_bottom(size.y, 1).corner;
    canvas.plate({corner, size}, 0.8F * opacity);
    canvas.paragraph(corner + glm::vec2(7, 2), words, faded(team_text_colour(team), opacity), Font::small,
                     width);
  }
}

}  // namespace forestep::ui
