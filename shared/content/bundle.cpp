#include "shared/content/bundle.hpp"

#include <fmt/core.h>

#include "shared/content/hero_file.hpp"
#include "shared/content/map_file.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::content {

sim::Rules parse_rules(const Bundle& bundle) {
  sim::Rules rules = parse_map(bundle.map);
  rules.hero = parse_hero(bundle.hero);
  return rules;
}

Bundle gather_bundle(const std::string& map, const std::filesystem::path& assets, const ReadFile& read) {
  const auto read_asset = [&](const char* folder, const char* kind, const std::string& name) -> TextFile {
    const std::filesystem::path path = assets / folder / (name + ".toml");
    try {
      return {path.string(), read(path, max_file_bytes)};
    } catch (const BadInput& fault) {
      throw BadInput(fmt::format("no {} named '{}' ({})", kind, printable(name), fault.what()));
    }
  };
  const bool is_file = map.find_first_of("./\\") != std::string::npos;
  Bundle bundle{.map = is_file ? TextFile{map, read(map, max_file_bytes)} : read_asset("maps", "map", map)};
  bundle.hero = read_asset("heroes", "hero", parse_map(bundle.map).hero.name);
  parse_hero(bundle.hero);
  // Where the server keeps its files is no business of its clients.
  for (TextFile* file : {&bundle.map, &bundle.hero}) {
    file->name = std::filesystem::path(file->name).filename().string();
  }
  return bundle;
}

}  // namespace forestep::content
