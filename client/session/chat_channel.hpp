#pragma once

#include <deque>
#include <set>

#include "shared/protocol/messages.hpp"

namespace forestep::session {

/// A client's end of the chat. Each line arrives once and in order, however its datagrams fare.
class ChatChannel {
 public:
  static constexpr std::size_t max_unsent = 8;
  static constexpr std::size_t max_log_lines = 100;
  static constexpr Duration repeat_interval = std::chrono::milliseconds{100};

  /// False if the text is not fit to send, or too many remarks are waiting.
  bool say(protocol::Remark remark);

  /// False, taking nothing, if any line is malformed.
  bool take(const protocol::Chat& chat, const std::set<std::string>& muted = {});

  /// The message that is due now, if any.
  std::optional<protocol::Talk> poll(Time now);

  [[nodiscard]] const std::deque<protocol::ChatLine>& log() const { return log_; }

  [[nodiscard]] protocol::ChatProgress progress() const { return {accepted_through_, heard_through_}; }

  /// With the lines that the log has dropped.
  [[nodiscard]] std::size_t lines_logged() const { return lines_logged_; }

 private:
  std::deque<protocol::Remark> unsent_;
  std::deque<protocol::ChatLine> log_;
  std::size_t lines_logged_ = 0;
  std::uint32_t accepted_through_ = 0;
  std::uint32_t heard_through_ = 0;
  bool owes_answer_ = false;
  Time next_repeat_ = Time::min();
};

}  // namespace forestep::session
