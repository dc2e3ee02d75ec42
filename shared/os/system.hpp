#pragma once

// What this folder needs from the system. system_posix.cpp, which also serves the page, and
// system_windows.cpp each have these, and the other functions of the folder's headers that differ between
// systems.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace forestep::os {

std::string kernel_name();
std::optional<std::uint64_t> resident_bytes();

/// A closed pipe, or a limit on the size of files, is then only a write that fails.
void survive_failed_writes();

/// From then on, that signal calls the handler each time.
void on_signal(int signal, void (*handler)(int));

std::filesystem::path program_path();

/// Empty when the variable is not set.
std::filesystem::path path_from_environment(const char* variable);

/// Of this process's user if there is no name. Empty for a user whom the system does not know.
std::filesystem::path home_of(const std::string& user);

enum class UserFolder { config, data, state };
std::filesystem::path usual_folder(UserFolder kind);

/// For reading and writing, by its owner and this process alone. −1 with errno set, to EWOULDBLOCK if it is
/// held.
int open_locked(const std::filesystem::path& path);

/// For writing. Null with errno set, to EEXIST if it is there already.
std::FILE* open_new(const std::filesystem::path& path);

bool sync_to_disk(int descriptor);

}  // namespace forestep::os
