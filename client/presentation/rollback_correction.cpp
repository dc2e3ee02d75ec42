#include "rollback_correction.hpp"

#include <utility>

namespace forestep::presentation {

void RollbackCorrection::record(const Record& record) {
  if (records_.size() == max_records) records_.pop_front();
  records_.push_back(record);
}

std::optional<RollbackCorrection::Error> RollbackCorrection::confirm(const Confirmation& confirmation) {
  for (; !records_.empty() && records_.front().id < confirmation.id; records_.pop_front()) lost_one_ = true;
  if (records_.empty() || records_.front().id != confirmation.id) return std::nullopt;
  const Record record = records_.front();
  records_.pop_front();
  return Error{confirmation.position - record.position, record.sent_at, std::exchange(lost_one_, false)};
}

void RollbackCorrection::shift(glm::vec3 by) {
  for (Record& record : records_) record.position += by;
}

void RollbackCorrection::rebase(glm::vec3 predicted, glm::dvec2 asked) {
  for (Record& record : records_) record.position = predicted - glm::vec3(asked - record.asked, 0);
}

}  // namespace forestep::presentation
