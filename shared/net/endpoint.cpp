#include "shared/net/endpoint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::net {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view hex_digits = "0123456789abcdefABCDEF";
constexpr std::string_view host_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
/// Quotes, brackets, markup and the end of a sentence.
constexpr std::string_view wrapping = " \"'`*~|<>()[]{}.,;!?/";

bool is_all(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

std::string_view trimmed(std::string_view text, std::string_view letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
  return text.substr(0, text.find_last_not_of(letters) + 1);
}

template <class Number>
std::optional<Number> number_in(std::string_view text, int base = 10) {
  Number number{};
  const char* const begin = text.data();
  const auto [stop, error] = std::from_chars(begin, begin + text.size(), number, base);
  return error == std::errc{} && stop == begin + text.size() ? std::optional(number) : std::nullopt;
}

/// The resolver would read `192.168.1` as 192.168.0.1, and `020` as 16.
std::string checked_numbers(std::string_view host) {
  std::vector<int> numbers;
  for (std::size_t at = 0; at <= host.size();) {
    const std::string_view part = host.substr(at, host.find('.', at) - at);
    at += part.size() + 1;
    const std::optional<std::uint8_t> number = number_in<std::uint8_t>(part);
    if (!number && part.size() == host.size()) throw BadInput("is only a port; write HOST:PORT");
    if (numbers.size() == 4) throw BadInput("has more than four numbers; a colon goes before the port");
    if (!number) throw BadInput("is no IP address, whose four numbers are from 0 to 255");
    numbers.push_back(*number);
  }
  const bool is_short_for_loopback = host == "0" || (numbers.size() > 1 && numbers.front() == 127);
  if (numbers.size() < 4 && !is_short_for_loopback)
    throw BadInput("is cut short: an IP address has four numbers");
  return fmt::to_string(fmt::join(numbers, "."));
}

std::string checked_host(std::string_view host) {
  constexpr std::size_t max_host_bytes = 253;
  if (host.empty()) throw BadInput("names no host; write HOST or HOST:PORT");
  if (host.size() > max_host_bytes) throw BadInput("has a host name of more than 253 characters");
  if (const std::size_t odd = host.find_first_not_of(host_letters); odd != std::string_view::npos) {
    throw BadInput(fmt::format("has '{}' in its host, which can hold only a-z, digits, dots and hyphens",
                               printable(first_character(host.substr(odd)))));
  }
  return is_all(host, "0123456789.") ? checked_numbers(host) : std::string(host);
}

/// As in a URL, so that a chat leaves it whole.
std::string escaped(const std::string& room) {
  std::string text;
  for (const char letter : room) {
    const bool is_plain =
        host_letters.find(letter) != std::string_view::npos && letter != '.' && letter != '_';
    text += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<std::uint8_t>(letter));
  }
  return text;
}

std::string unescaped(std::string_view text) {
  std::string room;
  for (; !text.empty(); text.remove_prefix(text[0] == '%' ? 3 : 1)) {
    const auto byte = text.size() >= 3 ? number_in<std::uint8_t>(text.substr(1, 2), 16) : std::nullopt;
    if (text[0] == '%' && !byte) throw BadInput("has a room whose name is cut short");
    room += text[0] == '%' ? static_cast<char>(*byte) : text[0];
  }
  return room;
}

/// Its faults are the ends of sentences.
Endpoint read_endpoint(std::string_view text) {
  Endpoint endpoint;
  // Chats turn an address into a link.
  if (const std::size_t scheme = text.find("://"); scheme < text.find(' ')) text.remove_prefix(scheme + 3);
  if (const std::size_t mark = text.find('#'); mark != std::string_view::npos) {
    try {
      endpoint.key = parse_server_key(text.substr(mark + 1));
    } catch (const BadInput& fault) {
      throw BadInput(fmt::format("has a bad key after the #: {}", fault.what()));
    }
    text = trimmed(text.substr(0, mark), " /");
  }
  if (const std::size_t slash = text.find('/');
      slash != std::string_view::npos && text.find_first_of(" /", slash + 1) == std::string_view::npos) {
    endpoint.room = unescaped(text.substr(slash + 1));
    text = text.substr(0, slash);
  }
  if (std::ranges::count(text, ':') > 1 &&
      is_all(text.substr(0, text.find('%')), "0123456789abcdefABCDEF:.[]") && text.find('.') > text.find(':'))
    throw BadInput("looks like an IPv6 address; only IPv4 is supported");

  const std::size_t host_end = std::min(text.find_first_of(": "), text.size());
  const std::string_view port = trimmed(text.substr(host_end), ": ");
  const bool has_colon = trimmed(text.substr(host_end), " ").starts_with(':');
  if (port.find_first_of(" :/") != std::string_view::npos || (!has_colon && !is_all(port, digits)))
    throw BadInput("holds more than an address; copy only HOST or HOST:PORT");
  endpoint.host = checked_host(text.substr(0, host_end));
  if (host_end == text.size()) return endpoint;
  endpoint.port = number_in<std::uint16_t>(port).value_or(0);
  if (endpoint.port == 0) throw BadInput("needs a port from 1 to 65535");
  return endpoint;
}

}  // namespace

Endpoint parse_endpoint(std::string_view text) {
  const std::string plain = plainly_typed(text);
  try {
    return read_endpoint(trimmed(plain, wrapping));
  } catch (const BadInput& fault) {
    constexpr std::size_t most_shown = 60;
    throw BadInput(fmt::format("'{}' {}", printable(trimmed(plain, " "), most_shown), fault.what()));
  }
}

ServerKey parse_server_key(std::string_view text) {
  std::string plain = plainly_typed(text);
  std::erase(plain, ' ');  // a narrow window breaks so long a word
  const std::string_view hex = trimmed(plain, wrapping);
  ServerKey key{};
  if (const std::size_t odd = hex.find_first_not_of(hex_digits); odd != std::string_view::npos) {
    throw BadInput(fmt::format("a server's key has only 0-9 and a-f, not '{}'",
                               printable(first_character(hex.substr(odd)))));
  }
  if (hex.size() != 2 * key.size())
    throw BadInput(fmt::format("a server's key has {} characters, not {}", 2 * key.size(), hex.size()));
  for (std::size_t at = 0; at < key.size(); ++at)
    key[at] = *number_in<std::uint8_t>(hex.substr(2 * at, 2), 16);
  return key;
}

std::string binding_fault(std::error_code error) {
  if (error == std::errc::address_in_use) return "the port is in use; choose another";
  return error == std::errc::address_not_available ? "that is not an address of this machine"
                                                   : error.message();
}

std::string to_text(const Endpoint& endpoint) {
  return fmt::format("{}:{}{}{}", endpoint.host, endpoint.port,
                     endpoint.room.empty() ? "" : '/' + escaped(endpoint.room),
                     endpoint.key ? '#' + to_text(*endpoint.key) : "");
}

std::string short_text(const Endpoint& endpoint) {
  constexpr std::size_t digits_left_out = 56;
  const std::string text = to_text(endpoint);
  return endpoint.key ? text.substr(0, text.size() - digits_left_out) + "…" : text;
}

std::string to_text(const ServerKey& key) {
  return fmt::format("{:02x}", fmt::join(key, ""));
}

}  // namespace forestep::net
