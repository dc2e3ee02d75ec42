#include "tools/lab/common/seeds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "tools/lab/common/flag_text.hpp"

namespace forestep::lab {

std::vector<std::uint64_t> parse_seeds(const std::string& text) {
  constexpr std::size_t max_seeds = 10'000;
  std::vector<std::uint64_t> seeds;
  for (const std::string& part : split(text, ',')) {
    const std::vector<std::string> ends = split(part, '-');
    const auto first = number_in<std::uint32_t>(ends.front());
    const auto last = number_in<std::uint32_t>(ends.back());
    if (!first || !last || *first > *last || ends.size() > 2) {
      throw BadInput(fmt::format("--seeds: '{}' is not a number or a range such as 1-20", printable(part)));
    }
    if (seeds.size() + (*last - *first) >= max_seeds)
      throw BadInput(fmt::format("--seeds: more than {}", max_seeds));
    for (std::uint64_t seed = *first; seed <= *last; ++seed) seeds.push_back(seed);
  }
  return seeds;
}

void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(
      std::min<std::size_t>(count, std::max(1U, std::thread::hardware_concurrency())));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t index = next++; index < count; index = next++) job(index);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace forestep::lab
