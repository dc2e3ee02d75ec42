#pragma once

#include <filesystem>

#include "client/storage/settings.hpp"

namespace forestep::storage {

/// The settings, and the file that keeps them.
class SettingsFile {
 public:
  /// A file that cannot be used is renamed, never overwritten, and the defaults take its place.
  explicit SettingsFile(std::filesystem::path path, const CheckBinding& check = {});

  /// Writes the file if the values have changed.
  void save();

  /// What went wrong in reading or writing, once; a sentence for the player.
  std::optional<std::string> take_complaint();
  [[nodiscard]] const std::optional<std::string>& complaint() const { return complaint_; }

  Settings values;

 private:
  void set_aside(const std::string& fault);

  std::filesystem::path path_;
  Settings saved_;
  std::optional<std::string> complaint_;
  bool may_write_ = true;
};

}  // namespace forestep::storage
