#include "client/measure/trace.hpp"

#include <fmt/format.h>

namespace forestep::measure {

std::string to_csv(const TraceRow& row) {
  const auto pair = [](glm::dvec2 value, bool known) {
    return known ? fmt::format("{:.6f},{:.6f}", value.x, value.y) : ",";
  };
  return fmt::format("{:.3f},{},{},{:d},{},{:.4f},{:d},{},{},{},{:016x}\n", row.time_ms, row.frame,
                     index_of(row.hero), row.own, pair(row.stick, row.own), row.speed, row.locked,
                     pair(row.render, true), pair(row.predicted, row.own), pair(row.logic, true), row.hash);
}

}  // namespace forestep::measure
