#include "shared/replay/columns.hpp"

namespace forestep::replay {
namespace {

/// A turn that folds to less takes one byte. Any other takes two, and is the angle itself.
constexpr int small_turns = 240;
static_assert(Angle::per_turn == (256 - small_turns) * 256, "this needs a new format version");

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
std::int64_t folded(std::int64_t value) {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

std::int64_t unfolded(std::int64_t value) {
  return value % 2 != 0 ? -(value + 1) / 2 : value / 2;
}

void append_varint(Bytes& out, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) out.push_back(static_cast<std::uint8_t>(value | 0x80));
  out.push_back(static_cast<std::uint8_t>(value));
}

}  // namespace

std::int64_t ColumnWriter::number(Column column, std::int64_t value, Bounds range) {
  value = std::clamp(value, range.least, range.most);
  append_varint(bytes_of(column), value - range.least);
  return value;
}

std::int64_t ColumnWriter::near(Column column, std::int64_t value, std::int64_t expected, Bounds range) {
  value = std::clamp(value, range.least, range.most);
  append_varint(bytes_of(column), folded(value - expected));
  return value;
}

Angle ColumnWriter::turn(Angle value, Angle from) {
  value = Angle::wrapped(value.steps);
  if (const std::int64_t arc = folded(shortest_arc(from, value)); arc < small_turns) {
    bits(Column::turns, arc, 1);
  } else {
    bits(Column::turns, small_turns + value.steps / 256, 1);
    bits(Column::turns, value.steps % 256, 1);
  }
  return value;
}

std::uint64_t ColumnWriter::bits(Column column, std::uint64_t value, int bytes) {
  for (int index = 0; index < bytes; ++index)
    bytes_of(column).push_back(static_cast<std::uint8_t>(value >> (8 * index)));
  return value;
}

std::vector<Bytes> ColumnWriter::parts() const {
  // A part costs a table of its own, which only a long column pays back.
  constexpr std::size_t long_column_bytes = 100;
  std::vector<Bytes> parts(1);
  for (const Bytes& column : columns_) append_varint(parts.front(), column.size());
  for (std::size_t index = 0; index < column_count; ++index) {
    const Bytes& column = columns_[index];
    const bool stands_alone = static_cast<Column>(index) >= Column::turns;
    if (stands_alone && !column.empty() && parts.back().size() >= long_column_bytes) parts.emplace_back();
    parts.back().insert(parts.back().end(), column.begin(), column.end());
  }
  return parts;
}

ColumnReader::ColumnReader(ByteView bytes) {
  std::array<std::int64_t, column_count> sizes{};
  for (std::int64_t& size : sizes) size = next_varint(bytes);
  for (std::size_t index = 0; index < column_count; ++index) {
    columns_[index] = bytes.first(checked(sizes[index], {0, std::ssize(bytes)}));
    bytes = bytes.subspan(columns_[index].size());
  }
  ok_ = ok_ && bytes.empty();
}

std::int64_t ColumnReader::number(Column column, std::int64_t /*value*/, Bounds range) {
  return checked(range.least + next_varint(rest_of(column)), range);
}

std::int64_t ColumnReader::near(Column column, std::int64_t /*value*/, std::int64_t expected, Bounds range) {
  return checked(expected + unfolded(next_varint(rest_of(column))), range);
}

Angle ColumnReader::turn(Angle /*value*/, Angle from) {
  const int first = next_byte(rest_of(Column::turns));
  if (first < small_turns) return Angle::wrapped(from.steps + unfolded(first));
  return Angle::wrapped((first - small_turns) * 256 + next_byte(rest_of(Column::turns)));
}

std::uint64_t ColumnReader::bits(Column column, std::uint64_t /*value*/, int bytes) {
  std::uint64_t value = 0;
  for (int index = 0; index < bytes; ++index)
    value |= std::uint64_t{next_byte(rest_of(column))} << (8 * index);
  return value;
}

bool ColumnReader::was_sound() const {
  return ok_ && std::ranges::all_of(columns_, [](ByteView column) { return column.empty(); });
}

std::uint8_t ColumnReader::next_byte(ByteView& from) {
  ok_ = ok_ && !from.empty();
  if (!ok_) return 0;
  const std::uint8_t byte = from.front();
  from = from.subspan(1);
  return byte;
}

std::int64_t ColumnReader::next_varint(ByteView& from) {
  constexpr int max_bits = 42;  // so that no sum overflows
  std::int64_t value = 0;
  for (int shift = 0; shift < max_bits; shift += 7) {
    const std::uint8_t byte = next_byte(from);
    value |= std::int64_t{byte & 0x7F} << shift;
    if (byte < 0x80) return value;
  }
  ok_ = false;
  return 0;
}

std::int64_t ColumnReader::checked(std::int64_t value, Bounds range) {
  ok_ = ok_ && value >= range.least && value <= range.most;
  return ok_ ? value : range.least;
}

}  // namespace forestep::replay
