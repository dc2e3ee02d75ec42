#include "shared/os/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/system.hpp"

namespace forestep::os {
namespace {

namespace fs = std::filesystem;

/// The XDG specification says to ignore a relative path.
fs::path user_directory(const char* variable, UserFolder kind) {
  const fs::path chosen = path_from_environment(variable);
  return (chosen.is_absolute() ? chosen : usual_folder(kind)) / "forestep";
}

std::string file_fault(const fs::path& path, std::string_view cause) {
  return fmt::format("{}: {}", printable(path.string()), cause);
}

}  // namespace

fs::path path_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) throw BadInput(file_fault(path, "this is a folder, not a file"));
  std::ifstream file(path, std::ios::binary);
  if (!file) throw BadInput(file_fault(path, std::strerror(errno)));
  std::string contents;
  std::array<char, 16384> chunk{};
  while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
    contents.append(chunk.data(), file.gcount());
    if (contents.size() > max_bytes) {
      throw BadInput(file_fault(
          path, fmt::format("larger than the limit of {} bytes", number_text(std::uint64_t{max_bytes}))));
    }
  }
  if (file.bad()) throw BadInput(file_fault(path, std::strerror(errno)));
  return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
  std::error_code error;
  // A device, a pipe or a link must be written through, not replaced.
  const fs::file_status status = fs::symlink_status(path, error);
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  const fs::path draft = in_place ? path : fs::path(path).concat(".part");
  std::ofstream file(draft, std::ios::binary);
  file.write(contents.data(), static_cast<std::streamsize>(contents.size()));
  file.close();
  error.assign(file ? 0 : std::max(errno, 1), std::generic_category());
  if (!error && !in_place) fs::rename(draft, path, error);
  if (!error) return;
  const std::string cause = error.message();
  if (!in_place) fs::remove(draft, error);
  throw std::runtime_error(file_fault(path, "cannot write: " + cause));
}

std::string expand_home(const std::string& path) {
  const std::string first = path.substr(0, path.find('/'));
  fs::path home;
  if (first == "~" || first == "$HOME" || first == "${HOME}") {
    home = home_of("");
  } else if (first.starts_with('~')) {
    home = home_of(first.substr(1));
  }
  return home.empty() ? path : home.string() + path.substr(first.size());
}

fs::path asset_directory() {
  if (const fs::path chosen = path_from_environment("FORESTEP_ASSETS"); !chosen.empty())
    return expand_home(chosen.string());
  std::error_code error;
  const fs::path program = program_path();
  const fs::path share = program.parent_path().parent_path() / "share";
  // The server's package has a copy under its own name, so that it can be installed without the game's.
  for (const fs::path& folder : {program.parent_path() / "assets", share / program.filename() / "assets"}) {
    if (fs::is_directory(folder / "maps", error)) return folder;
  }
  return share / "forestep" / "assets";
}

fs::path user_data_directory() {
  return user_directory("XDG_DATA_HOME", UserFolder::data);
}

fs::path user_state_directory() {
  return user_directory("XDG_STATE_HOME", UserFolder::state);
}

fs::path user_config_directory() {
  return user_directory("XDG_CONFIG_HOME", UserFolder::config);
}

}  // namespace forestep::os
