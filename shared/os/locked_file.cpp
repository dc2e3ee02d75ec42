#include "shared/os/locked_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "shared/core/text.hpp"

namespace forestep::os {
namespace {

std::runtime_error fault_of_call(const std::filesystem::path& path, int error) {
  return std::runtime_error(fmt::format("{}: {}", printable(path.string()), std::strerror(error)));
}

}  // namespace

std::optional<LockedFile> LockedFile::take(const std::filesystem::path& path) {
  std::error_code ignored;  // opening will tell
  std::filesystem::create_directories(path.parent_path(), ignored);
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw fault_of_call(path, errno);
  LockedFile file(path, descriptor);
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return file;
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw fault_of_call(path, errno);
}

LockedFile::LockedFile(LockedFile&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept {
  path_.swap(other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

LockedFile::~LockedFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::string LockedFile::read(std::size_t max_bytes) const {
  std::string contents(max_bytes, 0);
  const ssize_t size = pread(descriptor_, contents.data(), max_bytes, 0);
  contents.resize(size < 0 ? 0 : size);
  return contents;
}

void LockedFile::replace(std::string_view contents) {
  const auto size = static_cast<ssize_t>(contents.size());
  errno = ENOSPC;  // a short write sets none
  if (pwrite(descriptor_, contents.data(), contents.size(), 0) != size || ftruncate(descriptor_, size) != 0)
    throw fault_of_call(path_, errno);
}

}  // namespace forestep::os
