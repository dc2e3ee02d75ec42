#include <gtest/gtest.h>

#include <sstream>

#include "shared/content/unit_files.hpp"
#include "shared/os/files.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::content {
namespace {

TEST(Docs, TheHeroOfTheWalkthroughIsSound) {
  const std::string page = os::read_file(os::asset_directory() / "../docs/content.md", max_file_bytes);
  const std::size_t start = page.find("version = 1");
  const TextFile file{"warden.toml", page.substr(start, page.find("```", start) - start)};
  const sim::UnitRules hero = parse_hero(file, test::rules_of("arena").items);
  EXPECT_EQ(hero.build.size(), 4U);
  EXPECT_EQ(hero.skills[2].areas.at(0).stun, Ticks{ticks_per_second});
}

std::string page_named(const std::string& name) {
  return os::read_file(os::asset_directory() / "../docs" / name, max_file_bytes);
}

TEST(Docs, SayThatTheFogDoesNotStopAnAlteredClient) {
  EXPECT_NE(page_named("protocol.md").find("an altered client can see through the fog"), std::string::npos);
}

TEST(Docs, EveryTestThatStandsAgainstAHazardExists) {
  std::string sources;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(os::asset_directory() / "../tests")) {
    if (entry.path().extension() == ".cpp") sources += os::read_file(entry.path(), max_file_bytes);
  }
  std::erase_if(sources, [](char letter) { return letter == ' ' || letter == '\n'; });
  const std::string page = page_named("testing.md");
  std::istringstream pieces(page.substr(page.find("## Hazards")));
  int names = 0;
  for (std::string name; std::getline(pieces, name, '`') && std::getline(pieces, name, '`'); ++names) {
    name.at(name.find('.')) = ',';
    EXPECT_NE(sources.find("(" + name.substr(0, name.find("…"))), std::string::npos) << name;
  }
  EXPECT_GE(names, 22);
}

}  // namespace
}  // namespace forestep::content
