#pragma once

#include <cstdint>

#include "shared/core/bytes.hpp"

namespace forestep {

/// XXH3: the same on every processor, and not meant to resist an attacker.
std::uint64_t hash_bytes(ByteView bytes);

}  // namespace forestep
