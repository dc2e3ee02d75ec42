#include <gtest/gtest.h>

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

}  // namespace
}  // namespace forestep::content
