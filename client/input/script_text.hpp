#pragma once

// A script as text: one event a line, in order of time, which is in milliseconds. `#` starts a comment.
//
//   version 1                (optional)
//   1500 move 0.7071 0.7071
//   1900 cast 2 1 0
//   2400 stop
//   5000 quit

#include <string>
#include <string_view>

#include "client/input/script.hpp"

namespace forestep::input {

inline constexpr int script_version = 1;
inline constexpr std::size_t max_script_bytes = std::size_t{16} << 20;

/// Throws BadInput as "file:line: cause".
Script parse_script(std::string_view saved_text, std::string_view file_name);

/// Text that `parse_script` reads back as the same events.
std::string format_script(const Script& script);

}  // namespace forestep::input
