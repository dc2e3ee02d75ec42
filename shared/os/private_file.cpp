#include "shared/os/private_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "shared/core/text.hpp"
#include "shared/os/system.hpp"

namespace forestep::os {

void create_private_file(const std::filesystem::path& path, std::string_view contents) {
  namespace fs = std::filesystem;
  const auto fault = [&](const std::error_code& cause) {
    return std::runtime_error(fmt::format("{}: cannot write: {}", printable(path.string()), cause.message()));
  };
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw fault(error);
  std::string draft = path.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());
  if (descriptor < 0) throw fault({errno, std::generic_category()});
  errno = ENOSPC;  // a short write sets none
  if (::write(descriptor, contents.data(), static_cast<unsigned>(contents.size())) != std::ssize(contents) ||
      !sync_to_disk(descriptor))
    error.assign(errno, std::generic_category());
  close(descriptor);

  std::error_code ignored;
  if (!error) {
    // Unlike renaming, linking never replaces a file. But not every file system has links.
    fs::create_hard_link(draft, path, error);
    if (error && fs::exists(fs::symlink_status(path, ignored))) error.clear();
    if (error) fs::rename(draft, path, error);
  }
  fs::remove(draft, ignored);
  if (error) throw fault(error);
}

}  // namespace forestep::os
