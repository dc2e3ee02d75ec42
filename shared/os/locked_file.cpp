#include "shared/os/locked_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "shared/core/text.hpp"
#include "shared/os/system.hpp"

namespace forestep::os {
namespace {

std::runtime_error fault_of_call(const std::filesystem::path& path, int error) {
  return std::runtime_error(fmt::format("{}: {}", printable(path.string()), std::strerror(error)));
}

}  // namespace

std::optional<LockedFile> LockedFile::take(const std::filesystem::path& path) {
  std::error_code ignored;  // opening will tell
  std::filesystem::create_directories(path.parent_path(), ignored);
  if (const int descriptor = open_locked(path); descriptor >= 0) return LockedFile(path, descriptor);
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
  lseek(descriptor_, 0, SEEK_SET);
  const auto size = ::read(descriptor_, contents.data(), static_cast<unsigned>(max_bytes));
  contents.resize(size < 0 ? 0 : size);
  return contents;
}

void LockedFile::replace(std::string_view contents) {
  const auto size = static_cast<int>(contents.size());
  lseek(descriptor_, 0, SEEK_SET);
  errno = ENOSPC;  // a short write sets none
  if (::write(descriptor_, contents.data(), size) != size || ftruncate(descriptor_, size) != 0)
    throw fault_of_call(path_, errno);
}

}  // namespace forestep::os
