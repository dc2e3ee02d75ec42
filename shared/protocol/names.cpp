#include <fmt/format.h>

#include <algorithm>

#include "shared/core/text.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::protocol {

bool is_valid_name(const std::string& name) {
  return name.size() <= max_name_bytes && is_printable(name) && is_visible(name);
}

std::string name_apart_from(std::span<const std::string> taken, const std::string& name) {
  std::string apart = name;
  for (int number = 2; std::ranges::count(taken, apart) > 0; ++number) {
    const std::string suffix = fmt::format(" {}", number);
    for (apart = name; apart.size() + suffix.size() > max_name_bytes;) erase_last_character(apart);
    apart += suffix;
  }
  return apart;
}

}  // namespace forestep::protocol
