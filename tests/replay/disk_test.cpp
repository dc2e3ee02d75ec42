#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <random>

#ifdef __unix__
#include <sys/resource.h>
#endif

#include "server/service/replay_folder.hpp"
#include "shared/os/files.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::service {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Keeping = ReplayFolder::Keeping;

struct Disk : testing::Test {
  Disk() { fs::create_directory(folder); }
  void TearDown() override { fs::remove_all(folder); }

  [[nodiscard]] std::vector<std::string> file_names() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
      names.push_back(entry.path().filename().string());
    return names;
  }

  static bool soon(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 30'000 && !condition(); ++tries) std::this_thread::sleep_for(1ms);
    return condition();
  }

  fs::path folder = fs::temp_directory_path() / ("forestep-" + std::to_string(std::random_device{}()));
  std::atomic<int> warnings = 0;
  os::Spooler::Warn warn = [this](const std::string&) { ++warnings; };
  protocol::MatchSetup setup = test::made_up_replay(test::bundle_of("field"), 1, 0).setup;
};

TEST_F(Disk, AnyRoomsNameMakesASafeFileNameAndNoFileIsOverwritten) {
  for (const char* room : {"../../etc/x", "a", "a", "a", "-rf *", "CON", "部屋"}) {
    setup.room = room;
    ReplayFolder(folder, Keeping::everything, warn)(setup);
  }
  EXPECT_THAT(file_names(), testing::SizeIs(7));
  for (const std::string& name : file_names()) {
    EXPECT_THAT(name, testing::MatchesRegex(R"([0-9]{8}-[0-9]{6}-[A-Za-z0-9_]+(-[0-9])?\.fsreplay)"));
    EXPECT_EQ(lab::read_replay((folder / name).string()).ending, replay::Ending::whole);
  }
  EXPECT_EQ(warnings, 0);
}

TEST_F(Disk, OnlyTheOldestFilesWithOurAutomaticNamesMakeWay) {
  const auto put = [&](const std::string& name, int hours_ago) {
    os::write_file(folder / name, "x");
    fs::last_write_time(folder / name, fs::file_time_type::clock::now() - hours_ago * 1h);
  };
  const std::vector<std::string> kept{"auto-20200101-000000 best.fsreplay", "auto-20200101-000000.txt",
                                      "20200101-000000-main.fsreplay", "auto-20200101-100099.fsreplay"};
  for (const std::string& name : kept) put(name, 9999);
  for (int index = 0; index < 110; ++index)
    put("auto-20200101-" + std::to_string(100'000 + index) + ".fsreplay", 1 + index);

  ReplayFolder(folder, Keeping::everything, warn)(setup);
  EXPECT_EQ(file_names().size(), 3 + 110 + 1);
  ReplayFolder(folder, Keeping::the_latest, warn)(setup);
  EXPECT_EQ(file_names().size(), 3 + 1 + ReplayFolder::max_automatic_files);
  EXPECT_THAT(file_names(), testing::IsSupersetOf({kept[0], kept[1], kept[2]}));
  EXPECT_FALSE(fs::exists(folder / kept[3]));

  const fs::path large = folder / "auto-20200101-100001.fsreplay";
  const fs::file_time_type written = fs::last_write_time(large);
  fs::resize_file(large, ReplayFolder::max_automatic_bytes);
  fs::last_write_time(large, written);
  ReplayFolder(folder, Keeping::the_latest, warn)(setup);
  EXPECT_EQ(file_names().size(), 3 + 1 + 3);
}

TEST_F(Disk, AFolderIsMadeAtTheStartOrItsFaultIsNamed) {
  os::prepare_folder(folder / "new/deep");
  EXPECT_TRUE(fs::is_empty(folder / "new/deep"));
  os::write_file(folder / "file", "x");
  EXPECT_THAT(test::fault_of([&] { os::prepare_folder(folder / "file"); }),
              testing::HasSubstr("cannot write in"));
}

TEST_F(Disk, AStalledDiskHoldsNobodyUpAndWhatWaitsForItIsBounded) {
  std::promise<void> wakes;
  const std::future<void> awake = wakes.get_future();
  const Bytes block(1024, 'x');
  {
    os::Spooler spooler(warn);
    const os::Spooler::Handle file = os::Spooler::create(folder / "a", [&] { awake.wait(); });
    for (int count = 0; count < 1000; ++count) spooler.append(file, block);
    EXPECT_EQ(warnings, 1);
    wakes.set_value();
  }
  EXPECT_EQ(fs::file_size(folder / "a"), os::Spooler::max_waiting_bytes_per_file + block.size());
}

#ifdef __unix__
/// While it lives, the disk is full for any file of this size.
struct FullDisk {
  explicit FullDisk(rlim_t bytes) {
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limit{bytes, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }

  rlimit before{};
};

TEST_F(Disk, AFullDiskGetsOneWarningAndWithRoomAgainNothingIsLost) {
  const Bytes bytes = test::file_of(test::made_up_replay(test::bundle_of("field"), 2, 60));
  const std::size_t room = bytes.size() - 300;
  os::Spooler spooler(warn, 1ms);
  const os::Spooler::Handle file = os::Spooler::create(folder / "a");
  {
    const FullDisk full(room);
    for (const std::uint8_t& byte : bytes) spooler.append(file, {&byte, 1});
    soon([&] { return warnings > 0; });
    std::this_thread::sleep_for(20ms);
    const replay::Replay so_far = lab::read_replay((folder / "a").string());
    EXPECT_EQ(so_far.ending, replay::Ending::cut_off);
    EXPECT_GT(so_far.last_frame(), 0);
  }
  EXPECT_TRUE(soon([&] { return fs::file_size(folder / "a") == bytes.size(); }));
  EXPECT_EQ(os::read_file(folder / "a", bytes.size()), std::string(bytes.begin(), bytes.end()));
  EXPECT_EQ(warnings, 1);
}

TEST_F(Disk, MatchesOnADiskWithNoRoomAtAllLeaveNoEmptyFiles) {
  {
    const FullDisk full(0);
    const ReplayFolder replays(folder, Keeping::everything, warn);
    for (int match = 0; match < 5; ++match) replays(setup);
  }
  EXPECT_THAT(file_names(), testing::IsEmpty());
  EXPECT_EQ(warnings, 1);
}
#endif

}  // namespace
}  // namespace forestep::service
