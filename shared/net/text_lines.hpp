#pragma once

#include <algorithm>
#include <string_view>

namespace forestep::net {

/// Calls `visit(line, number)` for each line that is not blank, without the blanks around it.
void for_each_line(std::string_view text, const auto& visit) {
  constexpr std::string_view blanks = " \t\x1A";  // the last ends a file under DOS
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::size_t first = line.find_first_not_of(blanks);
    if (first != std::string_view::npos)
      visit(line.substr(first, line.find_last_not_of(blanks) + 1 - first), number);
  }
}

}  // namespace forestep::net
