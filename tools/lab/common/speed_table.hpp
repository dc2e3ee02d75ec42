#pragma once

#include <cstdint>

#include "tools/lab/common/report.hpp"

namespace forestep::lab {

/// One row: `measured / baseline` must be at least, or at most, the target.
struct Measurement {
  enum class Bound : std::uint8_t { at_least, at_most };

  std::string name;
  std::string unit;
  double measured = 0;
  double baseline = 0;
  std::string baseline_is;
  Bound bound = Bound::at_most;
  double target = 0;

  [[nodiscard]] double ratio() const { return measured == 0 ? 0 : measured / baseline; }
  [[nodiscard]] bool holds() const {
    return bound == Bound::at_least ? ratio() >= target : ratio() <= target;
  }
};

ReportTable speed_table(const std::vector<Measurement>& rows);

}  // namespace forestep::lab
