#pragma once

#include <cstddef>

namespace forestep {

/// Starts to load an object into the processor's cache, and changes nothing. Loads that are started together
/// take about as long as one.
template <class T>
void prefetch(const T& object) {
  constexpr std::size_t line_bytes = 64;
  const auto* const bytes = reinterpret_cast<const std::byte*>(&object);
  for (std::size_t offset = 0; offset < sizeof(T); offset += line_bytes) __builtin_prefetch(bytes + offset);
  __builtin_prefetch(bytes + sizeof(T) - 1);
}

}  // namespace forestep
