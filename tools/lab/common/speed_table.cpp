#include "tools/lab/common/speed_table.hpp"

#include <fmt/format.h>

namespace forestep::lab {

ReportTable speed_table(const std::vector<Measurement>& rows) {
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
