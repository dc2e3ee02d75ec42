#include "client/session/command_sender.hpp"

#include <algorithm>
#include <cstdlib>

namespace forestep::session {
namespace {

constexpr int sharp_turn_steps = Angle::per_turn / 16;
constexpr Duration short_outage = std::chrono::milliseconds{400};
constexpr Duration small_change_interval = Duration{std::chrono::seconds{1}} / 30;

}  // namespace

std::optional<protocol::Order> CommandSender::order_for(std::optional<Angle> stick, Time now,
                                                        Duration patience) const {
  const protocol::Order order = stick ? protocol::Order{protocol::Verb::move, *stick} : protocol::Order{};
  if (silence >= protocol::away_after) return std::nullopt;
  // A lost release must not leave the hero walking.
  const bool overdue = !repeat && !unconfirmed().empty() && now - unconfirmed().back().sent_at > patience;
  if (stick_was_lost_ || overdue) return order;
  if (stick == stick_) return std::nullopt;
  const bool is_small = stick && stick_ && std::abs(shortest_arc(*stick_, *stick)) < sharp_turn_steps;
  const bool backlog = silence >= short_outage || unaccepted_count() >= protocol::max_requests_per_input;
  if (is_small && (backlog || now - stick_command_.sent_at < small_change_interval)) return std::nullopt;
  return order;
}

SentCommand CommandSender::add(const protocol::Request& request, Time now) {
  const SentCommand& sent = Base::add(request, now);
  if (request.order.steers()) {
    stick_ =
        request.order.verb == protocol::Verb::move ? std::optional(request.order.direction) : std::nullopt;
    stick_command_ = sent;
    stick_was_lost_ = false;
  }
  return sent;
}

void CommandSender::fill(protocol::Input& input) {
  input.first_sequence = offer(input.requests, protocol::max_requests_per_input);
}

void CommandSender::accepted_through(protocol::Sequence sequence) {
  // After a restart, the logic may still hold the stick of then.
  if (last() == 0 && sequence > 0) stick_was_lost_ = true;
  Base::accepted_through(sequence);
}

void CommandSender::stick_dropped_after(protocol::Sequence sequence) {
  if (stick_ && stick_command_.sequence <= sequence) stick_was_lost_ = true;
}

std::vector<SentCommand> CommandSender::confirm(protocol::Sequence sequence) {
  std::vector<SentCommand> ended = Base::confirm(sequence);
  for (const SentCommand& command : ended) {
    if (command.sequence == stick_command_.sequence && command.sequence < sequence) stick_was_lost_ = true;
  }
  return ended;
}

}  // namespace forestep::session
