#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace forestep::os {

/// Throws BadInput, naming the file and the cause, if it cannot be read or is larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file whole or not at all. Throws std::runtime_error, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Replaces a leading `~`, `~user` or `$HOME`, for a path that no shell has seen.
std::string expand_home(const std::string& path);

/// `$FORESTEP_ASSETS`, else `assets` beside the program, else `../share/forestep/assets` from there.
std::filesystem::path asset_directory();

/// Where the player's recordings and saved values go. It may not exist yet.
std::filesystem::path user_data_directory();

/// Where seat tokens and logs go. It may not exist yet.
std::filesystem::path user_state_directory();

/// Where the player's settings go. It may not exist yet.
std::filesystem::path user_config_directory();

}  // namespace forestep::os
