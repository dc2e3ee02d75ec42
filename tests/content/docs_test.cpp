#include <gtest/gtest.h>

#include <cctype>
#include <sstream>

#include "shared/content/unit_files.hpp"
#include "shared/os/files.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::content {
namespace {

std::filesystem::path in_repository(const std::string& path) {
  return os::asset_directory() / ".." / path;
}

std::vector<std::filesystem::path> files_under(const std::string& folder, const std::string& extension) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(in_repository(folder))) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  return files;
}

std::string text_at(const std::filesystem::path& path) {
  return os::read_file(path, 16 * max_file_bytes);
}

/// By Markdown's custom, "## The own hero" is reached as "#the-own-hero".
bool has_heading(const std::string& page, const std::string& anchor) {
  std::istringstream lines(page);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('#')) continue;
    std::string made;
    for (const char letter : line.substr(line.find(' ') + 1)) {
      const auto byte = static_cast<unsigned char>(letter);
      if (std::isalnum(byte) != 0) made += static_cast<char>(std::tolower(byte));
      if (letter == ' ' || letter == '-') made += '-';
    }
    if (made == anchor) return true;
  }
  return false;
}

TEST(Docs, TheHeroOfTheWalkthroughIsSound) {
  const std::string page = text_at(in_repository("docs/host/content.md"));
  const std::size_t start = page.find("version = 1");
  const TextFile file{"warden.toml", page.substr(start, page.find("```", start) - start)};
  sim::Rules rules = test::rules_of("arena");
  const sim::UnitRules hero = parse_hero(file, rules);
  EXPECT_EQ(hero.builds.at(0).items.size(), 4U);
  EXPECT_EQ(hero.skills[2].areas.at(0).stun, Ticks{ticks_per_second});
}

TEST(Docs, TheExampleOfAPassiveIsSound) {
  const std::string page = text_at(in_repository("docs/host/statuses.md"));
  const std::size_t start = page.find("[passive]\n");
  sim::Rules rules;
  const std::string trainee = text_at(in_repository("assets/heroes/trainee.toml"));
  EXPECT_TRUE(parse_hero({"barbs.toml", trainee + page.substr(start, page.find("```", start) - start)}, rules)
                  .passive);
}

TEST(Docs, EveryLinkLeadsToAFileAndAHeadingThatExist) {
  std::vector<std::filesystem::path> pages = files_under("docs", ".md");
  ASSERT_FALSE(pages.empty());
  pages.push_back(in_repository("README.md"));
  for (const std::filesystem::path& path : pages) {
    const std::string page = text_at(path);
    for (std::size_t at = page.find("]("); at != std::string::npos; at = page.find("](", at + 1)) {
      const std::string link = page.substr(at + 2, page.find(')', at) - at - 2);
      if (link.starts_with("https:")) continue;
      const std::size_t hash = link.find('#');
      const std::filesystem::path target = hash == 0 ? path : path.parent_path() / link.substr(0, hash);
      EXPECT_TRUE(std::filesystem::exists(target) &&
                  (hash == std::string::npos || has_heading(text_at(target), link.substr(hash + 1))))
          << path.filename() << " links to " << link;
    }
  }
}

TEST(Docs, EveryTestThatStandsAgainstAHazardExists) {
  std::string sources;
  for (const std::filesystem::path& path : files_under("tests", ".cpp")) sources += text_at(path);
  std::erase_if(sources, [](char letter) { return letter == ' ' || letter == '\n'; });
  const std::string page = text_at(in_repository("docs/code/testing.md"));
  std::istringstream pieces(page.substr(page.find('|', page.find("## Hazards"))));
  int names = 0;
  for (std::string name; std::getline(pieces, name, '`') && std::getline(pieces, name, '`'); ++names) {
    name.at(name.find('.')) = ',';
    EXPECT_NE(sources.find("(" + name.substr(0, name.find("…"))), std::string::npos) << name;
  }
  EXPECT_GE(names, 22);
}

}  // namespace
}  // namespace forestep::content
