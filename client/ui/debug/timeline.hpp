#pragma once

#include "client/ui/debug/history.hpp"

namespace forestep::debug {

enum class CommandStatus { in_flight, run, late, refused, lost };

/// One command, from the stick to the logic.
struct CommandTrace {
  view::CommandOutcome outcome;  ///< only `sent` is set while it is on its way
  CommandStatus status = CommandStatus::in_flight;
  Time ended{0};  ///< the picture that ran it, or found it lost
};

/// What was known at `end` of the commands of the stretch before it, oldest first.
std::vector<CommandTrace> traces_before(Time end, Duration length, const History& history);

/// A copy of a history, with one picture of it chosen.
class FrozenHistory {
 public:
  /// The history must not be empty. It starts at the last picture.
  explicit FrozenHistory(History history) : history_(std::move(history)), index_(last_index()) {}

  /// These stop at either end.
  void go_to(int index);
  void step(int pictures) { go_to(index_ + pictures); }

  /// To the next or the previous picture that ran a logic frame.
  void step_frame(int direction);

  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] int last_index() const { return static_cast<int>(history_.pictures().size()) - 1; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const view::Picture& picture() const { return history_.pictures()[index_]; }
  [[nodiscard]] Duration ago() const { return history_.latest().time - picture().time; }

 private:
  History history_;
  int index_;
};

}  // namespace forestep::debug
