#include "tools/lab/bench/meters.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <numeric>

#if defined(__SANITIZE_ADDRESS__)
#define FORESTEP_SANITIZER_OWNS_HEAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define FORESTEP_SANITIZER_OWNS_HEAP
#endif
#endif

namespace forestep::lab {
namespace {

thread_local Allocations allocated;

void count_allocation(std::size_t bytes) {
  ++allocated.count;
  allocated.bytes += bytes;
}

}  // namespace

Allocations allocations_so_far() {
  return allocated;
}

void PieceTimer::note(std::chrono::nanoseconds taken) {
  if (next_ == fastest_.size()) fastest_.push_back(taken);
  fastest_[next_] = std::min(fastest_[next_], taken);
  ++next_;
}

double PieceTimer::mean_us() const {
  const std::chrono::duration<double, std::micro> total =
      std::accumulate(fastest_.begin(), fastest_.end(), std::chrono::nanoseconds{0});
  return total.count() / static_cast<double>(fastest_.size());
}

}  // namespace forestep::lab

#ifdef FORESTEP_SANITIZER_OWNS_HEAP

// AddressSanitizer has its own `new` and `delete`, and calls this on each allocation.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t bytes) {
  forestep::lab::count_allocation(bytes);
}

#else

// The forms for arrays, and those that do not throw, call these.
void* operator new(std::size_t bytes) {
  forestep::lab::count_allocation(bytes);
  void* memory = std::malloc(std::max<std::size_t>(bytes, 1));
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}

#endif
