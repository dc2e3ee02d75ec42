#include "client/ui/debug/timeline.hpp"

#include <algorithm>
#include <map>

namespace forestep::debug {
namespace {

CommandStatus fate_of(const view::CommandOutcome& outcome) {
  if (outcome.lost) return CommandStatus::lost;
  if (outcome.refused) return CommandStatus::refused;
  return outcome.late_by > Duration{0} ? CommandStatus::late : CommandStatus::run;
}

}  // namespace

std::vector<CommandTrace> traces_before(Time end, Duration length, const History& history) {
  std::map<protocol::Sequence, CommandTrace> by_sequence;
  for (const view::Picture& picture : history.before(end, length)) {
    for (const session::SentCommand& sent : picture.sent) by_sequence[sent.sequence] = {{.sent = sent}};
    for (const view::CommandOutcome& outcome : picture.outcomes)
      by_sequence[outcome.sent.sequence] = {outcome, fate_of(outcome), picture.time};
  }
  std::vector<CommandTrace> traces;
  traces.reserve(by_sequence.size());
  for (const auto& entry : by_sequence) traces.push_back(entry.second);
  return traces;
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
