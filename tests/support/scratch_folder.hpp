#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace forestep::test {

/// A new folder, which goes with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directories(folder_); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] std::string path(std::string_view name) const { return (folder_ / name).string(); }

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view contents) {
    std::ofstream(path(name), std::ios::binary) << contents;
    return path(name);
  }

 private:
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("forestep-" + std::to_string(std::random_device{}()));
};

}  // namespace forestep::test
