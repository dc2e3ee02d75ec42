#include <gmock/gmock.h>

#include <random>

#include "client/storage/settings.hpp"
#include "shared/os/files.hpp"

namespace forestep::storage {
namespace {

using testing::HasSubstr;

struct SavedSettings : testing::Test {
  ~SavedSettings() override { std::filesystem::remove_all(folder); }

  void write(const std::string& text) const {
    std::filesystem::create_directories(folder);
    os::write_file(path, text);
  }

  std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                 ("forestep-settings-" + std::to_string(std::random_device{}()));
  std::filesystem::path path = folder / "settings.toml";
};

TEST_F(SavedSettings, ComeBackAsTheyWereAndNothingIsWrittenUntilOneChanges) {
  SettingsFile file(path);
  file.save();
  EXPECT_FALSE(std::filesystem::exists(folder));
  file.values = {R"(阿达 "\ # [[x]])",
                 0,
                 10,
                 60,
                 200,
                 WindowMode::windowed,
                 {1600, 900},
                 GraphicsQuality::low,
                 ControlScheme::mouse,
                 false,
                 true,
                 {"example.test:9"},
                 {{"attack", {"key:\\", "pad:a"}}, {"farm", {}}},
                 "~/my \"mod\"/a.toml"};
  file.save();
  SettingsFile again(path);
  EXPECT_EQ(again.take_complaint(), std::nullopt);
  EXPECT_TRUE(again.values == file.values);
}

TEST_F(SavedSettings, EachDamagedFileIsKeptAsideAndReportedWithItsLine) {
  const CheckBinding knows_nothing = [](const SavedBinding&) { return "no such action"; };
  const std::vector<std::pair<std::string, std::string>> damaged{
      {"version = 1\nvolume_pct = 900", ":2: 'volume_pct' must be"},
      {"version = 1\nqualty = 'low'", ":2: unknown key 'qualty'"},
      {"version = 1\nwindow_mode = 'round'", ":2: 'window_mode' must be one of"},
      {"version = 1\n[[binding]]\naction = 'fly'\ninputs = []", ":3: no such action"},
      {"version = 2", ":1: version 2 is from a newer"},
      {std::string(3, '\0'), ":1: "}};
  for (const auto& [text, cause] : damaged) {
    write(text);
    SettingsFile file(path, knows_nothing);
    EXPECT_THAT(file.take_complaint().value_or(""), HasSubstr("settings.toml" + cause));
    EXPECT_TRUE(file.values == Settings{});
  }
  EXPECT_EQ(os::read_file(folder / "settings.toml.damaged", 100), damaged.front().first);
  EXPECT_EQ(os::read_file(folder / "settings.toml.damaged6", 100), damaged.back().first);
}

TEST_F(SavedSettings, AFolderThatCannotBeWrittenIsReportedOnce) {
  write("");
  SettingsFile file(path / "below a file");
  for (const int volume : {10, 20}) {
    file.values.volume_pct = volume;
    file.save();
    EXPECT_EQ(file.take_complaint().has_value(), volume == 10);
  }
}

TEST(RecentAddresses, AreTheLatestFiveWithoutRepeats) {
  Settings settings;
  for (const char* address : {"a", "b", "c", "d", "e", "f", "c", ""}) settings.remember_address(address);
  EXPECT_THAT(settings.recent_addresses, testing::ElementsAre("c", "f", "e", "d", "b"));
}

}  // namespace
}  // namespace forestep::storage
