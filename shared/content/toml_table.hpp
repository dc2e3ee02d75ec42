#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/core/fixed.hpp"
#include "shared/core/match_types.hpp"

namespace forestep::content {

inline constexpr std::size_t max_file_bytes = 64 * 1024;

struct TextFile {
  std::string name;  ///< as messages should show it
  std::string text;

  static void fields(auto& self, auto&& visit) {
    visit("name", self.name);
    visit("text", self.text);
  }
};

/// A checked view of one TOML table. Every fault throws BadInput with the file, the line and the cause.
class Table {
 public:
  /// The file's top table. Its `version` must be from 1 to `newest_version`.
  Table(const TextFile& file, int newest_version);

  /// Refuses any other key, and suggests the nearest. Call it first, so that a misspelt key is named as such.
  void allow_only(const std::vector<std::string_view>& keys) const;

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] bool boolean(std::string_view key) const;
  [[nodiscard]] std::string text(std::string_view key, std::size_t max_bytes = 48) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view key, std::size_t least,
                                               std::size_t most) const;
  [[nodiscard]] std::int32_t whole(std::string_view key, std::int32_t least, std::int32_t most) const;

  /// The index of the key's text among the names.
  [[nodiscard]] std::uint8_t choice(std::string_view key, const std::vector<std::string_view>& names) const;

  /// Likewise for each text in a list.
  [[nodiscard]] std::vector<std::uint8_t> choices(std::string_view key,
                                                  const std::vector<std::string_view>& names,
                                                  std::size_t least, std::size_t most) const;

  [[nodiscard]] double number(std::string_view key, double least, double most) const;
  [[nodiscard]] Fixed fixed(std::string_view key, double least, double most) const;
  [[nodiscard]] Ticks milliseconds(std::string_view key, double least, double most) const;
  [[nodiscard]] Vec2 point(std::string_view key) const;
  [[nodiscard]] std::vector<Vec2> points(std::string_view key, std::size_t least, std::size_t most) const;
  [[nodiscard]] Table table(std::string_view key) const;

  /// The tables under `[[key]]`; none if it is absent.
  [[nodiscard]] std::vector<Table> tables(std::string_view key, std::size_t most) const;

  /// At the key's line, or at the table's if the key is absent.
  [[noreturn]] void fail(std::string_view key, const std::string& cause) const;

 private:
  struct Source;
  explicit Table(std::shared_ptr<const Source> source);

  std::shared_ptr<const Source> source_;
};

}  // namespace forestep::content
