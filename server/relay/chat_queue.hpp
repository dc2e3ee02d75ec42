#pragma once

#include <deque>

#include <algorithm>
#include <iterator>
#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// The relay's end of one player's chat: what they may say next, and what they have yet to hear.
class ChatQueue {
 public:
  static constexpr std::size_t max_unheard = 64;
  static constexpr int max_burst = 5;
  static constexpr Duration time_per_remark = std::chrono::seconds{1};

  explicit ChatQueue(protocol::ChatProgress from = {}) { renumber(from); }

  /// For a client that counts afresh. What it has not heard is still there.
  void renumber(protocol::ChatProgress from) {
    first_unheard_ = from.heard_through + 1;
    accepted_through_ = from.accepted_through;
  }

  /// True if the message holds the player's next remark, and it is not too soon for it.
  bool take(const protocol::Talk& talk, Time now) {
    for (; first_unheard_ <= talk.heard_through && has_unheard(); ++first_unheard_) unheard_.pop_front();
    const bool too_soon = paid_through_ > now + (max_burst - 1) * time_per_remark;
    if (!talk.remark || talk.number != accepted_through_ + 1 || too_soon) return false;
    paid_through_ = std::max(paid_through_, now) + time_per_remark;
    ++accepted_through_;
    return true;
  }

  /// Past `max_unheard`, the oldest line is dropped.
  void post(const protocol::ChatLine& line) {
    unheard_.push_back(line);
    if (unheard_.size() <= max_unheard) return;
    unheard_.pop_front();
    ++first_unheard_;
  }

  /// At each chance to repeat the unheard lines. Long ones pass some by, and so do all on a link without
  /// room.
  bool take_turn(bool has_room) {
    constexpr std::size_t bytes_per_turn = 200;
    constexpr std::size_t turns_without_room = 10;
    if (++turns_passed_ <= (has_room ? to_bytes(message()).size() / bytes_per_turn : turns_without_room))
      return false;
    turns_passed_ = 0;
    return true;
  }

  [[nodiscard]] std::size_t unheard_count() const { return unheard_.size(); }
  [[nodiscard]] bool has_unheard() const { return !unheard_.empty(); }
  [[nodiscard]] protocol::Chat message() const {
    protocol::Chat chat{accepted_through_, first_unheard_};
    std::copy_n(unheard_.begin(), std::min(unheard_.size(), protocol::max_lines_per_chat),
                std::back_inserter(chat.lines));
    return chat;
  }

 private:
  std::deque<protocol::ChatLine> unheard_;
  std::uint32_t first_unheard_ = 1;
  std::uint32_t accepted_through_ = 0;
  Time paid_through_{0};
  std::size_t turns_passed_ = 0;
};

}  // namespace forestep::relay
