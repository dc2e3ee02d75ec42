#pragma once

#include <deque>
#include <optional>

#include "own_hero.hpp"

namespace forestep::presentation {

/// Rollback of position only: nothing is simulated again.
///
/// When one stick operation ends and the next begins, Q is queued. When the logic reaches the same point,
/// e = L − Q_queued is the error, and Q and every record still queued move by it.
class RollbackCorrection {
 public:
  static constexpr std::size_t max_records = 512;

  struct Record {
    CommandId id = 0;  ///< of the command that ended the operation
    glm::vec3 position{0};
    glm::dvec2 asked{0};  ///< all the travel that the stick had asked for by then
    Seconds sent_at{0};
  };

  struct Error {
    glm::vec3 shift{0};  ///< e
    Seconds sent_at{0};
    bool after_loss = false;
  };

  void record(const Record& record);

  /// Pops the command's record, and those before it, whose commands were lost on the way up. Returns the
  /// error that the logic has revealed; nothing if the command has no record, as a cast has none.
  std::optional<Error> confirm(const Confirmation& confirmation);

  void shift(glm::vec3 by);

  /// After a lock, each record becomes Q minus the travel asked for since. Otherwise the error that the
  /// skill-state correction has just removed would be found here again, and counted twice.
  void rebase(glm::vec3 predicted, glm::dvec2 asked);

  [[nodiscard]] const std::deque<Record>& records() const { return records_; }

 private:
  std::deque<Record> records_;
  bool lost_one_ = false;
};

}  // namespace forestep::presentation
