#include "client/ui/hud/elements/chat_box.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "shared/core/text.hpp"

namespace forestep::ui {

std::optional<protocol::Remark> ChatBox::type(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) append(event.text.text);
  if (event.type == SDL_CONTROLLERBUTTONDOWN) draft_.reset();
  if (event.type != SDL_KEYDOWN) return std::nullopt;
  const SDL_Keycode key = event.key.keysym.sym;
  if (key == SDLK_TAB) {
    draft_->team_only = !draft_->team_only;
  } else if (key == SDLK_BACKSPACE) {
    erase_last_character(draft_->text);
  } else if (key == SDLK_v && (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
    const std::unique_ptr<char, decltype(&SDL_free)> pasted(SDL_GetClipboardText(), SDL_free);
    if (pasted) append(pasted.get());
  } else if (key == SDLK_ESCAPE) {
    draft_.reset();
  } else if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && event.key.repeat == 0) {
    std::optional<protocol::Remark> finished = std::exchange(draft_, std::nullopt);
    if (!finished->text.empty()) return finished;
  }
  return std::nullopt;
}

void ChatBox::append(std::string_view text) {
  if (is_printable(text) && draft_->text.size() + text.size() <= protocol::max_chat_bytes)
    draft_->text += text;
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
  constexpr float width = 300;
  constexpr float shown_s = 12;
  glm::vec2 corner = bottom_left;
  const auto add = [&](const std::string& words, Colour colour, bool is_entry) {
    const glm::vec2 size = canvas.measure(words, Font::small, width) + glm::vec2(14, is_entry ? 12 : 6);
    corner.y -= size.y + 2;
    const Rect plate{corner, {is_entry ? width + 14 : size.x, size.y}};
    canvas.plate(plate, is_entry ? 1 : 0.8F * colour.w);
    if (is_entry) canvas.frame(plate, palette::accent, 7);
    canvas.paragraph(corner + glm::vec2(7, is_entry ? 6 : 3), words, colour, Font::small, width);
  };
  if (draft_) {
    add("Enter: send    Tab: team or all    Esc: cancel", palette::muted, false);
    add(fmt::format("[{}] {}_", draft_->team_only ? "Team" : "All", draft_->text), palette::text, true);
  }
  for (auto entry = lines_.rbegin(); entry != lines_.rend() && corner.y > canvas.size().y / 2 - 40; ++entry) {
    const auto& [since, line] = *entry;
    const float opacity = draft_ ? 1 : std::min(1.0F, shown_s - presentation::in_seconds(state.now - since));
    if (opacity <= 0) break;
    const std::vector<view::HeroSummary>& standings = state.match().standings;
    const sim::Team team =
        index_of(line.seat) < standings.size() ? standings[index_of(line.seat)].team : sim::Team::neutral;
    add(fmt::format("{}{}: {}", line.team_only ? "" : "[All] ", line.name, line.text),
        faded(team_text_colour(team), opacity), false);
  }
}

}  // namespace forestep::ui
