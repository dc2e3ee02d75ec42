#include "shared/content/bundle.hpp"

#include <fmt/format.h>

#include "shared/content/map_file.hpp"
#include "shared/content/unit_files.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/recorder.hpp"

namespace forestep::content {

Bundle read_bundle(ByteView bytes) {
  if (bytes.size() > protocol::max_content_bytes) {
    throw BadInput(fmt::format("the map and its files are larger than the limit of {} bytes",
                               number_text(std::uint64_t{protocol::max_content_bytes})));
  }
  std::optional<Bundle> bundle = from_bytes<Bundle>(bytes);
  if (!bundle) throw BadInput("the map and its files are damaged or cut short");
  return std::move(*bundle);
}

sim::Rules parse_rules(const Bundle& bundle) {
  if (bundle.rules_version < 1 || bundle.rules_version > sim::current_rules_version) {
    throw BadInput(fmt::format("it is played by rules version {}, and this release knows 1 to {}; update it",
                               bundle.rules_version, sim::current_rules_version));
  }
  const NamedFiles named = files_named_by(bundle.map);
  if (named.heroes.size() != bundle.heroes.size() || named.units.has_value() != bundle.units.has_value() ||
      named.items.has_value() != bundle.items.has_value()) {
    throw BadInput(fmt::format("{}:1: it came with other files than it names", printable(bundle.map.name)));
  }
  sim::Rules rules =
      parse_map(bundle.map, bundle.units ? parse_units(*bundle.units) : std::vector<sim::UnitRules>{});
  rules.version = bundle.rules_version;
  if (rules.has(sim::Change::compensated_hits)) {
    const std::chrono::milliseconds cap{bundle.max_compensation_ms};
    if (cap > sim::highest_compensation_cap) {
      throw BadInput(fmt::format("it makes up for {} ms of view delay, and the limit is {}", cap.count(),
                                 sim::highest_compensation_cap.count()));
    }
    rules.max_compensation = std::chrono::floor<Ticks>(cap);
  }
  if (rules.has(sim::Change::backdating)) {
    const std::chrono::milliseconds grace{bundle.grace_ms};
    if (grace > sim::longest_grace) {
      throw BadInput(fmt::format("it back-dates commands by up to {} ms, and the limit is {}", grace.count(),
                                 sim::longest_grace.count()));
    }
    rules.grace = std::chrono::floor<Ticks>(grace);
    rules.grace_near_enemies = std::min(
        rules.grace, std::chrono::floor<Ticks>(std::chrono::milliseconds{bundle.grace_near_enemies_ms}));
  }
  const std::size_t map_creatures = rules.creatures.size();
  if (bundle.items) parse_items(*bundle.items, rules);
  for (std::size_t index = 0; index < named.heroes.size(); ++index) {
    sim::UnitRules& hero = rules.heroes.emplace_back(parse_hero(bundle.heroes[index], rules));
    hero.key = named.heroes[index];
    if (rules.team_size > 0) {
      hero.skills[protocol::recall_slot] = {
          .name = "Recall", .aim = sim::Aim::self, .lock = rules.battle.recall};
    }
  }
  // Its world has no place for them.
  if (!rules.has(sim::Change::statuses) &&
      (!rules.statuses.empty() || rules.creatures.size() > map_creatures))
    throw BadInput("it has statuses or summons, which its rules version lacks");
  return rules;
}

std::vector<std::filesystem::path> folders_beside(const std::filesystem::path& file, std::string_view kind) {
  return {(file.parent_path() / ".." / kind).lexically_normal(), file.parent_path() / kind};
}

LoadedMap load_map(const std::string& map, const std::filesystem::path& assets, const ReadFile& read) {
  const bool is_file = map.find_first_of("./\\") != std::string::npos;
  const auto read_asset = [&](const char* folder, const char* kind, const std::string& name) -> TextFile {
    std::vector<std::filesystem::path> places;
    if (is_file) places = folders_beside(map, folder);
    places.push_back(assets / folder);
    // Last, because the map's own folder may hold a file of this name that is something else.
    if (is_file) places.push_back(std::filesystem::path(map).parent_path());
    std::string tried;
    for (const std::filesystem::path& place : places) {
      const std::filesystem::path path = place / (name + ".toml");
      if (std::error_code unknown; std::filesystem::exists(path, unknown))
        return {path.string(), read(path, max_file_bytes)};
      tried += (tried.empty() ? "" : ", ") + printable(path.string());
    }
    throw BadInput(fmt::format("no {} named '{}' (looked for {})", kind, printable(name), tried));
  };
  Bundle bundle{.map = is_file ? TextFile{map, read(map, max_file_bytes)} : read_asset("maps", "map", map)};
  const NamedFiles named = files_named_by(bundle.map);
  for (const std::string& hero : named.heroes) bundle.heroes.push_back(read_asset("heroes", "hero", hero));
  if (named.units) bundle.units = read_asset("units", "units file", *named.units);
  if (named.items) bundle.items = read_asset("items", "items file", *named.items);
  sim::Rules rules = parse_rules(bundle);

  // Where the server keeps its files is no business of its clients.
  const auto forget_folder = [](TextFile& file) {
    file.name = std::filesystem::path(file.name).filename().string();
  };
  forget_folder(bundle.map);
  for (TextFile& hero : bundle.heroes) forget_folder(hero);
  if (bundle.units) forget_folder(*bundle.units);
  if (bundle.items) forget_folder(*bundle.items);
  if (to_bytes(bundle).size() > protocol::max_content_bytes) {
    throw BadInput(fmt::format("{}:1: with the files that it names, it is larger than the limit of {} bytes",
                               printable(map), number_text(std::uint64_t{protocol::max_content_bytes})));
  }
  return {std::move(bundle), std::move(rules)};
}

Bundle gather_bundle(const std::string& map, const std::filesystem::path& assets, const ReadFile& read) {
  return load_map(map, assets, read).bundle;
}

}  // namespace forestep::content
