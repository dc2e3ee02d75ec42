#include "shared/os/dated_files.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <vector>

namespace forestep::os {
namespace {

namespace fs = std::filesystem;

bool has_shape(std::string_view name, std::string_view shape) {
  for (const char wanted : shape) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (wanted == '0' || wanted == '#' ? digits == 0 : !name.starts_with(wanted)) return false;
    name.remove_prefix(wanted == '#' ? digits : 1);
  }
  return name.empty();
}

bool is_named_by_us(const fs::path& file, const Allowance& allowance) {
  const auto has_shape_with = [&](const char* suffix) {
    return has_shape(file.stem().string(), std::string(allowance.stem) + suffix);
  };
  return file.extension() == allowance.extension &&
         std::ranges::any_of(std::array{"", "-0", "-00"}, has_shape_with);
}

}  // namespace

std::string time_for_file_names() {
  return fmt::format("{:%Y%m%d-%H%M%S}", fmt::gmtime(std::time(nullptr)));
}

void make_room_for_a_file(const fs::path& folder, const Allowance& allowance) {
  std::vector<std::tuple<fs::file_time_type, fs::path, std::uintmax_t>> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code gone;
    if (!is_named_by_us(entry->path(), allowance) || !fs::is_regular_file(entry->symlink_status(gone)))
      continue;
    files.emplace_back(entry->last_write_time(gone), entry->path(), entry->file_size(gone));
    if (gone) files.pop_back();
  }
  std::ranges::sort(files, std::greater{});
  std::size_t count = 1;  // the one about to be made
  std::uintmax_t bytes = 0;
  for (const auto& [time, path, size] : files) {
    bytes += size;
    if (++count > allowance.max_files || bytes > allowance.max_bytes) fs::remove(path, error);
  }
}

}  // namespace forestep::os
