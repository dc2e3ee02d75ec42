#pragma once

// The outer layer of a replay file: a header, and then chunks that are each compressed and checked alone, so
// that what is on the disk can always be read. docs/code/formats.md gives the bytes.

#include "shared/core/bytes.hpp"

namespace forestep::replay {

inline constexpr std::size_t header_bytes = 16;

// After decompression:
inline constexpr std::size_t max_chunk_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_bytes_in_all_chunks = std::size_t{128} << 20;

struct Header {
  std::uint32_t format_version = 0;
  std::uint32_t rules_version = 0;
};

Bytes write_header(const Header& header);

/// Throws BadInput if the file does not begin like a replay.
Header read_header(ByteView file);

enum class ChunkKind : std::uint8_t { setup = 1, slice = 2, end = 3 };

/// `index` counts a file's chunks from 0. The parts are read back as one run of bytes, but each is compressed
/// by its own statistics. Empty if memory has run out.
Bytes write_chunk(ChunkKind kind, std::uint32_t index, std::span<const Bytes> parts);

struct Chunk {
  ChunkKind kind = ChunkKind::end;
  Bytes bytes;
};

class ChunkReader {
 public:
  /// From the first byte after the header.
  explicit ChunkReader(ByteView chunks) : rest_(chunks) {}

  /// Nothing where the bytes end, or are damaged.
  std::optional<Chunk> next();

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] bool met_damage() const { return met_damage_; }

 private:
  ByteView rest_;
  std::uint32_t index_ = 0;
  std::size_t bytes_read_ = 0;
  bool met_damage_ = false;
};

}  // namespace forestep::replay
