#include "client/view/trace.hpp"

#include <fmt/core.h>

namespace forestep::view {

std::vector<TraceRow> trace_rows(const Picture& picture) {
  const double time_ms = presentation::Milliseconds(picture.time).count();
  const OwnHeroPicture& own = picture.own;
  const presentation::OwnPicture& shown = own.active().shown;
  std::vector<TraceRow> rows{{time_ms, picture.frame, own.seat, !picture.watched_from, own.stick, own.speed,
                              shown.locked, glm::vec2(shown.render.position), glm::vec2(shown.predicted),
                              glm::vec2(own.logic), picture.hash}};
  const auto add = [&](const UnitPicture& unit) {
    if (!unit.seat) return;
    rows.push_back({.time_ms = time_ms,
                    .frame = picture.frame,
                    .hero = *unit.seat,
                    .speed = unit.speed,
                    .locked = unit.locked,
                    .render = glm::vec2(unit.active.shown.pose.position),
                    .logic = glm::vec2(unit.logic),
                    .hash = picture.hash});
  };
  std::ranges::for_each(picture.units, add);
  std::ranges::for_each(picture.hidden_heroes, add);
  return rows;
}

std::string to_csv(const TraceRow& row) {
  const auto pair = [](glm::dvec2 value, bool known) {
    return known ? fmt::format("{:.6f},{:.6f}", value.x, value.y) : ",";
  };
  return fmt::format("{:.3f},{},{},{:d},{},{:.4f},{:d},{},{},{},{:016x}\n", row.time_ms, row.frame,
                     index_of(row.hero), row.own, pair(row.stick, row.own), row.speed, row.locked,
                     pair(row.render, true), pair(row.predicted, row.own), pair(row.logic, true), row.hash);
}

}  // namespace forestep::view
