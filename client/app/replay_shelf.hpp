#pragma once

#include <filesystem>
#include <memory>

#include "client/ui/menu/state.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::app {

/// Throws BadInput, naming the file and the cause.
std::shared_ptr<replay::Playback> open_replay(const std::filesystem::path& path);

/// The replays in a folder, for the menu.
class ReplayShelf {
 public:
  static constexpr std::size_t max_listed = 400;

  explicit ReplayShelf(const std::filesystem::path& folder);

  /// Newest first. Each call reads one more file, to say what is in it: so a long list stalls nothing.
  const std::vector<menu::ReplayRow>& recordings();

 private:
  std::vector<menu::ReplayRow> recordings_;
  std::size_t described_ = 0;
};

}  // namespace forestep::app
