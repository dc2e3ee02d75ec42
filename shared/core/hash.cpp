#include "shared/core/hash.hpp"

#include <xxhash.h>

namespace forestep {

std::uint64_t hash_bytes(ByteView bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace forestep
