#include "tests/support/fixtures.hpp"

#include <map>

#include "client/input/script_text.hpp"
#include "shared/os/files.hpp"

namespace forestep::test {

const content::Bundle& bundle_of(const std::string& map) {
  static std::map<std::string, content::Bundle> bundles;
  if (!bundles.contains(map))
    bundles[map] = content::gather_bundle(map, os::asset_directory(), os::read_file);
  return bundles.at(map);
}

const sim::Rules& rules_of(const std::string& map) {
  static std::map<std::string, sim::Rules> rules;
  if (!rules.contains(map)) rules[map] = content::parse_rules(bundle_of(map));
  return rules.at(map);
}

std::filesystem::path released_folder() {
  return FORESTEP_RELEASED;
}

input::Script script_of(std::string_view text) {
  return input::parse_script(text, "test script");
}

}  // namespace forestep::test
