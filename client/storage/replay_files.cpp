#include "client/storage/replay_files.hpp"

#include "client/storage/log.hpp"
#include "shared/os/files.hpp"

namespace forestep::storage {

std::filesystem::path usual_replay_folder() {
  return os::user_data_directory() / "replays";
}

service::ReplayFolder replay_recorder(const std::optional<std::string>& folder) {
  using Keeping = service::ReplayFolder::Keeping;
  if (folder) return service::ReplayFolder(*folder, Keeping::everything, warn);
  return service::ReplayFolder(usual_replay_folder(), Keeping::the_latest, warn);
}

std::shared_ptr<replay::Playback> open_replay(const std::filesystem::path& path) {
  return std::make_shared<replay::Playback>(
      replay::parse(os::read_file(path, replay::max_file_bytes), path.string()));
}

}  // namespace forestep::storage
