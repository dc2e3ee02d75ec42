#include "server/service/replay_folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace forestep::service {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view automatic_prefix = "auto-";

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Safe on any file system and in any shell: runs of anything but ASCII letters and digits become one `_`.
std::string plain_name(std::string_view text) {
  constexpr std::size_t max_bytes = 32;
  std::string name;
  for (const char letter : text.substr(0, max_bytes)) {
    if (is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) {
      name += letter;
    } else if (!name.ends_with('_')) {
      name += '_';
    }
  }
  return name;
}

/// Exactly as we name them, so that any change of name keeps a file.
bool is_automatic(const fs::path& file) {
  std::string shape = file.stem().string();
  std::ranges::replace_if(shape, is_digit, '0');
  const std::string plain = std::string(automatic_prefix) + "00000000-000000";
  return file.extension() == replay::file_extension &&
         (shape == plain || shape == plain + "-0" || shape == plain + "-00");
}

void remove_oldest_automatic_files(const fs::path& folder) {
  std::vector<std::tuple<fs::file_time_type, fs::path, std::uintmax_t>> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code gone;
    if (!is_automatic(entry->path()) || !fs::is_regular_file(entry->symlink_status(gone))) continue;
    files.emplace_back(entry->last_write_time(gone), entry->path(), entry->file_size(gone));
    if (gone) files.pop_back();
  }
  std::ranges::sort(files, std::greater{});
  std::size_t count = 1;  // the one about to be made
  std::uintmax_t bytes = 0;
  for (const auto& [time, path, size] : files) {
    bytes += size;
    if (++count > ReplayFolder::max_automatic_files || bytes > ReplayFolder::max_automatic_bytes)
      fs::remove(path, error);
  }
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
  const std::string time = fmt::format("{:%Y%m%d-%H%M%S}", fmt::gmtime(std::time(nullptr)));
  const bool is_bounded = keeping_ == Keeping::the_latest;
  const std::string stem =
      is_bounded ? std::string(automatic_prefix) + time : time + "-" + plain_name(setup.room);
  const auto make_room = [is_bounded, folder = folder_] {
    if (is_bounded) remove_oldest_automatic_files(folder);
  };
  const auto file = std::make_shared<SpooledFile>();
  file->spooler = spooler_;
  file->handle = os::Spooler::create(folder_ / (stem + std::string(replay::file_extension)), make_room);
  return std::make_unique<replay::Writer>(
      setup, [file](ByteView bytes) { file->spooler->append(file->handle, bytes); });
}

}  // namespace forestep::service
