#include "tools/lab/desync/desync.hpp"

#include <gmock/gmock.h>

#include "shared/content/desync_report.hpp"
#include "shared/os/files.hpp"
#include "shared/replay/playback.hpp"
#include "shared/sim/world.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::lab {
namespace {

class Desync : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::string saved(const std::string& player, const sim::World& world, const char* map = "duel") {
    const std::filesystem::path path = folder / (player + std::string(content::desync_report_extension));
    os::write_file(path, content::format_desync_report({player, Seat{1}, world.frame,
                                                        to_bytes(test::bundle_of(map)), to_bytes(world)}));
    return path.string();
  }

  const std::filesystem::path folder =
      testing::TempDir() + "forestep-" + testing::UnitTest::GetInstance()->current_test_info()->name();
  const sim::World sound =
      sim::new_world(test::rules_of("duel"), std::vector<sim::Pick>{{0, 0}, {1, 1}}, 1, 1);
};

TEST_F(Desync, NamesTheFrameUnitAndFieldAlsoOfAWorldThatIsUnsound) {
  sim::World odd = sound;
  odd.heroes[0].level = 99;
  const Report report = desync_report({saved("Ada", sound), saved("Bob", odd)});
  EXPECT_EQ(as_text({report.at(1)}),
            "differences\n"
            "frame  unit              field  A  B\n"
            "    0  hero 0 (Bulwark)  level  3  99\n");
  EXPECT_THAT(as_json(report), testing::HasSubstr("heroes[0].level is 99, not from 1 to 15"));
}

TEST_F(Desync, OneReportIsEnoughBesideTheMatchsReplay) {
  const replay::Replay replay = test::made_up_replay(test::bundle_of("duel"), 2, 30, 5);
  const std::string file = (folder / "match.fsreplay").string();
  const Bytes bytes = test::file_of(replay);
  os::write_file(file, std::string(bytes.begin(), bytes.end()));
  replay::Playback playback(replay);
  playback.seek(20);
  sim::World odd = playback.world();
  odd.heroes[1].score.gold_earned += 7;

  const Report report = desync_report({file, saved("Bob", odd)});
  ASSERT_EQ(report.at(1).rows.size(), 1U);
  EXPECT_EQ(report[1].rows[0][2], ReportTable::Cell("score.gold_earned"));
  EXPECT_THAT(as_text(report), testing::HasSubstr("another match? it has no 'Bob'"));
  EXPECT_THAT(as_text(desync_report({saved(replay.setup.names[1], odd), file})),
              testing::HasSubstr("(played again)"));
  EXPECT_THAT(test::fault_of([&] { desync_report({file}); }), testing::HasSubstr("needs a desync report"));
  for (const FrameNumber outside : {4, 31}) {
    odd.frame = outside;
    EXPECT_THAT(test::fault_of([&] {
                  desync_report({saved("Bob", odd), file});
                }),
                testing::HasSubstr("it has frames 5 to 30"));
  }
}

TEST_F(Desync, PrintsOneReportWholeAndTellsWhenTheContentDiffers) {
  EXPECT_THAT(as_text(desync_report({saved("Ada", sound)})),
              testing::ContainsRegex("hero 1 .Fletch. +gold +1100"));
  const Report report = desync_report({saved("Ada", sound), saved("Bob", sound, "arena")});
  ASSERT_EQ(report.at(1).rows.size(), 1U);
  EXPECT_EQ(report[1].rows[0][1], ReportTable::Cell("content"));
}

TEST_F(Desync, RefusesReportsOfTwoFramesAndFilesThatAreNoneCutOrNewer) {
  sim::World later = sound;
  later.frame = 7;
  EXPECT_THAT(test::fault_of([&] {
                desync_report({saved("Ada", sound), saved("Bob", later)});
              }),
              testing::HasSubstr("of frame 7; only reports of one frame"));
  const auto fault = [](const std::string& contents) {
    return test::fault_of([&] { content::parse_desync_report(contents, "f"); });
  };
  std::string file = content::format_desync_report({"Ada"});
  EXPECT_EQ(fault(""), "f: not a desync report");
  EXPECT_EQ(fault(file.substr(0, file.size() - 1)), "f: the report is damaged or cut short");
  file[8] = 2;
  EXPECT_EQ(fault(file), "f: version 2 is from a newer Forestep; this one reads up to 1");
}

}  // namespace
}  // namespace forestep::lab
