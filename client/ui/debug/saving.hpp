#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace forestep::debug {

inline constexpr int max_saved_files = 9999;

/// Writes "NAME-N.EXTENSION" with the first N that is free, so that nothing is overwritten. Makes the folder
/// if need be. Throws std::runtime_error, naming the place and the cause.
std::filesystem::path save_new_file(const std::filesystem::path& folder, std::string_view name,
                                    std::string_view extension, std::string_view contents);

/// As one word of a shell command.
std::string shell_word(std::string_view text);

}  // namespace forestep::debug
