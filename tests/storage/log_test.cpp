#include "client/storage/log.hpp"

#include <gmock/gmock.h>

#include <random>

#include "shared/os/files.hpp"
#include "shared/os/locked_file.hpp"

namespace forestep::storage {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct ClientLog : testing::Test {
  void TearDown() override { fs::remove_all(folder); }

  void log(const std::string& text, const std::string& level = "info") const {
    run_with_log(folder, level, [&] {
      log_debug("detail");
      log_info(text);
      return 0;
    });
  }
  [[nodiscard]] std::string read(const char* name) const {
    return os::read_file(folder / name, max_log_file_bytes);
  }

  fs::path folder = fs::temp_directory_path() / ("forestep-" + std::to_string(std::random_device{}()));
};

TEST_F(ClientLog, NamesTheVersionAndTheFailureAndKeepsUsersTextOnOneLine) {
  log("{} %s\nerror: no");
  EXPECT_THROW(run_with_log(folder, "info", []() -> int { throw std::runtime_error("lost"); }),
               std::runtime_error);
  for (const char* line :
       {" info: Forestep " FORESTEP_VERSION " on ", " info: {} %s\\x0aerror: no\n", " error: lost\n"})
    EXPECT_THAT(read("client.log"), HasSubstr(line));
}

TEST_F(ClientLog, HoldsOnlyWhatItsLevelAsksFor) {
  log("news", "off");
  EXPECT_FALSE(fs::exists(folder));
  log("news", "warning");
  EXPECT_EQ(read("client.log"), "");
  log("news");
  EXPECT_THAT(read("client.log"), testing::Not(HasSubstr("detail")));
  log("news", "debug");
  EXPECT_THAT(read("client.log"), HasSubstr(" debug: detail\n"));
}

TEST_F(ClientLog, AFullFileMakesWayAndOnlyTheLatestAreKept) {
  fs::create_directory(folder);
  for (const char mark : {'a', 'b', 'c'}) {
    os::write_file(folder / "client.log", std::string(max_log_file_bytes, mark));
    log("news");
  }
  EXPECT_THAT(read("client.log"), HasSubstr("news"));
  EXPECT_EQ(read("client.1.log").front(), 'c');
  EXPECT_EQ(read("client.2.log").front(), 'b');
  EXPECT_FALSE(fs::exists(folder / "client.3.log"));
}

TEST_F(ClientLog, ASecondClientHasAFileOfItsOwn) {
  const auto first_client = os::LockedFile::take(folder / ".client.lock");
  log("second");
  EXPECT_THAT(read("client-2.log"), HasSubstr("second"));
  EXPECT_FALSE(fs::exists(folder / "client.log"));
}

TEST_F(ClientLog, AFullDiskOrABadFolderStopsNothing) {
  fs::create_directory(folder);
  fs::create_symlink("/dev/full", folder / "client.log");
  EXPECT_EQ(run_with_log(folder, "info", [] { return 7; }), 7);
  testing::internal::CaptureStderr();
  EXPECT_EQ(run_with_log(folder / ".client.lock", "info", [] { return 7; }), 7);
  EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::StartsWith("forestep: no log is kept: "));
}

}  // namespace
}  // namespace forestep::storage
