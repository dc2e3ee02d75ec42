#pragma once

#include <cstddef>
#include <functional>

namespace forestep::lab {

using Progress = std::function<void(std::size_t done, std::size_t total)>;

inline void ignore_progress(std::size_t /*done*/, std::size_t /*total*/) {}

}  // namespace forestep::lab
