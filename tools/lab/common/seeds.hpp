#pragma once

// Naming many seeds, and running them.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace forestep::lab {

inline constexpr const char* usual_seeds = "1-20";

/// `7`, `1-20` or `1,5,9-12`.
std::vector<std::uint64_t> parse_seeds(const std::string& text);

/// Calls `job(index)` for each index below `count`, on all cores.
void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace forestep::lab
