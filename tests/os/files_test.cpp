#include "shared/os/files.hpp"

#include <gmock/gmock.h>
#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <map>
#include <optional>
#include <random>

#include "shared/os/dated_files.hpp"
#include "tests/core/fault_of.hpp"

namespace forestep::os {
namespace {

using test::fault_of;
using testing::HasSubstr;

struct Files : testing::Test {
  Files() { std::filesystem::create_directory(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("forestep-" + std::to_string(std::random_device{}()));
  std::filesystem::path file = folder / "a.txt";
};

TEST_F(Files, AWrittenFileReplacesTheOldAndLeavesNoDraft) {
  write_file(file, "the first");
  write_file(file, "2\r\n");
  EXPECT_EQ(read_file(file, 3), "2\r\n");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}

TEST_F(Files, AFaultNamesTheFileAndTheCause) {
  EXPECT_THAT(fault_of([&] { read_file(file, 9); }), HasSubstr("a.txt: No such file"));
  EXPECT_THAT(fault_of([&] { read_file(folder, 9); }), HasSubstr("a folder"));
  write_file(file, "four");
  EXPECT_THAT(fault_of([&] { read_file(file, 3); }), HasSubstr("a.txt: larger than the limit of 3 bytes"));
  EXPECT_THAT(fault_of<std::runtime_error>([&] { write_file(folder / "no" / "b", ""); }),
              HasSubstr("b: cannot write"));
}

TEST_F(Files, AFileThatTheUserRenamedNeverMakesWay) {
  const std::vector<std::string> ours{"12-frame-7.x", "12-frame-7000.x", "12-frame-7-2.x"};
  const std::vector<std::string> users{"12-frame-7 keep.x", "my-12-frame-7.x", "12-frame-.x",
                                       "1-frame-7.x",       "123-frame-7.x",   "12-frame-7.x.bak"};
  for (const auto* names : {&ours, &users}) {
    for (const std::string& name : *names) write_file(folder / name, "x");
  }
  make_room_for_a_file(folder, {.stem = "00-frame-#", .extension = ".x", .max_files = 1, .max_bytes = 100});
  for (const std::string& name : ours) EXPECT_FALSE(std::filesystem::exists(folder / name)) << name;
  for (const std::string& name : users) EXPECT_TRUE(std::filesystem::exists(folder / name)) << name;
}

/// Puts back the variables that a test has changed.
struct UserFolders : testing::Test {
  void set(const char* name, const char* value) {
    const char* old = std::getenv(name);
    before.try_emplace(name, old != nullptr ? std::optional<std::string>(old) : std::nullopt);
    value != nullptr ? setenv(name, value, 1) : unsetenv(name);
  }
  void TearDown() override {
    for (const auto& [name, value] : before)
      value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
  }

  std::map<std::string, std::optional<std::string>> before;
};

TEST_F(UserFolders, AnEmptyOrRelativeVariableIsIgnored) {
  set("HOME", "/home/ada");
  for (const char* value : {"", "state", "./state", "~/state"}) {
    for (const char* name : {"XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"}) set(name, value);
    EXPECT_EQ(user_state_directory(), "/home/ada/.local/state/forestep");
    EXPECT_EQ(user_data_directory(), "/home/ada/.local/share/forestep");
    EXPECT_EQ(user_config_directory(), "/home/ada/.config/forestep");
  }
  set("XDG_STATE_HOME", "/state");
  EXPECT_EQ(user_state_directory(), "/state/forestep");
}

TEST_F(UserFolders, WithNoHomeTheListOfUsersSaysWhereItIs) {
  const passwd* user = getpwuid(getuid());
  const std::filesystem::path home = user != nullptr ? user->pw_dir : "/";
  set("XDG_STATE_HOME", nullptr);
  for (const char* value : std::initializer_list<const char*>{nullptr, "", "."}) {
    set("HOME", value);
    EXPECT_EQ(user_state_directory(), home / ".local/state/forestep");
  }
}

TEST_F(UserFolders, OnlyALeadingTildeIsTheHomeFolder) {
  set("HOME", "/home/ada");
  EXPECT_EQ(expand_home("~"), "/home/ada");
  for (const char* path : {"~/a", "$HOME/a", "${HOME}/a"}) EXPECT_EQ(expand_home(path), "/home/ada/a");
  for (const char* path : {"", "a/~/b", "./~", "~no such user/a"}) EXPECT_EQ(expand_home(path), path);
}

}  // namespace
}  // namespace forestep::os
