#pragma once

#include <glm/vec2.hpp>
#include <string>

#include "shared/core/time.hpp"
#include "shared/protocol/command.hpp"

namespace forestep::measure {

/// One hero in one picture. docs/code/formats.md describes the columns.
struct TraceRow {
  double time_ms = 0;
  FrameNumber frame = 0;
  Seat hero{};
  bool own = false;
  glm::dvec2 stick{0};
  double speed = 0;
  bool locked = false;
  glm::dvec2 render{0};
  glm::dvec2 predicted{0};
  glm::dvec2 logic{0};
  std::uint64_t hash = 0;
};

inline constexpr std::string_view trace_header =
    "time_ms,frame,hero,own,stick_x,stick_y,speed,locked,render_x,render_y,predicted_x,predicted_y,logic_x,"
    "logic_y,"
    "hash\n";

/// One line of CSV, with its line break.
std::string to_csv(const TraceRow& row);

}  // namespace forestep::measure
