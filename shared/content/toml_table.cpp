#include "shared/content/toml_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "shared/content/toml_mistakes.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::content {
namespace {

constexpr std::size_t max_line_bytes = 2000;
constexpr int max_nesting = 8;
constexpr std::size_t max_text_bytes = 48;
constexpr double max_coordinate_m = 500;

[[noreturn]] void fail_at(const std::string& file, std::size_t line, const std::string& cause) {
  throw BadInput(fmt::format("{}:{}: {}", printable(file), std::max<std::size_t>(line, 1), cause));
}

/// The parser recurses once for each bracket and each dot of a key, so both are bounded before it starts.
void check_shape(const std::string& file, std::string_view text) {
  std::size_t line = 1;
  std::size_t line_bytes = 0;
  int depth = 0;
  int dots = 0;  // in this key or value
  char skipping_to = 0;
  bool escaped = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const bool is_escaped = std::exchange(escaped, false);
    if (++line_bytes > max_line_bytes)
      fail_at(file, line, fmt::format("longer than {} bytes", max_line_bytes));
    if (letter == '\n') {
      ++line;
      line_bytes = 0;
      dots = 0;
      skipping_to = 0;
    } else if (skipping_to != 0) {
      escaped = skipping_to == '"' && letter == '\\' && !is_escaped;
      if (letter == skipping_to && !is_escaped) skipping_to = 0;
    } else if ((letter == '"' || letter == '\'') && text.substr(at, 3) == std::string(3, letter)) {
      fail_at(file, line, "write text on one line, in one pair of quotes");
    } else if (letter == '#' || letter == '"' || letter == '\'') {
      skipping_to = letter == '#' ? '\n' : letter;
    } else if (letter == ']' || letter == '}') {
      depth = std::max(0, depth - 1);
    } else if (letter == '=' || letter == ',') {
      dots = 0;
    } else if (((letter == '[' || letter == '{') && ++depth > max_nesting) ||
               (letter == '.' && ++dots >= max_nesting)) {
      fail_at(file, line, fmt::format("nested more than {} deep", max_nesting));
    }
  }
}

std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

std::string hint_for(std::string_view wrong, const std::vector<std::string_view>& known) {
  if (std::string hint = typing_hint(wrong); !hint.empty()) return hint;
  if (known.empty()) return "there are none";
  const std::string_view nearest =
      *std::ranges::min_element(known, {}, [&](std::string_view name) { return edits_between(wrong, name); });
  return edits_between(wrong, nearest) <= 3 ? fmt::format("did you mean '{}'?", nearest)
                                            : fmt::format("expected {}", fmt::join(known, ", "));
}

std::uint8_t index_among(const Table& table, std::string_view key, const std::string& name,
                         const std::vector<std::string_view>& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    table.fail(key, fmt::format("in '{}', unknown name '{}'; {}", key, name, hint_for(name, names)));
  return static_cast<std::uint8_t>(found - names.begin());
}

/// Scaling by a power of two is exact, so every machine gets the same number from the same text.
Fixed to_fixed(double value) {
  return Fixed::from_raw(std::llround(value * Fixed::one));
}

std::optional<Vec2> to_point(const toml::node& node) {
  const toml::array* pair = node.as_array();
  if (pair == nullptr || pair->size() != 2 || !(*pair)[0].is_number() || !(*pair)[1].is_number()) return {};
  const double x = (*pair)[0].value_or(HUGE_VAL);
  const double y = (*pair)[1].value_or(HUGE_VAL);
  if (!(std::abs(x) <= max_coordinate_m && std::abs(y) <= max_coordinate_m)) return {};
  return Vec2{to_fixed(x), to_fixed(y)};
}

}  // namespace

struct Table::Source {
  std::string file;
  std::shared_ptr<const toml::table> root;
  const toml::table* table = nullptr;
  std::string prefix;  ///< `skill.` in a [[skill]]

  /// As the header of the key's table spells it.
  [[nodiscard]] std::string header(std::string_view key) const { return prefix + std::string(key); }

  [[nodiscard]] const toml::node& require(std::string_view key) const {
    const toml::node* node = table->get(key);
    if (node == nullptr) fail_at(file, table->source().begin.line, fmt::format("'{}' is missing", key));
    return *node;
  }

  [[nodiscard]] Vec2 require_point(std::string_view key, const toml::node& node) const {
    if (const std::optional<Vec2> point = to_point(node)) return *point;
    fail_at(file, node.source().begin.line,
            fmt::format("in '{0}', expected [x, y] with each from -{1} to {1}", key, max_coordinate_m));
  }

  [[nodiscard]] std::string require_text(std::string_view key, const toml::node& node,
                                         std::size_t max_bytes) const {
    std::string value = node.value_exact<std::string>().value_or("");
    if (!value.empty() && value.size() <= max_bytes && is_printable(value)) return value;
    // "C:\temp" is valid TOML, for a text with a tab in it.
    const bool has_escape = value.find_first_of("\b\t\n\f\r") != std::string::npos;
    fail_at(file, node.source().begin.line,
            fmt::format("'{}' must be 1 to {} bytes of printable text, in quotes{}{}", key, max_bytes,
                        has_escape ? "; " : "", has_escape ? backslash_hint : ""));
  }

  [[nodiscard]] Table below(std::string_view key, const toml::table* child) const {
    return Table(std::make_shared<const Source>(Source{file, root, child, header(key) + '.'}));
  }
};

