#include <gmock/gmock.h>

#include <random>

#include "shared/content/bundle.hpp"
#include "shared/content/map_file.hpp"
#include "shared/content/unit_files.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/core/noise.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::content {
namespace {

using test::fault_of;
using testing::HasSubstr;
using testing::StartsWith;

/// Five lines.
constexpr const char* plain_map =
    "version = 1\nname = 'm'\nhero = 'trainee'\nsize = [40, 40]\nstarts = [[0, 0]]\n";

std::string map_fault(const std::string& text) {
  return fault_of([&] { parse_map({"m.toml", text}); });
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

TEST(MapFile, AFaultInAnAddedPartNamesFileLineAndCause) {
  const std::string pillar = "[[wall]]\ndisc = [5, 5]\nradius = 1\nheight = 1\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {replaced(pillar, "height", "hieght"), "9: unknown key 'hieght'; did you mean 'height'?"},
      {replaced(pillar, "radius = 1\n", ""), "6: 'radius' is missing"},
      {replaced(pillar, "= 1", "= 101"), "8: 'radius' must be a number from 0.1 to 100"},
      {replaced(pillar, "= 1", "= nan"), "8: 'radius' must be a number"},
      {replaced(pillar, "= 1", "= '1'"), "8: 'radius' must be a number"},
      {replaced(pillar, "= 1", "= 1,5"), "8: "},
      {replaced(pillar, "5]", "501]"), "7: in 'disc', expected [x, y] with each from -500 to 500"},
      {replaced(pillar, "[[wall]]", "[wall]"), "6: write each 'wall' under [[wall]]"},
      {replaced(pillar, "5, 5", "0, 1"), "5: the start [0, 0] is in a wall"},
      {"[[wall]]\nbox = [[3, 3], [2, 4]]\nheight = 1", "7: a box is its south-west corner"},
      {"[[wall]]\nbox = [[3, 3], [3.01, 4]]\nheight = 1", "7: each side of a box must be at least 0.1"},
      {repeated(pillar, 65), "6: more than 64 of [[wall]]"},
      {pillar + "[[patrol]]\nspeed = 1\nroute = [[0, 5], [9, 5]]",
       "12: the way from [0, 5] to [9, 5] is blocked"},
      {pillar + "[[courier]]\nspeed = 1\nstops = [[0, 5], [5, 5]]",
       "12: no dry way leads from [0, 5] to [5, 5]"},
      {"[[courier]]\nspeed = 1\nstops = [[0, 5], [9, 5]]\n" + repeated(pillar, 49),
       "6: a map with couriers has at most 48"},
      {repeated("[[courier]]\nspeed = 1\nstops = [" + repeated("[0, 5], ", 22) + "]\n", 3),
       "14: a map's couriers have at most 64 stops"},
      {"a = " + repeated("[\n", 9), "14: nested more than 8 deep"},
      {R"(a = ["\"", )" + repeated("[", 9), "6: nested more than 8 deep"},
      {"a = ['''\n#''', " + repeated("[", 9), "6: write text on one line"},
      {repeated("a.", 8) + "a = 1", "6: nested more than 8 deep"},
      {repeated("a", 2000) + " = 1", "6: longer than 2000 bytes"},
      {repeated("#\n", 40'000), "1: larger than the limit of 65,536 bytes"},
      {R"("\u001b" = 1)", "6: unknown key '\\x1b'"},
  };
  for (const auto& [added, fault] : cases)
    EXPECT_THAT(map_fault(plain_map + added), StartsWith("m.toml:" + fault));
}

TEST(MapFile, AFaultInTheHeadDoesToo) {
  EXPECT_EQ(map_fault(""), "m.toml:1: the file is empty");
  EXPECT_EQ(map_fault("name = 'm'"), "m.toml:1: 'version' is missing");
  EXPECT_THAT(map_fault("version = '1'"), HasSubstr("with no quotes"));
  EXPECT_THAT(map_fault("version = 2\nnew_key = 1"), StartsWith("m.toml:1: version 2 is from a newer"));
  EXPECT_THAT(map_fault(replaced(plain_map, "trainee", "../x")), StartsWith("m.toml:3: 'hero' is the name"));
  EXPECT_THAT(map_fault(replaced(plain_map, "40]", "3]")), StartsWith("m.toml:4: 'size' must be at least"));
  EXPECT_THAT(map_fault(replaced(plain_map, "[0, 0]", "[30, 0]")), HasSubstr("outside the map"));
}

TEST(MapFile, ACommonTypingMistakeIsNamedWithItsCure) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a = “b”", "“ is a typographic quote"},
      {"a = ‘b’", "‘ is a typographic quote"},
      {"a = \"b”", "” is a typographic quote"},
      {"a = [1, −2]", "− is a typographic dash"},
      {"a\u200B = 1", "invisible character, U+200B"},
      {R"(a = "C:\Users\me")", "a backslash in double quotes"},
      {R"(a = "C:\\games\")", "a backslash in double quotes"},
      {"```", "delete the line"},
      {"a = duel", "write text in quotes"},
      {"a = True", "true or false in small letters"},
      {"a = 3,600,000", "write numbers as 3600000 or 0.5"},
      {"a = 5 ms", "with no unit"},
      {"a = 'caf\xE9'", "save the file as UTF-8"},
      {"[wall]\n[wall]", "is written [[wall]]"},
      {"a = 'it’s' 1 # “b”", "expected a comment"},
  };
  for (const auto& [added, fault] : cases) EXPECT_THAT(map_fault(plain_map + added), HasSubstr(fault));
  EXPECT_THAT(map_fault(replaced(plain_map, "'m'", R"("C:\temp")")),
              HasSubstr("a backslash in double quotes"));
}

TEST(MapFile, BracketsInCommentsAndTextAreNoNesting) {
  EXPECT_EQ(map_fault(replaced(plain_map, "'m'", R"("\"[[[[[[[[[\\" # ''' [[[[[[[[[)")), "no fault");
}

TEST(MapFile, ReadsTheSameHoweverAnEditorSavedIt) {
  std::string windows = "\xEF\xBB\xBF";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string(plain_map)) {
    windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    utf16 += {letter, '\0'};
  }
  for (const std::string& saved : {windows, utf16, replaced(plain_map, "size ", "size\xC2\xA0")}) {
    EXPECT_EQ(parse_map({"m.toml", saved}).terrain.half_size, (Vec2{metres(20), metres(20)}));
  }
  EXPECT_THAT(map_fault(windows + "oops = 1\r\n"), StartsWith("m.toml:6: unknown key"));
}

TEST(HeroFile, AFaultNamesFileLineAndCause) {
  const auto fault = [](const std::string& skills) {
    sim::Rules rules;
    return fault_of([&] { parse_hero({"h.toml", "version = 1\nname = 'h'\nspeed = 4\n" + skills}, rules); });
  };
  const std::string skill = "[[skill]]\nname = 's'\ncooldown_ms = 0\n";
  EXPECT_EQ(fault(skill), "h.toml:4: a hero needs 3 of [[skill]], not 1");
  EXPECT_EQ(fault(repeated(skill, 3) + "dash = 21"), "h.toml:13: 'dash' must be a number from 0.1 to 20");
  EXPECT_EQ(fault(repeated(skill, 3) + "dash = 3"), "h.toml:10: 'lock_ms' is missing");
  EXPECT_THAT(fault(repeated(skill, 3) + "[skill.missile]\nsped = 1"), HasSubstr(":14: unknown key 'sped'"));
  EXPECT_THAT(fault(repeated(skill, 3) + "[skill.area]"), HasSubstr("under [[skill.area]]"));
  EXPECT_THAT(fault(repeated(skill, 3) + "[[skill.missile]]"), HasSubstr("under [skill.missile]"));
}

TEST(Bundle, NamesAMissingMapAndKeepsTheServersFoldersToItself) {
  const auto gather = [](const char* map) {
    return gather_bundle(map, os::asset_directory(), os::read_file);
  };
  EXPECT_THAT(fault_of([&] { gather("moon"); }), StartsWith("no map named 'moon'"));
  EXPECT_EQ(gather("yard").map.name, "yard.toml");
  EXPECT_EQ(gather("yard").heroes[0].name, "trainee.toml");
}

TEST(Bundle, ALimitIsWrittenOutInFull) {
  Bundle bundle = test::bundle_of("duel");
  bundle.map.text = replaced(bundle.map.text, "first_wave_ms = ", "first_wave_ms = 99999999 # ");
  EXPECT_THAT(fault_of([&] { parse_rules(bundle); }), HasSubstr("from 100 to 3,600,000"));
}

TEST(Bundle, TakesTheFilesBesideAMapBeforeTheGamesOwn) {
  namespace fs = std::filesystem;
  const fs::path mod = fs::temp_directory_path() / ("forestep-" + std::to_string(std::random_device{}()));
  const auto put = [&](const fs::path& file, const std::string& text) {
    fs::create_directories((mod / file).parent_path());
    os::write_file(mod / file, text);
  };
  const auto load = [&] {
    return load_map(mod / "maps/m.toml", os::asset_directory(), os::read_file).bundle;
  };
  const std::string hero = test::bundle_of("yard").heroes[0].text;
  put("maps/m.toml", replaced(plain_map, "trainee", "own"));
  EXPECT_THAT(fault_of(load),
              HasSubstr("no hero named 'own' (looked for " + (mod / "heroes/own.toml").string()));
  for (const std::string file : {"maps/own.toml", "maps/heroes/own.toml", "heroes/own.toml"}) {
    put(file, ("# " + file).append("\n").append(hero));
    EXPECT_THAT(load().heroes[0].text, StartsWith("# " + file));
  }

  const Bundle duel = test::bundle_of("duel");
  put("maps/m.toml", duel.map.text);
  put("units/" + duel.units->name, "# own\n" + duel.units->text);
  put("items/" + duel.items->name, "# own\n" + duel.items->text);
  EXPECT_THAT(load().units->text, StartsWith("# own"));
  EXPECT_THAT(load().items->text, StartsWith("# own"));
  EXPECT_EQ(load().heroes[0].text, duel.heroes[0].text);
  fs::remove_all(mod);
}

TEST(Bundle, ThatNoClientWouldTakeIsRefusedWhenItIsGatheredAndWhenItIsRead) {
  const auto read_padded = [](const std::filesystem::path& path, std::size_t max_bytes) {
    return os::read_file(path, max_bytes) + repeated("#\n", 20'000);
  };
  EXPECT_EQ(fault_of([&] { load_map("duel", os::asset_directory(), read_padded); }),
            "duel:1: with the files that it names, it is larger than the limit of 262,144 bytes");
  EXPECT_THAT(fault_of([] { read_bundle(Bytes(262'145)); }), HasSubstr("larger than the limit"));
  EXPECT_THAT(fault_of([] { read_bundle(Bytes(3)); }), HasSubstr("damaged or cut short"));
}

TEST(Bundle, ADamagedFileIsReadOrRefusedInOnePrintableLine) {
  const Bundle sound = test::bundle_of("yard");
  Random random{4};
  for (int round = 0; round < 3000; ++round) {
    Bundle bundle = sound;
    std::string& text = (round % 2 == 0 ? bundle.map : bundle.heroes[0]).text;
    text = test::damaged(text, random);
    const std::string fault = fault_of([&] { parse_rules(bundle); });
    ASSERT_TRUE(fault == "no fault" || (is_printable(fault) && fault.find(".toml:") != std::string::npos))
        << fault;
  }
}

}  // namespace
}  // namespace forestep::content
