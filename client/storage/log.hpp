#pragma once

// The client's log, which a player can attach to a report. Never give it a password or a token.

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace forestep::storage {

/// Each running client has its own `client.log`, `client-2.log` and so on, and older parts as `client.1.log`.
inline constexpr int max_logging_clients = 8;
inline constexpr std::size_t max_log_file_bytes = std::size_t{1} << 20;
inline constexpr std::size_t older_log_files = 2;

std::filesystem::path usual_log_folder();

/// Keeps the log open while `body` runs, and notes how it ends. `level` is one of os::log_level_names.
int run_with_log(const std::filesystem::path& folder, const std::string& level,
                 const std::function<int()>& body);

// These never wait, and may be called from any thread. Outside `run_with_log` they do nothing.
void log_debug(std::string_view text);
void log_info(std::string_view text);
void log_warning(std::string_view text);
void log_error(std::string_view text);

/// As `log_warning`, and a line on stderr too. Outside `run_with_log` it only prints.
void warn(const std::string& text);

}  // namespace forestep::storage
