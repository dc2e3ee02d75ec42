#include "server/hosting/config.hpp"

#include <gmock/gmock.h>

#include <regex>

#include "shared/content/bundle.hpp"
#include "shared/os/files.hpp"
#include "tests/core/fault_of.hpp"

namespace forestep::hosting {
namespace {

using testing::HasSubstr;

ConfigFile file_with(const std::string& lines) {
  return ConfigFile({"etc/server.toml", "version = 1\n" + lines});
}

std::string packaged(const std::string& name) {
  return os::read_file(FORESTEP_PACKAGING "/" + name, content::max_file_bytes);
}

TEST(Config, EveryLimitReachesTheRelay) {
  const relay::Settings settings = relay_settings(file_with(R"(
    map = "yard"
    players = 3
    seed = 5000000000
    max_rooms = 4
    max_people = 6
    max_spectators = 0
    max_connections_per_address = 7
    spectator_delay = 600)")
                                                      .config());
  EXPECT_EQ(settings.players, 3);
  EXPECT_EQ(settings.seed, 5'000'000'000);
  EXPECT_EQ(settings.max_rooms, 4);
  EXPECT_EQ(settings.max_people, 6);
  EXPECT_EQ(settings.max_spectators, 0);
  EXPECT_EQ(settings.max_connections_per_address, 7);
  EXPECT_EQ(settings.spectator_delay, relay::max_spectator_delay);
}

TEST(Config, TheCapOnCompensationTravelsWithTheContent) {
  const auto cap_with = [](const std::string& line) {
    return content::read_bundle(relay_settings(file_with("map = 'field'\n" + line).config()).content)
        .max_compensation_ms;
  };
  EXPECT_EQ(cap_with(""), 200);
  EXPECT_EQ(cap_with("max_compensation = 0"), 0);
  EXPECT_EQ(cap_with("max_compensation = 400"), 400);
}

TEST(Config, TheGracesTravelWithTheContent) {
  const auto graces_with = [](const std::string& lines) {
    const sim::Rules rules = content::parse_rules(
        content::read_bundle(relay_settings(file_with("map = 'field'\n" + lines).config()).content));
    return std::pair(rules.grace.count(), rules.grace_near_enemies.count());
  };
  EXPECT_EQ(graces_with(""), std::pair(1440, 192));
  EXPECT_EQ(graces_with("grace = 1000\ngrace_near_enemies = 500"), std::pair(960, 480));
  EXPECT_EQ(graces_with("grace = 0"), std::pair(0, 0));
}

TEST(Config, AFaultIsNamedWithItsFileAndLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"max-rooms = 3", "unknown key 'max-rooms'; did you mean 'max_rooms'?"},
      {"[server]", "unknown key 'server'"},
      {"port = '7777'", "'port' must be a whole number from 0 to 65535"},
      {"port = 65536", "'port' must be a whole number from 0 to 65535"},
      {"players = 1.5", "'players' must be a whole number from 1 to 10"},
      {"seed = -1", "'seed' must be a whole number from 0 to 9,007,199,254,740,992"},
      {"seed = 9007199254740993", "'seed' must be a whole number"},
      {"spectator_delay = 601", "'spectator_delay' must be a whole number from 0 to 600"},
      {"max_compensation = 401", "'max_compensation' must be a whole number from 0 to 400"},
      {"once = 1", "'once' must be true or false"},
      {"bind = 0", "'bind' must be 1 to"},
      {"map = “duel”", "“ is a typographic quote"},
      {R"(replays = "C:\Users\me")", "a backslash in double quotes starts an escape; use single quotes"},
      {"log_level = 'loud'", "in 'log_level', unknown name 'loud'"},
      {"log_format = 'xml'", "in 'log_format', unknown name 'xml'"},
  };
  for (const auto& mistake : mistakes) {
    EXPECT_THAT(test::fault_of([&] { file_with(mistake.first); }),
                HasSubstr("etc/server.toml:2: " + mistake.second));
  }
}

TEST(Config, SettingsUnderWhichNoMatchCouldStartAreRefused) {
  EXPECT_THAT(test::fault_of([] { relay_settings({.players = 3, .map = "duel"}); }),
              HasSubstr("duel has room for only 2"));
  EXPECT_THAT(test::fault_of([] { relay_settings({.max_people = 1}); }), HasSubstr("needs 2 players"));
}

TEST(Config, PathsStartFromTheFilesFolder) {
  const Config relative = file_with("replays = 'games'\nmap = 'own.toml'").config();
  EXPECT_EQ(relative.replays, "etc/games");
  EXPECT_EQ(relative.map, "etc/own.toml");
  const Config other = file_with("replays = '/games'\nmap = 'duel'").config();
  EXPECT_EQ(other.replays, "/games");
  EXPECT_EQ(other.map, "duel");
}

TEST(Config, APathMayStartFromTheHomeFolder) {
  const Config config = file_with("replays = '~/games'\nmap = '~/own.toml'").config();
  EXPECT_EQ(config.replays, os::expand_home("~") + "/games");
  EXPECT_EQ(config.map, os::expand_home("~") + "/own.toml");
  EXPECT_THAT(config.map, testing::StartsWith("/"));
}

TEST(Config, TheSampleShowsEverySettingWithItsDefault) {
  const ConfigFile sample(
      {"server.toml", std::regex_replace(packaged("server.toml"), std::regex("\n# (\\w+ = )"), "\n$1")});
  const auto values_of = [&](const Config& config) {
    std::vector<std::string> values;
    Config::settings(config, [&](std::string_view key, const auto& value, const auto&...) {
      EXPECT_TRUE(sample.sets(key) || key == "once") << key;
      // One that is off by default shows an example.
      if constexpr (!requires { value.has_value(); }) values.push_back(testing::PrintToString(value));
    });
    return values;
  };
  EXPECT_EQ(values_of(sample.config()), values_of({}));
}

TEST(Config, SystemdWaitsLongerThanTheDrain) {
  const std::string unit = packaged("forestep-server.service");
  const std::string key = "\nTimeoutStopSec=";
  const ConfigFile sample({"server.toml", packaged("server.toml")});
  EXPECT_GT(std::stoull(unit.substr(unit.find(key) + key.size())), sample.config().drain_deadline_s);
}

}  // namespace
}  // namespace forestep::hosting
