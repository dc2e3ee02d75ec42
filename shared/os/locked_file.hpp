#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace forestep::os {

/// A small file that only its owner can read, and that one process holds until it ends, however it ends.
class LockedFile {
 public:
  /// Makes it and its folder if need be. Nothing if it is held already. Throws std::runtime_error, naming the
  /// file and the cause.
  static std::optional<LockedFile> take(const std::filesystem::path& path);

  LockedFile(LockedFile&& other) noexcept;
  LockedFile& operator=(LockedFile&& other) noexcept;
  ~LockedFile();

  [[nodiscard]] std::string read(std::size_t max_bytes) const;

  /// Throws as `take` does.
  void replace(std::string_view contents);

 private:
  LockedFile(std::filesystem::path path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace forestep::os
