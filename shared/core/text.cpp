#include "shared/core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstdint>

namespace forestep {
namespace {

/// The length of the printable character that the text starts with, or 0.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7F ? 1 : 0;
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return 0;
  char32_t code = lead & (0x7FU >> size);
  for (const char letter : text.substr(1, size - 1)) {
    const auto byte = static_cast<std::uint8_t>(letter);
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0xA0, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool moves_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < least[size] || code > 0x10FFFF || is_surrogate || moves_text ? 0 : size;
}

void append_utf8(std::string& out, char32_t code) {
  const int tail = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(lead[tail] | code >> (6 * tail));
  for (int left = tail - 1; left >= 0; --left) out += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    return static_cast<std::uint8_t>(bytes[big_endian ? at : at + 1]) << 8 |
           static_cast<std::uint8_t>(bytes[big_endian ? at + 1 : at]);
  };
  std::string out;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size()) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
    }
    append_utf8(out, code);
  }
  return out;
}

}  // namespace

bool is_printable(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = printable_length(text);
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

std::string printable(std::string_view text, std::size_t max_bytes) {
  std::string out;
  while (!text.empty() && out.size() < max_bytes) {
    const std::size_t size = printable_length(text);
    if (size == 0) out += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text.front()));
    out += text.substr(0, size);
    text.remove_prefix(size == 0 ? 1 : size);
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

}  // namespace forestep
