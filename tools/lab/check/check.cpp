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
#include "shared/net/link_file.hpp"
#include "shared/os/files.hpp"
#include "tools/lab/check/warnings.hpp"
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
void check_hero(const content::TextFile& hero, Warnings& warnings) {
  const auto check_with = [&](const std::filesystem::path& shop) {
    sim::Rules rules;
    content::parse_items({shop.string(), os::read_file(shop, content::max_file_bytes)}, rules);
    warnings.about_hero(hero, rules);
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

std::string describe_link(const net::LinkSettings& link) {
  const net::LinkRecording& up = *link.up.recording;
  const net::LinkRecording& down = *link.down.recording;
  const double seconds = std::chrono::duration<double>(std::max(up.length, down.length)).count();
  if (up.samples.empty())
    return fmt::format("Mahimahi link of {:.1f} s: {} slots up, {} down", seconds, up.slots.size(),
                       down.slots.size());
  double lost = 0;
  std::vector<Duration> round_trips;
  for (std::size_t index = 0; index < up.samples.size(); ++index) {
    lost += 1 - (1 - up.samples[index].loss) * (1 - down.samples[index].loss);
    round_trips.push_back(up.samples[index].delay + down.samples[index].delay);
  }
  std::ranges::sort(round_trips);
  return fmt::format("ping link of {:.1f} s: {} pings, median {:.1f} ms, {:.1f} % lost", seconds,
                     round_trips.size(),
                     std::chrono::duration<double, std::milli>(round_trips[round_trips.size() / 2]).count(),
                     100 * lost / static_cast<double>(round_trips.size()));
}

}  // namespace

std::string check_file(const std::string& path, std::vector<std::string>* warnings) {
  std::vector<std::string> unwanted;
  Warnings warn{warnings != nullptr ? *warnings : unwanted};
  std::string extension = std::filesystem::path(path).extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (extension == replay::file_extension) {
    const Verification result = verify(read_replay(path), ignore_progress);
    if (result.fault) throw BadInput(*result.fault);
    return "replay";
  }
  if (extension != ".toml" && net::is_link_file(path)) return describe_link(net::read_link_file(path));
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
    warn.about_map(content::load_map(path, os::asset_directory(), os::read_file));
    return "map";
  }
  if (top.has("skill") || top.has("speed")) {
    check_hero(file, warn);
    return "hero";
  }
  if (top.has("unit")) {
    warn.about_units(file);
    return "units file";
  }
  if (top.has("item") || top.has("spell")) {
    sim::Rules rules;
    warn.about_items(file, rules);
    return "items file";
  }
  if (top.has("player") || top.has("volume_pct") || top.has("scheme") || top.has("binding") ||
      path.ends_with("settings.toml")) {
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
