#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace forestep::lab {

struct Allocations {
  std::uint64_t count = 0;
  std::uint64_t bytes = 0;
};

/// All that this thread has taken from the heap, whether or not it has given it back.
Allocations allocations_so_far();

Allocations allocations_in(auto&& job) {
  const Allocations before = allocations_so_far();
  job();
  const Allocations after = allocations_so_far();
  return {after.count - before.count, after.bytes - before.bytes};
}

/// Times work that is the same in every round, piece by piece, and keeps each piece's fastest time. Another
/// program rarely interrupts the same piece in all rounds, so a busy machine gives nearly the same figure.
class PieceTimer {
 public:
  void start_round() { next_ = 0; }

  void time(auto&& piece) {
    const auto start = std::chrono::steady_clock::now();
    piece();
    note(std::chrono::steady_clock::now() - start);
  }

  [[nodiscard]] double mean_us() const;

 private:
  void note(std::chrono::nanoseconds taken);

  std::vector<std::chrono::nanoseconds> fastest_;
  std::size_t next_ = 0;
};

}  // namespace forestep::lab
