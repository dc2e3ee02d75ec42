#include "client/storage/replay_files.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include "client/storage/log.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::storage {
namespace {

std::string date_of(std::filesystem::file_time_type written) {
  using namespace std::chrono;
  const std::time_t time =
      system_clock::to_time_t(time_point_cast<system_clock::duration>(file_clock::to_sys(written)));
  return fmt::format("{:%Y-%m-%d %H:%M}", os::local_time(time));
}

void describe(ReplayEntry& entry) {
  try {
    const std::shared_ptr<replay::Playback> playback = open_replay(entry.path);
    const replay::Replay& replay = playback->replay();
    // A name that the user has given it says more.
    if (entry.title.starts_with(service::ReplayFolder::automatic_prefix))
      entry.title = fmt::format("{}: {}", playback->rules().map_name, fmt::join(replay.setup.names, ", "));
    const char* const flaw = replay.ending == replay::Ending::cut_off ? ", cut off" : ", damaged";
    const std::string length = clock_text(end_of_frame(replay.last_frame() - replay.opening_frame()));
    entry.detail = fmt::format("{} long{}  ·  {}", length, replay.ending == replay::Ending::whole ? "" : flaw,
                               entry.detail);
  } catch (const BadInput&) {
    entry.detail = "Cannot be read  ·  " + entry.detail;
  }
}

}  // namespace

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

ReplayList::ReplayList(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code vanished;
    if (entry->path().extension() != replay::file_extension || !entry->is_regular_file(vanished)) continue;
    const fs::file_time_type written = entry->last_write_time(vanished);
    if (!vanished) files.emplace_back(written, entry->path());
  }
  std::ranges::sort(files, std::greater{});
  files.resize(std::min(files.size(), max_listed));
  for (const auto& [written, path] : files)
    entries_.push_back({path.string(), printable(path.stem().string()), date_of(written)});
}

const std::vector<ReplayEntry>& ReplayList::entries() {
  if (described_ < entries_.size()) describe(entries_[described_++]);
  return entries_;
}

}  // namespace forestep::storage
