#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <vector>
#include "server/service/replay_folder.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::storage {

/// Where matches are recorded unless a flag says otherwise. It may not exist yet.
std::filesystem::path usual_replay_folder();

/// Records into that folder, or else among the latest in the usual one. A failing disk gets one warning.
service::ReplayFolder replay_recorder(const std::optional<std::string>& folder);

/// Throws BadInput, naming the file and the cause.
std::shared_ptr<replay::Playback> open_replay(const std::filesystem::path& path);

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
