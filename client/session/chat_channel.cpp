#include "client/session/chat_channel.hpp"

#include <algorithm>
#include <utility>

namespace forestep::session {

bool ChatChannel::say(protocol::Remark remark) {
  if (!protocol::is_valid_chat(remark.text) || unsent_.size() >= max_unsent) return false;
  unsent_.push_back(std::move(remark));
  return true;
}

bool ChatChannel::take(const protocol::Chat& chat, const std::set<std::string>& muted) {
  const auto is_fit = [](const protocol::ChatLine& line) {
    return index_of(line.seat) < max_seats && protocol::is_valid_name(line.name) &&
           protocol::is_valid_chat(line.text);
  };
  if (!std::ranges::all_of(chat.lines, is_fit)) return false;
  for (; accepted_through_ < chat.accepted_through && !unsent_.empty(); ++accepted_through_) {
    unsent_.pop_front();
    next_repeat_ = Time::min();
  }
  // A message starts at the oldest line that the relay still has, so a gap before it will never be filled.
  std::uint32_t number = chat.first_line;
  for (const protocol::ChatLine& line : chat.lines) {
    if (number > heard_through_ && !muted.contains(line.name)) {
      log_.push_back(line);
      ++lines_logged_;
    }
    heard_through_ = std::max(heard_through_, number++);
    owes_answer_ = true;
  }
  while (log_.size() > max_log_lines) log_.pop_front();
  return true;
}

std::optional<protocol::Talk> ChatChannel::poll(Time now) {
  const bool remark_is_due = !unsent_.empty() && now >= next_repeat_;
  if (!std::exchange(owes_answer_, false) && !remark_is_due) return std::nullopt;
  if (!remark_is_due) return protocol::Talk{heard_through_};
  next_repeat_ = now + repeat_interval;
  return protocol::Talk{heard_through_, accepted_through_ + 1, unsent_.front()};
}

}  // namespace forestep::session
