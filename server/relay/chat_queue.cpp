#include "server/relay/chat_queue.hpp"

#include <algorithm>
#include <iterator>

namespace forestep::relay {

bool ChatQueue::take(const protocol::Talk& talk, Time now) {
  for (; first_unheard_ <= talk.heard_through && has_unheard(); ++first_unheard_) unheard_.pop_front();
  const bool too_soon = paid_through_ > now + (max_burst - 1) * time_per_remark;
  if (!talk.remark || talk.number != accepted_through_ + 1 || too_soon) return false;
  paid_through_ = std::max(paid_through_, now) + time_per_remark;
  ++accepted_through_;
  return true;
}

void ChatQueue::post(const protocol::ChatLine& line) {
  unheard_.push_back(line);
  if (unheard_.size() <= max_unheard) return;
  unheard_.pop_front();
  ++first_unheard_;
}

protocol::Chat ChatQueue::message() const {
  protocol::Chat chat{accepted_through_, first_unheard_};
  std::copy_n(unheard_.begin(), std::min(unheard_.size(), protocol::max_lines_per_chat),
              std::back_inserter(chat.lines));
  return chat;
}

}  // namespace forestep::relay
