#pragma once

#include <string>
#include <string_view>

namespace forestep {

/// Whether the text is valid UTF-8 with no control character, line break or change of writing direction.
bool is_printable(std::string_view text);

/// Somebody else's text, made safe for one line of a log or a message: what is not printable becomes `\xNN`,
/// and what passes `max_bytes` becomes `...`.
std::string printable(std::string_view text, std::size_t max_bytes = 200);

/// A text file as an editor saved it (UTF-8, or UTF-16 with its byte order mark; any line ending), as UTF-8
/// with `\n` line endings and no mark.
std::string normalised_text(std::string_view saved);

}  // namespace forestep
