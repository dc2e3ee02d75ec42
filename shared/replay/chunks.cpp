#include "shared/replay/chunks.hpp"

#include <string_view>

#include "shared/core/bad_input.hpp"
#include "shared/core/hash.hpp"
#include "shared/replay/compression.hpp"

namespace forestep::replay {
namespace {

constexpr std::string_view signature = "FSREPLAY";
constexpr std::size_t word_bytes = 4;
constexpr std::size_t chunk_head_bytes = word_bytes + 1;

void append_word(Bytes& out, std::uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8) out.push_back(static_cast<std::uint8_t>(word >> shift));
}

std::uint32_t word_at(ByteView bytes, std::size_t place) {
  std::uint32_t word = 0;
  for (std::size_t index = 0; index < word_bytes; ++index)
    word |= std::uint32_t{bytes[place + index]} << (8 * index);
  return word;
}

/// Without it, a damaged size would pass for a file that was cut off.
std::uint8_t head_check(std::uint32_t head) {
  return static_cast<std::uint8_t>(~(head ^ (head >> 8) ^ (head >> 16) ^ (head >> 24)));
}

/// The index shows a chunk that is missing or out of place.
std::uint32_t chunk_check(ByteView head_and_body, std::uint32_t index) {
  return static_cast<std::uint32_t>(hash_bytes(head_and_body)) ^ index;
}

}  // namespace

Bytes write_header(const Header& header) {
  Bytes bytes(signature.begin(), signature.end());
  append_word(bytes, header.format_version);
  append_word(bytes, header.rules_version);
  return bytes;
}

Header read_header(ByteView file) {
  if (file.empty()) throw BadInput("it is empty");
  const std::size_t compared = std::min(file.size(), signature.size());
  if (!std::equal(signature.begin(), signature.begin() + compared, file.begin()))
    throw BadInput("this is not a Forestep replay");
  if (file.size() < header_bytes) throw BadInput("it is cut off inside its header");
  return {word_at(file, signature.size()), word_at(file, signature.size() + word_bytes)};
}

Bytes write_chunk(ChunkKind kind, std::uint32_t index, std::span<const Bytes> parts) {
  const std::optional<Bytes> body = compress(parts);
  if (!body) return {};
  const std::uint32_t head = static_cast<std::uint32_t>(body->size() << 8) | static_cast<std::uint8_t>(kind);
  Bytes chunk;
  chunk.reserve(chunk_head_bytes + body->size() + word_bytes);
  append_word(chunk, head);
  chunk.push_back(head_check(head));
  chunk.insert(chunk.end(), body->begin(), body->end());
  append_word(chunk, chunk_check(chunk, index));
  return chunk;
}

std::optional<Chunk> ChunkReader::next() {
  if (met_damage_ || rest_.size() < chunk_head_bytes) return std::nullopt;
  const std::uint32_t head = word_at(rest_, 0);
  if (rest_[word_bytes] != head_check(head)) {
    // After a power cut, a file may end in zeros that nobody wrote.
    met_damage_ = std::ranges::any_of(rest_, [](std::uint8_t byte) { return byte != 0; });
    return std::nullopt;
  }
  const std::size_t checked = chunk_head_bytes + (head >> 8);
  if (rest_.size() < checked + word_bytes) return std::nullopt;

  std::optional<Bytes> bytes;
  if (word_at(rest_, checked) == chunk_check(rest_.first(checked), index_)) {
    bytes = decompress(rest_.first(checked).subspan(chunk_head_bytes),
                       std::min(max_chunk_bytes, max_bytes_in_all_chunks - bytes_read_));
  }
  met_damage_ = !bytes;
  if (met_damage_) return std::nullopt;
  rest_ = rest_.subspan(checked + word_bytes);
  ++index_;
  bytes_read_ += bytes->size();
  return Chunk{static_cast<ChunkKind>(head & 0xFF), std::move(*bytes)};
}

}  // namespace forestep::replay
