#include <gmock/gmock.h>

#include "shared/os/files.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/lab/check/check.hpp"
#include "tools/lab/duel/stuns.hpp"

namespace forestep::lab::warnings_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> warnings_of(const std::filesystem::path& path) {
  std::vector<std::string> warnings;
  check_file(path.string(), &warnings);
  return warnings;
}

/// `skill` goes on the first skill's table, from line 7.
std::vector<std::string> of_hero(const std::string& skill) {
  const std::string head = "[[skill]]\nname = 'Zap'\ncooldown_ms = 5000\n";
  test::ScratchFolder folder;
  return warnings_of(folder.write("hero.toml", "version = 1\nname = 'H'\nspeed = 4\n" + head + skill + "\n" +
                                                   head + "lock_ms = 100\n" + head + "lock_ms = 100\n"));
}

TEST(CheckWarnings, TheGamesOwnContentHasNone) {
  for (const char* map : {"arena", "duel", "field", "yard"})
    EXPECT_THAT(warnings_of(os::asset_directory() / "maps" / (std::string(map) + ".toml")),
                testing::IsEmpty());
}

TEST(CheckWarnings, NameTheLineOfWhatIsSurelyUnmeant) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"", "hero.toml:5: Zap does nothing"},
      {"area = [{ radius = 2 }]", "hero.toml:7: the 'area' of Zap has no effect"},
      {"area = [{ radius = 2, stun_ms = 2 }]", "'stun_ms' looks like seconds"},
      {"area = [{ radius = 2, heal = { base = 9 } }]", "Zap helps enemies"},
      {"area = [{ radius = 2, affects = 'allies', damage = { base = 9 } }]", "Zap harms allies"},
      {"lock_ms = 100\ncooldown_per_rank_ms = 4000", "no cooldown at its last rank"},
      {"lock_ms = 100\n[[status]]\nkey = 'a'\nname = 'A'", "nothing gives 'a'"},
      {"lock_ms = 100\nspends = 'a'\n[[status]]\nkey = 'a'\nname = 'A'\ninnate = true",
       "nothing gives 'a' back"},
      {"lock_ms = 100\n[[summon]]\nkey = 'a'\nname = 'A'", "nothing summons 'a'"},
      {"lock_ms = 100\n[[builds]]\nname = 'B'\nitems = ['bots']", "the shop has no 'bots'"}};
  for (const auto& [skill, warning] : cases)
    EXPECT_THAT(of_hero(skill), ElementsAre(HasSubstr(warning))) << skill;
}

TEST(CheckWarnings, OfARecipeThatIsWorseThanItsParts) {
  test::ScratchFolder folder;
  EXPECT_THAT(warnings_of(folder.write("items.toml", R"(version = 1
item = [{ key = "a", name = "A", price = 1, stats = { armor = 9 } },
        { key = "b", name = "B", price = 2, parts = ["a"], stats = { health = 9 } }])")),
              ElementsAre(HasSubstr("items.toml:3: 'b' has less 'armor' than its parts")));
}

TEST(Scorecard, ShotsThatStunOnArenaLeaveTimeToDodgeOnMobile) {
  const duel::Side mobile{parse_link("mobile")};
  const ReportTable table = duel::stuns_table(
      {.conditions = {.bundle = test::bundle_of("field"), .seeds = {1, 2}, .style = {.seconds = 60}},
       .caps_ms = {200},
       .players = {mobile},
       .opponent = mobile},
      test::bundle_of("arena"));
  EXPECT_EQ(table.rows.size(), 4U);
  for (const auto& row : table.rows)
    EXPECT_GE(std::get<double>(row[5]), 450) << std::get<std::string>(row[1]);
}

}  // namespace
}  // namespace forestep::lab::warnings_test
