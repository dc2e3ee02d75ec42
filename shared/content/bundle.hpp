#pragma once

#include <filesystem>
#include <functional>

#include "shared/content/toml_table.hpp"
#include "shared/core/bytes.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::content {

/// The files that a match is played by. They travel as text, so a client checks a server's with the very
/// code that checks its own.
struct Bundle {
  TextFile map;
  std::vector<TextFile> heroes;
  std::optional<TextFile> units;
  std::optional<TextFile> items;
  std::uint32_t rules_version = sim::current_rules_version;

  // The host's choices:
  std::uint16_t max_compensation_ms = sim::usual_compensation_cap.count();
  std::uint16_t grace_ms = sim::usual_grace.count();
  std::uint16_t grace_near_enemies_ms = sim::usual_grace_near_enemies.count();

  static void fields(auto& self, auto&& visit) {
    visit("rules_version", self.rules_version);
    visit.version = self.rules_version;
    visit("max_compensation_ms", self.max_compensation_ms, sim::Change::compensated_hits);
    visit("grace_ms", self.grace_ms, sim::Change::backdating);
    visit("grace_near_enemies_ms", self.grace_near_enemies_ms, sim::Change::backdating);
    visit("map", self.map);
    visit("heroes", self.heroes);
    visit("units", self.units);
    visit("items", self.items);
  }
};

/// From `to_bytes(bundle)`, as a server or a file gave it. Throws BadInput if it is too large or damaged.
Bundle read_bundle(ByteView bytes);

/// Throws BadInput for any fault in any of the files.
sim::Rules parse_rules(const Bundle& bundle);

using ReadFile = std::function<std::string(const std::filesystem::path&, std::size_t max_bytes)>;

struct LoadedMap {
  Bundle bundle;
  sim::Rules rules;
};

/// Where a mod keeps its files of one kind: for `mod/maps/a.toml` and `heroes`, `mod/heroes` and
/// `mod/maps/heroes`.
std::vector<std::filesystem::path> folders_beside(const std::filesystem::path& file, std::string_view kind);

/// Gathers and checks a map, given by its name in `assets` or as a file, and the files that it names. For a
/// file, those beside it come before those in `assets`.
LoadedMap load_map(const std::string& map, const std::filesystem::path& assets, const ReadFile& read);

/// For a caller that only passes the files on.
Bundle gather_bundle(const std::string& map, const std::filesystem::path& assets, const ReadFile& read);

}  // namespace forestep::content
