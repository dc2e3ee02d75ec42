#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace forestep {

/// Whether the text is valid UTF-8 with no control character, line break or change of writing direction.
bool is_printable(std::string_view text);

/// Whether it has a character that leaves a mark, unlike a space, a joiner or a filler.
bool is_visible(std::string_view text);

/// All the bytes of the first character; one byte if the text does not begin with valid UTF-8.
std::string_view first_character(std::string_view text);

/// The text must be valid UTF-8, and may be empty.
void erase_last_character(std::string& text);

/// Somebody else's text, made safe for one line of a log or a message: what is not printable becomes `\xNN`,
/// and what passes `max_bytes` becomes `...`.
std::string printable(std::string_view text, std::size_t max_bytes = 200);

/// A text file as an editor saved it (UTF-8, or UTF-16 with its byte order mark; any line ending), as UTF-8
/// with `\n` line endings and no mark.
std::string normalised_text(std::string_view saved);

/// Names the first character that only looks like what was meant, such as a word processor's quote or dash,
/// and says what to type. Empty if there is none.
std::string typing_hint(std::string_view text);

/// With each such character replaced by what was meant, blanks and line breaks by a space, and without the
/// other invisible ones.
std::string plainly_typed(std::string_view text);

/// For a message: `3,600,000` and `0.5`, never `3.6e+06`.
std::string number_text(std::uint64_t value);
std::string number_text(double value);

}  // namespace forestep
