#include "client/storage/settings_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace forestep::storage {

SettingsFile::SettingsFile(std::filesystem::path path, const CheckBinding& check) : path_(std::move(path)) {
  std::error_code ignored;
  if (!std::filesystem::exists(path_, ignored)) return;
  try {
    values = saved_ = parse_settings({path_.string(), os::read_file(path_, content::max_file_bytes)}, check);
  } catch (const BadInput& fault) {
    set_aside(fault.what());
  }
}

void SettingsFile::set_aside(const std::string& fault) {
  std::error_code error;
  std::filesystem::path aside = path_.string() + ".damaged";
  for (int number = 2; std::filesystem::exists(aside, error); ++number)
    aside = fmt::format("{}.damaged{}", path_.string(), number);
  std::filesystem::rename(path_, aside, error);
  may_write_ = !error;
  complaint_ =
      may_write_
          ? fmt::format("The settings are back to their defaults, and the damaged file is kept as {}. {}",
                        printable(aside.filename().string()), fault)
          : "The settings file is damaged and cannot be moved, so none will be saved. " + fault;
}

void SettingsFile::save() {
  if (values == saved_ || !may_write_) return;
  saved_ = values;
  std::error_code ignored;
  std::filesystem::create_directories(path_.parent_path(), ignored);
  try {
    os::write_file(path_, format_settings(values));
  } catch (const std::runtime_error& fault) {
    complaint_ = fmt::format("{}. The settings will last until you quit.", fault.what());
    may_write_ = false;
  }
}

std::optional<std::string> SettingsFile::take_complaint() {
  return std::exchange(complaint_, std::nullopt);
}

}  // namespace forestep::storage
