#pragma once

#include <SDL.h>

#include <deque>

#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"
#include "shared/protocol/lobby.hpp"

namespace forestep::ui {

/// The latest lines of the chat, and the one being typed.
class ChatBox {
 public:
  static constexpr std::size_t max_lines = 6;

  void begin_typing() { draft_ = protocol::Remark{"", true}; }
  [[nodiscard]] bool is_typing() const { return draft_.has_value(); }

  /// While typing. Returns the line that Enter has finished.
  std::optional<protocol::Remark> type(const SDL_Event& event);

  /// `lines_ever` counts those that the log has dropped too.
  void follow(const std::deque<protocol::ChatLine>& log, std::size_t lines_ever, Time now);

  void draw(const Canvas& canvas, const MatchState& state, glm::vec2 bottom_left) const;

 private:
  void append(std::string_view text);

  std::optional<protocol::Remark> draft_;
  std::deque<std::pair<Time, protocol::ChatLine>> lines_;
  std::optional<std::size_t> lines_seen_;
};

}  // namespace forestep::ui
