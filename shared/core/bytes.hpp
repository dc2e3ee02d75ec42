#pragma once

// Saving and loading by a type's list of fields. Integers are LEB128 varints, zigzagged when signed, so the
// bytes depend on no processor, padding or sign of `char`.

#include <algorithm>
#include <array>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "shared/core/fields.hpp"

namespace forestep {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Takes a value apart into the numbers and the runs of bytes that stand for it, and gives them to the sink.
template <class Sink>
struct Encoder {
  Sink sink;
  std::uint32_t version = newest_version;

  template <std::unsigned_integral T>
  void write(T value) {
    sink.number(value);
  }
  template <std::signed_integral T>
  void write(T value) {
    using Unsigned = std::make_unsigned_t<T>;
    const auto doubled = static_cast<Unsigned>(static_cast<Unsigned>(value) << 1);
    write(static_cast<Unsigned>(value < 0 ? ~doubled : doubled));
  }
  template <class T>
    requires std::is_enum_v<T>
  void write(T value) {
    write(static_cast<std::underlying_type_t<T>>(value));
  }
  template <HasFields T>
  void write(const T& value) {
    for_each_field(value, version, [this](const char*, const auto& field) { this->write(field); });
  }
  template <class Rep, class Period>
  void write(std::chrono::duration<Rep, Period> value) {
    write(value.count());
  }
  template <class T>
  void write(const std::optional<T>& value) {
    write(value.has_value());
    if (value) write(*value);
  }
  template <class T, std::size_t Size>
  void write(const std::array<T, Size>& items) {
    write(std::span<const T>(items));
  }

  /// Without its size, which the reader knows.
  template <class T>
  void write(std::span<const T> items) {
    for (const T& item : items) write(item);
  }
  template <class T>
  void write(const std::vector<T>& items) {
    write(items.size());
    for (const T& item : items) write(item);
  }
  void write(ByteView bytes) { sink.run(bytes); }
  void write(const Bytes& bytes) { write_run(bytes); }
  void write(const std::string& text) { write_run(text); }

 private:
  void write_run(const auto& run) {
    write(run.size());
    sink.run(run);
  }
};

/// Appends values to a buffer. It makes room once for each value, so that no byte needs a check of its own.
class ByteWriter {
 public:
  explicit ByteWriter(Bytes& out) : out_(out) {}

  /// Flattened, the measuring folds to a few multiplications and the cursor stays in a register.
  [[gnu::flatten]] void write(const auto& value) {
    Encoder<MostBytes> measure;
    measure.write(value);
    const std::size_t start = out_.size();
    out_.resize(start + measure.sink.bytes);
    Encoder<Cursor> fill{{out_.data() + start}};
    fill.write(value);
    out_.erase(out_.begin() + (fill.sink.at - out_.data()), out_.end());
  }

 private:
  /// The most that a value can take.
  struct MostBytes {
    std::size_t bytes = 0;

    template <class T>
    void number(T) {
      bytes += (std::numeric_limits<T>::digits + 6) / 7;
    }
    void run(const auto& run) { bytes += run.size(); }
  };

  struct Cursor {
    std::uint8_t* at = nullptr;

    /// The recursion ends at compile time, and gives each byte of each field a predictable branch.
    template <class T, int bits = std::numeric_limits<T>::digits>
    void number(T value) {
      if constexpr (bits > 7) {
        if (value >= 0x80) {
          *at++ = static_cast<std::uint8_t>(value | 0x80);
          return number<T, bits - 7>(static_cast<T>(value >> 7));
        }
      }
      *at++ = static_cast<std::uint8_t>(value);
    }
    void run(const auto& run) { at = std::copy(run.begin(), run.end(), at); }
  };

  Bytes& out_;
};

/// Reads what ByteWriter wrote, from bytes that cannot be trusted. After the first fault `ok()` stays false.
/// A count never exceeds the bytes that are left, which bounds every allocation.
class ByteReader {
 public:
  explicit ByteReader(ByteView bytes) : rest_(bytes) {}

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }

  template <std::unsigned_integral T>
  void read(T& value) {
    value = static_cast<T>(read_up_to(std::numeric_limits<T>::max()));
  }
  template <std::signed_integral T>
  void read(T& value) {
    const std::uint64_t zigzag = read_up_to(std::numeric_limits<std::make_unsigned_t<T>>::max());
    value = static_cast<T>((zigzag & 1) != 0 ? ~(zigzag >> 1) : zigzag >> 1);
  }
  template <class T>
    requires std::is_enum_v<T>
  void read(T& value) {
    std::underlying_type_t<T> number{};
    read(number);
    value = static_cast<T>(number);
  }
  template <HasFields T>
  void read(T& value) {
    for_each_field(value, version_, [this](const char*, auto& field) { this->read(field); });
  }
  template <class Rep, class Period>
  void read(std::chrono::duration<Rep, Period>& value) {
    Rep count{};
    read(count);
    value = std::chrono::duration<Rep, Period>{count};
  }
  template <class T>
  void read(std::optional<T>& value) {
    value.reset();
    if (read_up_to(1) == 1) read(value.emplace());
  }
  template <class T, std::size_t Size>
  void read(std::array<T, Size>& items) {
    read(std::span<T>(items));
  }

  template <class T>
  void read(std::span<T> items) {
    for (T& item : items) read(item);
  }
  template <class T>
  void read(std::vector<T>& items) {
    // It grows as its items arrive: a false count of large items must cost nothing.
    items.clear();
    for (auto left = read_up_to(rest_.size()); left > 0 && ok_; --left) read(items.emplace_back());
  }
  void read(std::span<std::uint8_t> bytes) {
    ok_ = ok_ && bytes.size() <= rest_.size();
    if (!ok_) return;
    std::copy_n(rest_.begin(), bytes.size(), bytes.begin());
    rest_ = rest_.subspan(bytes.size());
  }
  void read(Bytes& bytes) { read_run(bytes); }
  void read(std::string& text) { read_run(text); }

 private:
  std::uint64_t read_up_to(std::uint64_t most) {
    std::uint64_t value = 0;
    for (int shift = 0; ok_ && shift < 64 && !rest_.empty(); shift += 7) {
      const std::uint8_t byte = rest_.front();
      rest_ = rest_.subspan(1);
      if (shift == 63 && byte > 1) break;
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte >= 0x80) continue;
      if (value <= most) return value;
      break;
    }
    ok_ = false;
    return 0;
  }

  void read_run(auto& run) {
    const std::size_t size = read_up_to(std::numeric_limits<std::uint32_t>::max());
    ok_ = ok_ && size <= rest_.size();
    if (!ok_) return;
    const ByteView taken = rest_.first(size);
    run.assign(taken.begin(), taken.end());
    rest_ = rest_.subspan(size);
  }

  ByteView rest_;
  std::uint32_t version_ = newest_version;
  bool ok_ = true;
};

Bytes to_bytes(const auto& value) {
  Bytes bytes;
  ByteWriter(bytes).write(value);
  bytes.shrink_to_fit();
  return bytes;
}

/// Nothing, unless the bytes are exactly one `T`. `value` brings what they do not hold, such as a version.
template <class T>
std::optional<T> from_bytes(ByteView bytes, T value = {}) {
  ByteReader reader(bytes);
  reader.read(value);
  return reader.ok() && reader.at_end() ? std::optional(std::move(value)) : std::nullopt;
}

}  // namespace forestep
