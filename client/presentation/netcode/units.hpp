#pragma once

#include <chrono>
#include <cstdint>

namespace forestep::presentation {

using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Rises with each command that the player sends, from 1.
using CommandId = std::uint32_t;

}  // namespace forestep::presentation
