#include "client/view/trace_rows.hpp"

namespace forestep::view {

std::vector<measure::TraceRow> trace_rows(const Picture& picture) {
  const double time_ms = presentation::Milliseconds(picture.time).count();
  const OwnHeroPicture& own = picture.own;
  const presentation::OwnPicture& shown = own.active().shown;
  std::vector<measure::TraceRow> rows{{time_ms, picture.frame, own.seat, !picture.spectated_from, own.stick,
                                       own.speed, shown.locked, glm::vec2(shown.render.position),
                                       glm::vec2(shown.predicted), glm::vec2(own.logic), picture.hash}};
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

}  // namespace forestep::view
