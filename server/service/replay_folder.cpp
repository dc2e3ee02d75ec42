#include "server/service/replay_folder.hpp"

#include <fmt/format.h>

#include "shared/os/dated_files.hpp"

namespace forestep::service {
namespace {

namespace fs = std::filesystem;

constexpr os::Allowance automatic_files{"auto-00000000-000000", replay::file_extension,
                                        ReplayFolder::max_automatic_files, ReplayFolder::max_automatic_bytes};
static_assert(automatic_files.stem.starts_with(ReplayFolder::automatic_prefix));

/// Safe on any file system and in any shell: runs of anything but ASCII letters and digits become one `_`.
std::string plain_name(std::string_view text) {
  constexpr std::size_t max_bytes = 32;
  std::string name;
  for (const char letter : text.substr(0, max_bytes)) {
    if ((letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
        (letter >= 'A' && letter <= 'Z')) {
      name += letter;
    } else if (!name.ends_with('_')) {
      name += '_';
    }
  }
  return name;
}

/// Closes the file when the writer that holds it ends.
struct SpooledFile {
  std::shared_ptr<os::Spooler> spooler;
  os::Spooler::Handle handle;

  ~SpooledFile() { spooler->close(handle); }
};

}  // namespace

ReplayFolder::ReplayFolder(fs::path folder, Keeping keeping, const os::Spooler::Warn& warn)
    : folder_(std::move(folder)),
      keeping_(keeping),
      spooler_(std::make_shared<os::Spooler>([warn](const std::string& cause) {
        warn(fmt::format("recording: {}; the match goes on", cause));
      })) {}

std::unique_ptr<replay::Writer> ReplayFolder::operator()(const protocol::MatchSetup& setup) const {
  const std::string time = os::time_for_file_names();
  const bool is_bounded = keeping_ == Keeping::the_latest;
  const std::string stem =
      is_bounded ? std::string(automatic_prefix) + time : time + "-" + plain_name(setup.room);
  const auto make_room = [is_bounded, folder = folder_] {
    if (is_bounded) os::make_room_for_a_file(folder, automatic_files);
  };
  const auto file = std::make_shared<SpooledFile>();
  file->spooler = spooler_;
  file->handle = os::Spooler::create(folder_ / (stem + std::string(replay::file_extension)), make_room);
  return std::make_unique<replay::Writer>(
      setup, [file](ByteView bytes) { file->spooler->append(file->handle, bytes); });
}

}  // namespace forestep::service
