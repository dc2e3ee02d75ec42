#pragma once

#include <fmt/format.h>

#include <chrono>
#include <string>

namespace forestep {

/// A duration in minutes and whole seconds, as in "12:05".
template <class Count, class Period>
std::string clock_text(std::chrono::duration<Count, Period> time) {
  const auto seconds = time / std::chrono::seconds{1};
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace forestep
