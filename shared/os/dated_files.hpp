#pragma once

// Files that a program names by the time, and of which it keeps only the latest.

#include <filesystem>
#include <string>
#include <string_view>

namespace forestep::os {

/// Now in UTC, as `20261225-183000`.
std::string time_for_file_names();

struct Allowance {
  /// How we name them, with `0` for any digit and `#` for any number. A file that is named otherwise is the
  /// user's, and stays. The Spooler's `-2` for a name that was taken may follow.
  std::string_view stem;
  std::string_view extension;
  std::size_t max_files = 0;
  std::uintmax_t max_bytes = 0;
};

/// Removes the oldest until one more file fits. What cannot be listed or removed stays.
void make_room_for_a_file(const std::filesystem::path& folder, const Allowance& allowance);

}  // namespace forestep::os
