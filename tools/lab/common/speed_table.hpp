#pragma once

#include <fmt/format.h>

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

inline ReportTable speed_table(const std::vector<Measurement>& rows) {
  ReportTable table{"speed",
                    {{"what"},
                     {"unit"},
                     {"measured", 2},
                     {"baseline", 2},
                     {"baseline_is"},
                     {"ratio", 3},
                     {"target"},
                     {"holds"}}};
  for (const Measurement& row : rows) {
    const char* sign = row.bound == Measurement::Bound::at_least ? ">=" : "<=";
    table.rows.push_back({row.name, row.unit, row.measured, row.baseline, row.baseline_is, row.ratio(),
                          fmt::format("{} {:g}", sign, row.target), row.holds() ? "yes" : "no"});
  }
  return table;
}

}  // namespace forestep::lab
