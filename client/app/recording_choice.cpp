#include "client/app/recording_choice.hpp"

#include "client/app/warn.hpp"
#include "server/service/replay_folder.hpp"
#include "shared/os/files.hpp"

namespace forestep::app {

std::filesystem::path usual_replay_folder() {
  return os::user_data_directory() / "replays";
}

match::OwnRecording::OpenWriter recording_for(const Flags& flags) {
  using Keeping = service::ReplayFolder::Keeping;
  if (flags.no_record) return {};
  if (flags.record) return service::ReplayFolder(*flags.record, Keeping::everything, warn);
  return service::ReplayFolder(usual_replay_folder(), Keeping::the_latest, warn);
}

}  // namespace forestep::app
