#pragma once

// Values that are alike are kept together, and as differences from what was expected, so that they compress.
// The writer and the reader have the same calls: one function then describes a type to both.

#include "shared/core/angle.hpp"
#include "shared/core/bytes.hpp"

namespace forestep::replay {

enum class Column : std::uint8_t {
  counts,
  verbs,
  surprises,  ///< nearly always zeros
  details,
  ticks,
  turns,
  moments,
  hashes,
};
inline constexpr std::size_t column_count = 8;

/// Inclusive. The writer clamps to it, and the reader refuses what is outside.
struct Bounds {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

class ColumnWriter {
 public:
  /// Each returns the value as the reader will get it. `number` is cheapest near `range.least`, and `near` on
  /// either side of what is expected.
  std::int64_t number(Column column, std::int64_t value, Bounds range);
  std::int64_t near(Column column, std::int64_t value, std::int64_t expected, Bounds range);
  Angle turn(Angle value, Angle from);
  std::uint64_t bits(Column column, std::uint64_t value, int bytes);

  /// For `write_chunk`.
  [[nodiscard]] std::vector<Bytes> parts() const;

 private:
  Bytes& bytes_of(Column column) { return columns_[static_cast<std::size_t>(column)]; }

  std::array<Bytes, column_count> columns_;
};

/// It ignores the values that it is given. After a fault, all that it returns is still in range.
class ColumnReader {
 public:
  explicit ColumnReader(ByteView bytes);

  std::int64_t number(Column column, std::int64_t value, Bounds range);
  std::int64_t near(Column column, std::int64_t value, std::int64_t expected, Bounds range);
  Angle turn(Angle value, Angle from);
  std::uint64_t bits(Column column, std::uint64_t value, int bytes);

  /// There was no fault, and nothing is left over.
  [[nodiscard]] bool was_sound() const;

 private:
  std::uint8_t next_byte(ByteView& from);
  std::int64_t next_varint(ByteView& from);
  std::int64_t checked(std::int64_t value, Bounds range);
  ByteView& rest_of(Column column) { return columns_[static_cast<std::size_t>(column)]; }

  std::array<ByteView, column_count> columns_;
  bool ok_ = true;
};

}  // namespace forestep::replay
