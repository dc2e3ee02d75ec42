#include "client/debug/timeline.hpp"

#include <algorithm>
#include <map>

namespace forestep::debug {
namespace {

Fate fate_of(const view::CommandOutcome& outcome) {
  if (outcome.lost) return Fate::lost;
  if (outcome.refused) return Fate::refused;
  return outcome.late_by > Duration{0} ? Fate::late : Fate::run;
}

}  // namespace

std::vector<Journey> journeys_before(Time end, Duration length, const History& history) {
  std::map<protocol::Sequence, Journey> by_sequence;
  for (const view::Picture& picture : history.before(end, length)) {
    for (const session::SentCommand& sent : picture.sent) by_sequence[sent.sequence] = {{.sent = sent}};
    for (const view::CommandOutcome& outcome : picture.outcomes)
      by_sequence[outcome.sent.sequence] = {outcome, fate_of(outcome), picture.time};
  }
  std::vector<Journey> journeys;
  journeys.reserve(by_sequence.size());
  for (const auto& entry : by_sequence) journeys.push_back(entry.second);
  return journeys;
}

void FrozenHistory::go_to(int index) {
  index_ = std::clamp(index, 0, last_index());
}

void FrozenHistory::step_frame(int direction) {
  do {
    step(direction);
  } while (picture().frames_run.empty() && index_ > 0 && index_ < last_index());
}

}  // namespace forestep::debug
