#include "server/hosting/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "server/service/service.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace forestep::hosting {
namespace {

constexpr int config_version = 1;

std::uint64_t read_value(const content::Table& table, std::string_view key, const Whole& range) {
  // The reader gives a double, which holds whole numbers up to here.
  const std::uint64_t most = std::min(range.most, std::uint64_t{1} << 53);
  try {
    const double value = table.number(key, static_cast<double>(range.least), static_cast<double>(most));
    if (value == std::floor(value)) return static_cast<std::uint64_t>(value);
  } catch (const BadInput&) {
    // Said below, with all the digits.
  }
  table.fail(key, fmt::format("'{}' must be a whole number from {} to {}, with no quotes", key,
                              number_text(range.least), number_text(most)));
}

std::string read_value(const content::Table& table, std::string_view key, const Text& /*any*/) {
  constexpr std::size_t max_path_bytes = 1024;
  return table.text(key, max_path_bytes);
}

std::string read_value(const content::Table& table, std::string_view key, const OneOf& choice) {
  return std::string(choice.names[table.choice(key, choice.names)]);
}

bool read_value(const content::Table& table, std::string_view key, const Switch& /*either*/) {
  return table.boolean(key);
}

std::vector<std::string_view> all_keys() {
  std::vector<std::string_view> keys;
  const Config any;
  Config::settings(any, [&](std::string_view key, const auto&...) { keys.push_back(key); });
  return keys;
}

}  // namespace

std::string flag_of(std::string_view key) {
  std::string flag = "--" + std::string(key);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

relay::Settings relay_settings(const Config& config) {
  relay::Settings settings;
  try {
    using std::chrono::milliseconds;
    settings = service::settings_for_map(
        config.map, {milliseconds{config.max_compensation_ms}, milliseconds{config.grace_ms},
                     milliseconds{config.grace_near_enemies_ms}});
  } catch (const BadInput& fault) {
    throw BadSetting("map", fault.what());
  }
  if (settings.players < config.players) {
    throw BadSetting("players", fmt::format("{} has room for only {}, not {}", printable(config.map),
                                            settings.players, config.players));
  }
  if (config.max_people < config.players)
    throw BadSetting("max_people",
                     fmt::format("no match could start, since one needs {} players", config.players));
  settings.players = config.players;
  settings.seed = config.seed;
  if (config.door && !config.nomad) throw BadSetting("door", "a door needs a fleet; set --nomad too");
  if (config.nomad && !config.key_file)
    throw BadSetting("nomad", "the relays of a fleet must share one key; set --key-file too");
  if (config.nomad && config.advertise.value_or(config.bind) == "0.0.0.0")
    throw BadSetting("nomad", "nobody can be sent to 0.0.0.0; set --advertise too");
  settings.lobby_wait = std::chrono::seconds{config.lobby_wait_s};
  settings.max_rooms = config.door ? 0 : config.max_rooms;
  settings.max_people = config.max_people;
  settings.max_spectators = config.max_spectators;
  settings.max_connections_per_address = config.max_connections_per_address;
  settings.spectator_delay = std::chrono::seconds{config.spectator_delay_s};
  return settings;
}

ConfigFile::ConfigFile(const content::TextFile& file) : table_(file, config_version) {
  table_.allow_only(all_keys());
  Config::settings(config_, [&](std::string_view key, auto& value, const auto& kind, const char* /*help*/) {
    if (table_.has(key)) value = read_value(table_, key, kind);
  });
  const std::filesystem::path folder = std::filesystem::path(file.name).parent_path();
  for (std::optional<std::string>* path : {&config_.replays, &config_.key_file}) {
    if (*path) *path = (folder / os::expand_home(**path)).string();
  }
  const std::filesystem::path map = os::expand_home(config_.map);
  if (map.has_extension() || map.has_parent_path()) config_.map = (folder / map).string();
}

bool ConfigFile::is_meant_by(const content::Table& table) {
  return std::ranges::any_of(all_keys(), [&](std::string_view key) { return table.has(key); });
}

void ConfigFile::blame(const BadSetting& fault) const {
  table_.fail(fault.key, fmt::format("'{}': {}", fault.key, fault.what()));
}

}  // namespace forestep::hosting
