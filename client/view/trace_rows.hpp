#pragma once

#include "client/measure/trace.hpp"
#include "client/view/picture.hpp"

namespace forestep::view {

/// The own hero first, or the one that a spectator follows.
std::vector<measure::TraceRow> trace_rows(const Picture& picture);

}  // namespace forestep::view
