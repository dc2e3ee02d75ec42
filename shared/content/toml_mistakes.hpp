#pragma once

#include <string>
#include <string_view>

namespace forestep::content {

inline constexpr std::string_view backslash_hint =
    R"(a backslash in double quotes starts an escape; use single quotes, as in 'C:\games', or write \\ for each)";

/// What to tell somebody whose file the parser refused at this line, counted from 1: one of the mistakes that
/// people often make, or else the parser's own words.
std::string explain_syntax_error(std::string_view text, std::size_t line_number,
                                 std::string_view parser_says);

}  // namespace forestep::content
