#include <gtest/gtest.h>

#include "shared/core/bad_input.hpp"
#include "tests/support/fixtures.hpp"
#include "tools/lab/bots/bots.hpp"

namespace forestep::lab {
namespace {

TEST(BotMatch, OnTheArenaEndsByAFallenCoreWithTheBetterBotsAheadAndNobodyStuck) {
  const BotMatch match = play_bot_match(test::rules_of("arena"), {{1, 3}}, 1);
  SCOPED_TRACE("forestep-lab bots --seeds 1 --levels 1,3");
  EXPECT_EQ(match.winner, sim::Team::orange);
  EXPECT_GT(match.kills[1], match.kills[0]);
  EXPECT_LT(match.stuck_seconds, 10) << match.stuck_unit;
}

TEST(BotMatch, ReportHasARowForEachSeedAndCountsTheFallenCores) {
  const Report report = bots_report(test::rules_of("duel"), {}, {1, 2}, [](std::size_t, std::size_t) {});
  EXPECT_EQ(report[0].rows.size(), 2U);
  ASSERT_EQ(report[1].columns[3].name, "fallen_cores");
  EXPECT_EQ(report[1].rows[0][3], ReportTable::Cell(2.0));
}

TEST(BotMatch, NeedsAMapWithTeams) {
  EXPECT_THROW(bots_report(test::rules_of("field"), {}, {1}, {}), BadInput);
}

}  // namespace
}  // namespace forestep::lab
