#include "tools/lab/check/check.hpp"

#include <fmt/format.h>

#include <cctype>

#include "client/input/script_text.hpp"
#include "client/storage/settings.hpp"
#include "client/tuning/tuning.hpp"
#include "server/hosting/config.hpp"
#include "shared/content/bundle.hpp"
#include "shared/content/unit_files.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::lab {
namespace {

/// A file's kind is a guess, and a wrong guess makes a baffling message unless it is owned up to.
void read_as(const std::string& kind_and_reason, const auto& read) {
  try {
    read();
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("{} (it was read as {})", fault.what(), kind_and_reason));
  }
}

/// A hero does not name its shop, so its build may fit any items file beside it, or the game's own.
void check_hero(const content::TextFile& hero) {
  const auto check_with = [&](const std::filesystem::path& shop) {
    content::parse_hero(hero,
                        content::parse_items({shop.string(), os::read_file(shop, content::max_file_bytes)}));
  };
  for (const std::filesystem::path& folder : content::folders_beside(hero.name, "items")) {
    std::error_code absent;
    for (const std::filesystem::path& shop : std::filesystem::directory_iterator(folder, absent)) {
      try {
        if (shop.extension() == ".toml") return check_with(shop);
      } catch (const BadInput&) {
        continue;
      }
    }
  }
  check_with(os::asset_directory() / "items" / "shop.toml");
}

}  // namespace

std::string check_file(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (extension == replay::file_extension) {
    const Verification result = verify(read_replay(path), ignore_progress);
    if (result.fault) throw BadInput(*result.fault);
    return "replay";
  }
  if (extension != ".toml") {
    const std::string text = os::read_file(path, input::max_script_bytes);
    read_as(
        fmt::format("an input script, because its name ends in {}not in .toml or {}",
                    extension.empty() ? "nothing, " : printable(extension) + ", ", replay::file_extension),
        [&] { input::parse_script(text, path); });
    return "input script";
  }
  const content::TextFile file{path, os::read_file(path, content::max_file_bytes)};
  // Several keys tell each kind, so that a file is still known when one of them is misspelt.
  const content::Table top(file, std::numeric_limits<int>::max());
  if (top.has("size") || top.has("starts")) {
    content::gather_bundle(path, os::asset_directory(), os::read_file);
    return "map";
  }
  if (top.has("skill") || top.has("speed")) {
    check_hero(file);
    return "hero";
  }
  if (top.has("unit")) {
    content::parse_units(file);
    return "units file";
  }
  if (top.has("item")) {
    content::parse_items(file);
    return "items file";
  }
  if (top.has("player") || top.has("volume_pct") || top.has("binding") || path.ends_with("settings.toml")) {
    storage::parse_settings(file);
    return "settings file";
  }
  if (hosting::ConfigFile::is_meant_by(top) || path.ends_with("server.toml")) {
    const hosting::ConfigFile config(file);
    try {
      hosting::relay_settings(config.config());
    } catch (const hosting::BadSetting& fault) {
      config.blame(fault);
    }
    return "server config";
  }
  read_as("a tuning file, because it has no key of any other kind", [&] { tuning::parse_tuning(file); });
  return "tuning file";
}

}  // namespace forestep::lab