Table::Table(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

Table::Table(const TextFile& file, int newest_version) {
  if (file.text.size() > max_file_bytes) {
    fail_at(file.name, 1,
            fmt::format("larger than the limit of {} bytes", number_text(std::uint64_t{max_file_bytes})));
  }
  std::string text = normalised_text(file.text);
  // Text that was copied from a web page has spaces that TOML does not take for spaces.
  constexpr std::string_view no_break_space = "\xC2\xA0";
  for (std::size_t at = 0; (at = text.find(no_break_space, at)) != std::string::npos;)
    text.erase(at, 1)[at] = ' ';
  if (!is_visible(text)) fail_at(file.name, 1, "the file is empty");
  check_shape(file.name, text);
  try {
    const auto root = std::make_shared<const toml::table>(toml::parse(text));
    source_ = std::make_shared<const Source>(Source{file.name, root, root.get()});
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    fail_at(file.name, line, explain_syntax_error(text, line, error.description()));
  }
  const std::int64_t version = source_->require("version").value_exact<std::int64_t>().value_or(0);
  if (version < 1) fail("version", "'version' must be a whole number from 1, with no quotes");
  if (version > newest_version) {
    fail("version", fmt::format("version {} is from a newer Forestep; this one reads up to {}", version,
                                newest_version));
  }
}

void Table::allow_only(const std::vector<std::string_view>& keys) const {
  for (const auto& entry : *source_->table) {
    const std::string_view key = entry.first.str();
    const bool is_version = key == "version" && source_->table == source_->root.get();
    if (is_version || std::ranges::find(keys, key) != keys.end()) continue;
    fail(key, fmt::format("unknown key '{}'; {}", printable(key, max_text_bytes), hint_for(key, keys)));
  }
}

bool Table::has(std::string_view key) const {
  return source_->table->contains(key);
}

bool Table::boolean(std::string_view key) const {
  const std::optional<bool> value = source_->require(key).value_exact<bool>();
  if (!value) fail(key, fmt::format("'{}' must be true or false", key));
  return *value;
}

std::string Table::text(std::string_view key, std::size_t max_bytes) const {
  return source_->require_text(key, source_->require(key), max_bytes);
}

std::vector<std::string> Table::texts(std::string_view key, std::size_t least, std::size_t most) const {
  const toml::array* list = source_->require(key).as_array();
  if (list == nullptr || list->size() < least || list->size() > most) {
    fail(key, fmt::format(R"('{}' must be a list of {} to {} names, like ["a", "b"])", key, least, most));
  }
  std::vector<std::string> result;
  for (const toml::node& node : *list) result.push_back(source_->require_text(key, node, max_text_bytes));
  return result;
}

std::int32_t Table::whole(std::string_view key, std::int32_t least, std::int32_t most) const {
  const double value = number(key, least, most);
  if (value != std::floor(value)) fail(key, fmt::format("'{}' must be a whole number", key));
  return static_cast<std::int32_t>(value);
}

std::uint8_t Table::choice(std::string_view key, const std::vector<std::string_view>& names) const {
  return index_among(*this, key, text(key), names);
}

std::vector<std::uint8_t> Table::choices(std::string_view key, const std::vector<std::string_view>& names,
                                         std::size_t least, std::size_t most) const {
  std::vector<std::uint8_t> indices;
  for (const std::string& name : texts(key, least, most))
    indices.push_back(index_among(*this, key, name, names));
  return indices;
}

double Table::number(std::string_view key, double least, double most) const {
  const toml::node& node = source_->require(key);
  const double value = node.is_number() ? node.value_or(HUGE_VAL) : HUGE_VAL;
  if (!(value >= least && value <= most)) {
    fail(key, fmt::format("'{}' must be a number from {} to {}{}", key, number_text(least), number_text(most),
                          node.is_string() ? ", with no quotes" : ""));
  }
  return value;
}

Fixed Table::fixed(std::string_view key, double least, double most) const {
  return to_fixed(number(key, least, most));
}

Ticks Table::milliseconds(std::string_view key, double least, double most) const {
  return std::chrono::round<Ticks>(std::chrono::milliseconds{std::llround(number(key, least, most))});
}

Vec2 Table::point(std::string_view key) const {
  return source_->require_point(key, source_->require(key));
}

std::vector<Vec2> Table::points(std::string_view key, std::size_t least, std::size_t most) const {
  const toml::array* list = source_->require(key).as_array();
  if (list == nullptr || list->size() < least || list->size() > most) {
    const std::string count = least == most ? fmt::to_string(most) : fmt::format("{} to {}", least, most);
    fail(key, fmt::format("'{}' must be a list of {} points, like [[0, 0], [1, 2]]", key, count));
  }
  std::vector<Vec2> result;
  for (const toml::node& node : *list) result.push_back(source_->require_point(key, node));
  return result;
}

Table Table::table(std::string_view key) const {
  const toml::table* child = source_->require(key).as_table();
  if (child == nullptr)
    fail(key, fmt::format("'{}' must be one table, under [{}]", key, source_->header(key)));
  return source_->below(key, child);
}

std::vector<Table> Table::tables(std::string_view key, std::size_t most) const {
  if (!has(key)) return {};
  const toml::array* list = source_->require(key).as_array();
  if (list == nullptr || !list->is_array_of_tables())
    fail(key, fmt::format("write each '{0}' under [[{1}]]", key, source_->header(key)));
  if (list->size() > most) fail(key, fmt::format("more than {} of [[{}]]", most, source_->header(key)));
  std::vector<Table> result;
  for (const toml::node& node : *list) result.push_back(source_->below(key, node.as_table()));
  return result;
}

void Table::fail(std::string_view key, const std::string& cause) const {
  const toml::node* node = source_->table->get(key);
  fail_at(source_->file, (node != nullptr ? node : source_->table)->source().begin.line, cause);
}

}  // namespace forestep::content
