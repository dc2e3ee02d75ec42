#include "tools/lab/check/check.hpp"

#include <cctype>

#include "client/input/script_text.hpp"
#include "client/settings/settings.hpp"
#include "client/tuning/tuning.hpp"
#include "server/hosting/config.hpp"
#include "shared/content/bundle.hpp"
#include "shared/content/unit_files.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/os/files.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::lab {

std::string check_file(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (extension == replay::file_extension) {
    const Verification result = verify(read_replay(path), [](std::size_t, std::size_t) {});
    if (result.fault) throw BadInput(*result.fault);
    return "replay";
  }
  if (extension != ".toml") {
    input::parse_script(os::read_file(path, input::max_script_bytes), path);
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
    // Its build is checked against the shop that the game's own maps have.
    const std::filesystem::path shop = os::asset_directory() / "items" / "shop.toml";
    content::parse_hero(file,
                        content::parse_items({shop.string(), os::read_file(shop, content::max_file_bytes)}));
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
    settings::parse_settings(file);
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
  tuning::parse_tuning(file);
  return "tuning file";
}

}  // namespace forestep::lab
