#pragma once

#include "shared/core/bytes.hpp"
#include "shared/core/random.hpp"

namespace forestep::test {

inline Bytes random_bytes(Random& random, std::size_t size) {
  Bytes bytes(size);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
  return bytes;
}

/// Cut short, or with a few bytes changed. That gets much further into a reader than random bytes do.
template <class Run>
Run damaged(Run run, Random& random) {
  if (random.below(4) == 0) {
    run.resize(random.below(run.size()));
    return run;
  }
  for (std::uint64_t changes = 1 + random.below(3); changes > 0; --changes) {
    const std::size_t at = random.below(run.size());
    run[at] = static_cast<typename Run::value_type>(random.below(2) == 0 ? random.next()
                                                                         : run[random.below(run.size())]);
  }
  return run;
}

}  // namespace forestep::test
