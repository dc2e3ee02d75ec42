#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace forestep::storage {

/// A line of the replays page.
struct ReplayEntry {
  std::string path;
  std::string title;
  std::string detail;
};

/// The replays in a folder, for the menu.
class ReplayList {
 public:
  static constexpr std::size_t max_listed = 400;

  explicit ReplayList(const std::filesystem::path& folder);

  /// Newest first. Each call reads one more file, to say what is in it: so a long list stalls nothing.
  const std::vector<ReplayEntry>& entries();

 private:
  std::vector<ReplayEntry> entries_;
  std::size_t described_ = 0;
};

}  // namespace forestep::storage
