#pragma once

#include <chrono>

namespace forestep {

using Duration = std::chrono::microseconds;

/// A reading of somebody's monotonic clock, real or virtual. It is always passed in, never asked for.
using Time = std::chrono::microseconds;

}  // namespace forestep
