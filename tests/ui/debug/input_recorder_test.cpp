#include "client/ui/debug/input_recorder.hpp"

#include <gtest/gtest.h>

#include <random>

#include "client/ui/debug/saving.hpp"
#include "shared/os/files.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::debug {
namespace {

using namespace std::chrono_literals;

TEST(InputRecorder, TheLastStretchBeginsWithTheStickThatWasHeldAndEndsWithStopAndQuit) {
  InputRecorder recorder;
  recorder.add(5s, {{1, 0}});
  recorder.add(25s, {{0, 1}, {{2, {1, 0}}}});
  recorder.add(25s, {{0, 1}, {{2, {1, 0}}}});
  recorder.add(30s, {{0, 1}});
  EXPECT_EQ(recorder.last(10s),
            test::script_of("1500 move 1 0\n6500 move 0 1\n6500 cast 2 1 0\n11500 stop\n13000 quit"));
}

TEST(InputRecorder, LeavesOutTheWaitBeforeAndAfterTheInput) {
  InputRecorder recorder;
  recorder.add(20s, {{1, 0}});
  recorder.add(21s, {});
  recorder.add(40s, {});
  EXPECT_EQ(recorder.last(InputRecorder::max_age), test::script_of("1500 move 1 0\n2500 stop\n4000 quit"));
  EXPECT_TRUE(recorder.last(10s).empty());
}

class Saving : public testing::Test {
 protected:
  ~Saving() override { std::filesystem::remove_all(folder); }

  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("forestep-saving-" + std::to_string(std::random_device{}()));
};

TEST_F(Saving, MakesTheFolderAndNeverOverwrites) {
  const auto first = save_new_file(folder / "new", "input", "txt", "one");
  const auto second = save_new_file(folder / "new", "input", "txt", "two");
  EXPECT_EQ(os::read_file(first, 10), "one");
  EXPECT_EQ(os::read_file(second, 10), "two");
}

TEST_F(Saving, FailsWhereAFileStandsInForTheFolder) {
  const auto file = save_new_file(folder, "input", "txt", "one");
  EXPECT_THROW(save_new_file(file, "input", "txt", "two"), std::runtime_error);
  EXPECT_EQ(os::read_file(file, 10), "one");
}

TEST(ShellWord, QuotesOnlyWhatAShellWouldRead) {
  EXPECT_EQ(shell_word("/home/ann/input-1.txt"), "/home/ann/input-1.txt");
  EXPECT_EQ(shell_word("Ann's $files"), R"('Ann'\''s $files')");
}

}  // namespace
}  // namespace forestep::debug
