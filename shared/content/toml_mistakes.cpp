#include "shared/content/toml_mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "shared/core/text.hpp"

namespace forestep::content {
namespace {

struct TypedLine {
  std::string bare;  ///< without the comment, and with each text in quotes emptied
  bool has_lone_backslash = false;
};

TypedLine typed_line(std::string_view text, std::size_t number) {
  for (; number > 1 && text.find('\n') != std::string_view::npos; --number)
    text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, text.find('\n'));
  TypedLine line;
  for (std::size_t at = 0; at < text.size() && text[at] != '#'; ++at) {
    const char letter = text[at];
    line.bare += letter;
    const std::size_t end =
        letter == '"' || letter == '\'' ? text.find(letter, at + 1) : std::string_view::npos;
    if (end == std::string_view::npos) continue;
    for (; letter == '"' && at < end; ++at) {
      if (text[at] != '\\') continue;
      ++at;
      if (text[at] != '\\') line.has_lone_backslash = true;
    }
    at = end;
  }
  return line;
}

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string hint_for_value(std::string_view value) {
  if (value.empty() || value.find_first_of("\"'[{") != std::string_view::npos) return "";
  const std::string shown = printable(value, 48);
  if (value.find_first_not_of("+-0123456789.,_ ") != std::string_view::npos) {
    if (std::isdigit(static_cast<unsigned char>(value.front())) != 0)
      return fmt::format("'{}' is not a number; write a number with no unit, and text in quotes", shown);
    return fmt::format("'{}' is not a value; write text in quotes, and true or false in small letters",
                       shown);
  }
  return fmt::format("'{}' is not a number; write numbers as 3600000 or 0.5, and text in quotes", shown);
}

}  // namespace

std::string explain_syntax_error(std::string_view text, std::size_t line_number,
                                 std::string_view parser_says) {
  const auto says = [&](std::string_view word) { return parser_says.find(word) != std::string_view::npos; };
  if (says("utf-8")) return "this is not UTF-8 text; save the file as UTF-8";
  const TypedLine line = typed_line(text, line_number);
  const std::string_view bare = without_blanks(line.bare);
  if (std::string hint = typing_hint(bare); !hint.empty()) return hint;
  if (bare.starts_with("```")) return "``` was copied along from a web page or a chat; delete the line";
  if (says("redefine")) {
    if (!bare.starts_with('[') || bare.starts_with("[[")) return printable(parser_says);
    return fmt::format("{}; a table that may repeat is written [{}]", printable(parser_says),
                       printable(bare));
  }
  if (line.has_lone_backslash) return std::string(backslash_hint);
  if (const std::size_t equals = bare.find('='); equals != std::string_view::npos && !says("expected '='")) {
    if (std::string hint = hint_for_value(without_blanks(bare.substr(equals + 1))); !hint.empty())
      return hint;
  }
  return printable(parser_says);
}

}  // namespace forestep::content
