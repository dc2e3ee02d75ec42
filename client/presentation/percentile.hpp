#pragma once

#include <algorithm>
#include <vector>

namespace forestep::presentation {

/// The place, among so many sorted values, of the one that this share of them lies below.
inline std::size_t percentile_rank(std::size_t count, double share) {
  return std::min(static_cast<std::size_t>(static_cast<double>(count) * share), count - 1);
}

/// The value that this share of the values lies below; 0 if there are none.
inline double percentile(const std::vector<double>& values, double share) {
  if (values.empty()) return 0;
  std::vector<double> sorted(values);
  const std::size_t rank = percentile_rank(sorted.size(), share);
  std::nth_element(sorted.begin(), sorted.begin() + static_cast<std::ptrdiff_t>(rank), sorted.end());
  return sorted[rank];
}

}  // namespace forestep::presentation
