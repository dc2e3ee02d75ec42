#pragma once

#include "shared/core/bytes.hpp"

namespace forestep::replay {

/// One Zstandard frame, in which each part is compressed by its own statistics. Nothing if memory has run
/// out.
std::optional<Bytes> compress(std::span<const Bytes> parts);

/// Nothing if it is damaged, or would be more than `most` bytes.
std::optional<Bytes> decompress(ByteView packed, std::size_t most);

}  // namespace forestep::replay
