#pragma once

// Naming many seeds, and running them.

#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "tools/lab/common/progress.hpp"

namespace forestep::lab {

inline constexpr const char* usual_seeds = "1-20";

/// `7`, `1-20` or `1,5,9-12`.
std::vector<std::uint64_t> parse_seeds(const std::string& text);

/// Calls `job(index)` for each index below `count`, on all cores.
void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

/// What `job(seed)` gives for each seed, in their order. It runs on all cores.
template <class Job>
auto for_each_seed(const std::vector<std::uint64_t>& seeds, const Job& job,
                   const Progress& progress = ignore_progress) {
  std::vector<std::invoke_result_t<Job, std::uint64_t>> results(seeds.size());
  std::mutex counting;
  std::size_t done = 0;
  run_in_parallel(seeds.size(), [&](std::size_t index) {
    results[index] = job(seeds[index]);
    const std::scoped_lock lock(counting);
    progress(++done, seeds.size());
  });
  return results;
}

}  // namespace forestep::lab
