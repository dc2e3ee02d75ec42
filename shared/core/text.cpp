#include "shared/core/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

namespace forestep {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

/// Controls, line breaks and changes of writing direction.
constexpr auto unprintable_codes =
    std::to_array<CodeRange>({{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}});

/// Unicode's White_Space and Default_Ignorable_Code_Point, and the blank signs of Braille and of music.
/// Listed here, not looked up, because a server and its clients must agree on what a name is.
constexpr auto invisible_codes = std::to_array<CodeRange>(
    {{0, 0x20},          {0x7F, 0xA0},       {0xAD, 0xAD},      {0x34F, 0x34F},   {0x61C, 0x61C},
     {0x115F, 0x1160},   {0x1680, 0x1680},   {0x17B4, 0x17B5},  {0x180B, 0x180F}, {0x2000, 0x200F},
     {0x2028, 0x202F},   {0x205F, 0x206F},   {0x2800, 0x2800},  {0x3000, 0x3000}, {0x3164, 0x3164},
     {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},  {0xFFF0, 0xFFFC}, {0x1BCA0, 0x1BCA3},
     {0x1D159, 0x1D159}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}});

constexpr std::u32string_view typographic_quotes = U"“”„‟‘’‚‛«»‹›′″´「」『』〝〞＂＇";
constexpr std::u32string_view typographic_dashes = U"‐‑‒–—―−﹣－";
constexpr std::u32string_view blanks = U" \t\r\n\u00A0\u2009\u202F\u3000";
constexpr char32_t full_width_offset = U'！' - U'!';

bool is_among(std::span<const CodeRange> ranges, char32_t code) {
  return std::ranges::any_of(ranges,
                             [&](CodeRange range) { return code >= range.first && code <= range.last; });
}

struct Character {
  std::string_view bytes;
  std::optional<char32_t> code;  ///< none for a byte that is not UTF-8

  [[nodiscard]] bool is_printable() const { return code && !is_among(unprintable_codes, *code); }
};

Character character_at_front(std::string_view text) {
  const std::string_view longest = text.substr(0, 4);
  const char* const begin = longest.data();
  if (utf8::find_invalid(begin, begin + longest.size()) == begin) return {text.substr(0, 1)};
  const char* end = begin;
  const char32_t code = utf8::unchecked::next(end);
  return {{begin, end}, code};
}

std::optional<Character> find_character(std::string_view text, const auto& is_wanted) {
  while (!text.empty()) {
    const Character character = character_at_front(text);
    if (is_wanted(character)) return character;
    text.remove_prefix(character.bytes.size());
  }
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[big_endian ? at : at + 1]) << 8 |
                                   static_cast<std::uint8_t>(bytes[big_endian ? at + 1 : at]));
  }
  // Half a character, in a comment say, must not cost the whole file. The library would refuse it.
  const auto is_half = [&](std::size_t at, int half) { return (units[at] & 0xFC00) == half; };
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (is_half(at, 0xD800) && is_half(at + 1, 0xDC00)) {
      ++at;
    } else if (is_half(at, 0xD800) || is_half(at, 0xDC00)) {
      units[at] = u'\uFFFD';
    }
  }
  std::string out;
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(out));
  return out;
}

}  // namespace

bool is_printable(std::string_view text) {
  return !find_character(text, [](const Character& character) { return !character.is_printable(); });
}

bool is_visible(std::string_view text) {
  const auto leaves_a_mark = [](const Character& character) {
    return character.code && !is_among(invisible_codes, *character.code);
  };
  return find_character(text, leaves_a_mark).has_value();
}

std::string_view first_character(std::string_view text) {
  return character_at_front(text).bytes;
}

void erase_last_character(std::string& text) {
  if (text.empty()) return;
  auto last = text.end();
  utf8::prior(last, text.begin());
  text.erase(last, text.end());
}

std::string printable(std::string_view text, std::size_t max_bytes) {
  std::string out;
  while (!text.empty() && out.size() < max_bytes) {
    if (const Character character = character_at_front(text); character.is_printable()) {
      out += character.bytes;
      text.remove_prefix(character.bytes.size());
    } else {
      out += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text.front()));
      text.remove_prefix(1);
    }
  }
  return text.empty() ? out : out + "...";
}

std::string normalised_text(std::string_view saved) {
  std::string decoded;
  if (saved.starts_with("\xFF\xFE") || saved.starts_with("\xFE\xFF")) {
    decoded = from_utf16(saved.substr(2), saved.front() == '\xFE');
    saved = decoded;
  }
  if (saved.starts_with("\xEF\xBB\xBF")) saved.remove_prefix(3);
  std::string out;
  char previous = 0;
  for (const char letter : saved) {
    if (letter != '\n' || previous != '\r') out += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  return out;
}

std::string typing_hint(std::string_view text) {
  std::string hint;
  find_character(text, [&](const Character& character) {
    const char32_t code = character.code.value_or(0);
    if (code < 0x80) return false;
    if (typographic_quotes.find(code) != std::u32string_view::npos) {
      hint = fmt::format("{} is a typographic quote; type straight quotes (\") instead", character.bytes);
    } else if (typographic_dashes.find(code) != std::u32string_view::npos) {
      hint = fmt::format("{} is a typographic dash; type a plain hyphen (-) instead", character.bytes);
    } else if (code >= U'！' && code <= U'～') {
      hint = fmt::format("{} is a full-width character; type {} instead", character.bytes,
                         static_cast<char>(code - full_width_offset));
    } else if (is_among(invisible_codes, code)) {
      hint = fmt::format("there is an invisible character, U+{:04X}; delete it, or type a plain space",
                         static_cast<std::uint32_t>(code));
    }
    return !hint.empty();
  });
  return hint;
}

std::string plainly_typed(std::string_view text) {
  std::string plain;
  find_character(text, [&](const Character& character) {
    const char32_t code = character.code.value_or(U'\uFFFD');
    const auto is_in = [&](std::u32string_view codes) {
      return codes.find(code) != std::u32string_view::npos;
    };
    if (is_in(typographic_quotes)) {
      plain += '"';
    } else if (is_in(typographic_dashes)) {
      plain += '-';
    } else if (is_in(blanks)) {
      plain += ' ';
    } else if (code == U'。') {
      plain += '.';
    } else if (code >= U'！' && code <= U'～') {
      plain += static_cast<char>(code - full_width_offset);
    } else if (!is_among(invisible_codes, code)) {
      plain += character.bytes;
    }
    return false;
  });
  return plain;
}

std::string number_text(std::uint64_t value) {
  const bool is_last_port = value == UINT16_MAX;  // nobody writes a port with a comma
  return value < 10'000 || is_last_port ? fmt::to_string(value) : fmt::format("{}", fmt::group_digits(value));
}

std::string number_text(double value) {
  const double size = std::abs(value);
  if (size != std::floor(size) || size >= 0x1p64) return fmt::to_string(value);
  return (value < 0 ? "-" : "") + number_text(static_cast<std::uint64_t>(size));
}

}  // namespace forestep
