#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace forestep::os {

/// Throws BadInput, naming the file and the cause, if it cannot be read or is larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file whole or not at all. Throws std::runtime_error, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// `$FORESTEP_ASSETS`, else `assets` beside the program, else `../share/forestep/assets` from there.
std::filesystem::path asset_directory();

/// Where the player's recordings and saved values go. It may not exist yet.
std::filesystem::path user_data_directory();

/// Where seat tokens go. It may not exist yet.
std::filesystem::path user_state_directory();

/// Where the player's settings go. It may not exist yet.
std::filesystem::path user_config_directory();

/// The first of these file names that is in one of the system's font folders.
std::optional<std::filesystem::path> find_system_font(const std::vector<std::string>& file_names);

}  // namespace forestep::os
