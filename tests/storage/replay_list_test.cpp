#include "client/storage/replay_list.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace forestep::storage {
namespace {

using namespace std::chrono_literals;
using Progress = ReplayEntry::Progress;

struct ListedReplays : testing::Test {
  void add(const std::string& name, const std::string& file) { folder.write(name + ".fsreplay", file); }

  /// Once a new list has done all that it can for the only file.
  [[nodiscard]] ReplayEntry finished_entry() const {
    ReplayList list(folder.path(""), results);
    list.refresh();
    list.show(0, 1);
    const Time deadline = os::now() + 60s;
    while (list.entries().at(0).progress < Progress::finished && os::now() < deadline) os::sleep_for(1ms);
    return list.entries().at(0);
  }

  static std::string released(const std::string& name) {
    return os::read_file(test::released_folder() / ("replays/format1-rules1-" + name + ".fsreplay"),
                         replay::max_file_bytes);
  }

  test::ScratchFolder folder;
  std::filesystem::path results = folder.path("results.txt");
};

TEST_F(ListedReplays, OneOfTheFirstReleaseGetsItsHeroesAndAResultThatIsKept) {
  add("auto-1", released("surrender"));
  const ReplayEntry entry = finished_entry();
  EXPECT_THAT(entry.title, testing::HasSubstr(": "));
  EXPECT_FALSE(entry.heroes[0].empty());
  EXPECT_EQ(entry.heroes[0].size(), entry.heroes[1].size());
  EXPECT_TRUE(entry.result.value().winner && entry.result.value().surrendered);

  std::string kept = os::read_file(results, 1000);
  os::write_file(results, kept.substr(0, kept.find(' ', kept.find('\n'))) + " 1 0 77 5 0\n");
  EXPECT_EQ(finished_entry().result.value().kills[0], 77) << "it has been played again";
}

TEST_F(ListedReplays, OneThatIsCutOffIsUnfinishedAndKeepsTheNameThatTheUserGave) {
  const Bytes whole = test::file_of(test::made_up_replay(test::bundle_of("duel"), 2, 60));
  add("best win", {whole.begin(), whole.end() - 3});
  const ReplayEntry entry = finished_entry();
  EXPECT_EQ(entry.title, "best win");
  EXPECT_EQ(entry.length, 4s);
  EXPECT_EQ(entry.ending, replay::Ending::cut_off);
  EXPECT_FALSE(entry.result.value().winner || entry.result.value().differs);
}

TEST_F(ListedReplays, NoResultIsClaimedForWrongHashesOrForWhatIsNoReplay) {
  replay::Replay wrong = test::made_up_replay(test::bundle_of("duel"), 2, 60);
  wrong.setup.names = {"Player", "Player"};
  for (replay::FrameHash& entry : wrong.hashes) ++entry.hash;
  const Bytes file = test::file_of(wrong);
  add("auto-1", {file.begin(), file.end()});
  const ReplayEntry entry = finished_entry();
  EXPECT_TRUE(entry.result.value().differs);
  EXPECT_EQ(entry.title, "duel: Player, Player 2");
  add("auto-1", "text");
  EXPECT_EQ(finished_entry().progress, Progress::unreadable);
}

}  // namespace
}  // namespace forestep::storage
