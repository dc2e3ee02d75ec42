#pragma once

#include <SDL.h>

#include <deque>

#include "client/platform/text_line.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"
#include "shared/protocol/lobby.hpp"

namespace forestep::ui {

/// Whether there is a team to talk to apart from the others.
inline bool has_team_chat(const MatchState& state) {
  return state.rules.team_size > 1 && !state.match().winner;
}

/// The latest lines of the chat, and the one being typed.
class ChatBox {
 public:
  static constexpr std::size_t max_lines = 6;

  void begin_typing(const MatchState& state);
  [[nodiscard]] bool is_typing() const { return draft_.has_value(); }

  /// While typing. Returns the line that Enter has finished.
  std::optional<protocol::Remark> type(const SDL_Event& event);

  /// `lines_ever` counts those that the log has dropped too.
  void follow(const std::deque<protocol::ChatLine>& log, std::size_t lines_ever, Time now);

  void draw(const Canvas& canvas, const MatchState& state, glm::vec2 bottom_left) const;
  /// For the result: all that fits in the room, however old. Returns true if the room is clicked.
  [[nodiscard]] bool draw_within(const Canvas& canvas, const MatchState& state, Rect room) const;

 private:
  /// Each of these ends at the bottom of the room, and takes its part of it.
  void draw_draft(const Canvas& canvas, Rect& room) const;
  void draw_lines(const Canvas& canvas, const MatchState& state, Rect room, bool fades) const;

  std::optional<platform::TextLine> draft_;
  bool has_team_ = false;
  bool team_only_ = false;
  std::deque<std::pair<Time, protocol::ChatLine>> lines_;
  std::optional<std::size_t> lines_seen_;
};

}  // namespace forestep::ui
