#include "client/storage/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include <iomanip>
#include <sstream>
#include <utility>
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/os/files.hpp"

namespace forestep::storage {
namespace {

constexpr std::size_t max_bindings = 100;

/// The text is printable, so only quotes and backslashes need care.
std::string in_quotes(std::string_view text) {
  return (std::ostringstream() << std::quoted(text)).str();
}

void read_number(const content::Table& table, std::string_view key, PercentRange range, int& value) {
  if (table.has(key)) value = static_cast<int>(std::lround(table.number(key, range.least, range.most)));
}

template <class Choice>
void read_choice(const content::Table& table, std::string_view key, const auto& names, Choice& value) {
  if (!table.has(key)) return;
  const auto found = std::ranges::find(names, table.text(key));
  if (found == names.end())
    table.fail(key, fmt::format("'{}' must be one of {}", key, fmt::join(names, ", ")));
  value = static_cast<Choice>(found - names.begin());
}

}  // namespace

void Settings::remember_address(const std::string& address) {
  if (address.empty() || address.size() > net::max_address_bytes || !is_printable(address)) return;
  std::erase(recent_addresses, address);
  recent_addresses.insert(recent_addresses.begin(), address);
  recent_addresses.resize(std::min(recent_addresses.size(), max_recent_addresses));
}

Settings parse_settings(const content::TextFile& file, const CheckBinding& check) {
  const content::Table top(file, format_version);
  top.allow_only({"player", "volume_pct", "dead_zone_pct", "ui_scale_pct", "window_mode", "window_width",
                  "window_height", "quality", "music_volume_pct", "scheme", "look_by_screen_edge",
                  "offer_lesson", "own_map", "recent", "binding"});
  Settings settings;
  if (top.has("player")) settings.name = top.text("player");
  read_number(top, "volume_pct", volume_range, settings.volume_pct);
  read_number(top, "dead_zone_pct", dead_zone_range, settings.dead_zone_pct);
  read_number(top, "ui_scale_pct", ui_scale_range, settings.ui_scale_pct);
  read_choice(top, "window_mode", window_mode_names, settings.window_mode);
  read_number(top, "window_width", {480, 7680}, settings.window_size[0]);
  read_number(top, "window_height", {360, 4320}, settings.window_size[1]);
  read_choice(top, "quality", quality_names, settings.quality);
  read_number(top, "music_volume_pct", volume_range, settings.music_volume_pct);
  read_choice(top, "scheme", scheme_names, settings.scheme);
  if (top.has("look_by_screen_edge")) settings.looks_by_screen_edge = top.boolean("look_by_screen_edge");
  // Whoever has a file from before the lesson is not starting for the first time.
  settings.offers_lesson = top.has("offer_lesson") && top.boolean("offer_lesson");
  if (top.has("own_map")) settings.own_map = top.text("own_map", max_path_bytes);
  for (const content::Table& table : top.tables("recent", max_recent_addresses)) {
    table.allow_only({"address"});
    settings.recent_addresses.push_back(table.text("address", net::max_address_bytes));
  }
  for (const content::Table& table : top.tables("binding", max_bindings)) {
    table.allow_only({"action", "inputs"});
    settings.bindings.push_back({table.text("action"), table.texts("inputs", 0, SavedBinding::max_inputs)});
    if (const auto cause = check ? check(settings.bindings.back()) : std::nullopt)
      table.fail("action", *cause);
  }
  return settings;
}

std::string format_settings(const Settings& settings) {
  std::string text = fmt::format(
      "# Forestep's settings. The game rewrites this file.\nversion = {}\nplayer = {}\nvolume_pct = {}\n"
      "dead_zone_pct = {}\nui_scale_pct = {}\nwindow_mode = \"{}\"\nwindow_width = {}\nwindow_height = {}\n"
      "quality = \"{}\"\nmusic_volume_pct = {}\nscheme = \"{}\"\nlook_by_screen_edge = {}\noffer_lesson = "
      "{}\n",
      format_version, in_quotes(settings.name), settings.volume_pct, settings.dead_zone_pct,
      settings.ui_scale_pct, window_mode_names[static_cast<std::size_t>(settings.window_mode)],
      settings.window_size[0], settings.window_size[1],
      quality_names[static_cast<std::size_t>(settings.quality)], settings.music_volume_pct,
      scheme_names[static_cast<std::size_t>(settings.scheme)], settings.looks_by_screen_edge,
      settings.offers_lesson);
  if (!settings.own_map.empty()) text += fmt::format("own_map = {}\n", in_quotes(settings.own_map));
  for (const std::string& address : settings.recent_addresses)
    text += fmt::format("\n[[recent]]\naddress = {}\n", in_quotes(address));
  for (const SavedBinding& binding : settings.bindings) {
    std::vector<std::string> inputs = binding.inputs;
    for (std::string& input : inputs) input = in_quotes(input);
    text += fmt::format("\n[[binding]]\naction = {}\ninputs = [{}]\n", in_quotes(binding.action),
                        fmt::join(inputs, ", "));
  }
  return text;
}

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

}  // namespace forestep::storage
