#include "client/input/script.hpp"

#include <gmock/gmock.h>

#include "client/input/script_text.hpp"
#include "shared/core/bad_input.hpp"

namespace forestep::input {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::StartsWith;

Script parsed(std::string_view text) {
  return parse_script(text, "walk.txt");
}

std::string error_in(std::string_view text) {
  try {
    parsed(text);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "no error";
}

TEST(ScriptText, ReadsEveryKindOfEvent) {
  const Script expected{{1500ms, ScriptAction::move, {0.5F, -1}},
                        {1900250us, ScriptAction::cast, {1, 0}, 2},
                        {2400ms, ScriptAction::stop},
                        {5s, ScriptAction::quit}};
  EXPECT_EQ(
      parsed("# a walk\nversion 1\n1500 move 0.5 -1\n\n1900.25 cast 2 1 0 # dash\n2400 stop\n5000 quit"),
      expected);
}

TEST(ScriptText, ReadsWhatOtherEditorsSave) {
  using namespace std::string_view_literals;
  const Script expected = parsed("5 stop\n");
  EXPECT_EQ(parsed("\xEF\xBB\xBF 5\tstop \r\n"), expected);
  EXPECT_EQ(parsed("+5.0 STOP\r"), expected);
  EXPECT_EQ(parsed("\xFF\xFE\x35\0 \0s\0t\0o\0p\0"sv), expected);
}

TEST(ScriptText, NamesTheLineAndTheCauseOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"20 jump", "unknown event 'jump'"},
      {"20", "expected move, stop, cast or quit"},
      {"20 move 1", "too few values; expected 'TIME move X Y'"},
      {"20 stop now", "too many values"},
      {"20 move 0,5 1", "use '.' for decimals"},
      {"20 move 1 nan", "Y must be a number"},
      {"20 move 1e30 1", "X must be from -1,000,000 to 1,000,000"},
      {"20 move −1 0", "− is a typographic dash"},
      {"20 cast 4 1 0", "SLOT must be 1, 2 or 3"},
      {"soon stop", "time in milliseconds must be a number"},
      {"-1 stop", "from 0 to 86,400,000 ms"},
      {"1e300 stop", "from 0 to 86,400,000 ms"},
      {"9 stop", "events must be in order"},
      {"version 1", "before the first event"},
      {"20 \x1b[2J", "'\\x1b[2J'"}};
  for (const auto& [line, cause] : mistakes) {
    EXPECT_THAT(error_in("10 stop\r\n\r\n" + line),
                testing::AllOf(StartsWith("walk.txt:3: "), HasSubstr(cause)));
  }
}

TEST(ScriptText, RefusesANewerVersion) {
  EXPECT_THAT(error_in("version 2\n0 teleport"),
              StartsWith("walk.txt:1: this release reads scripts of version 1"));
}

TEST(ScriptText, RefusesWhatPassesItsLimits) {
  EXPECT_THAT(error_in(std::string(max_script_bytes + 1, '#')), HasSubstr("at most 16 MiB"));
  EXPECT_THAT(error_in(format_script(Script(max_script_events + 1))), HasSubstr("at most 200,000 events"));
}

TEST(ScriptText, ReadsBackWhatItWrote) {
  const Script script{{1us, ScriptAction::move, {0.70710677F, -1e-7F}},
                      {16667us, ScriptAction::cast, {0, 0}, 3},
                      {max_script_time - 1us, ScriptAction::quit}};
  EXPECT_EQ(parsed(format_script(script)), script);
}

TEST(ScriptPlayer, HoldsTheStickAtFullLengthUntilTheStop) {
  ScriptPlayer player{parsed("100 move 0 1e-30\n300 stop")};
  EXPECT_EQ(player.poll(99ms).stick, glm::vec2(0, 0));
  EXPECT_EQ(player.poll(100ms).stick, glm::vec2(0, 1));
  EXPECT_EQ(player.poll(299ms).stick, glm::vec2(0, 1));
  EXPECT_EQ(player.poll(300ms).stick, glm::vec2(0, 0));
}

TEST(ScriptPlayer, GivesEachCastOnceAfterALongGap) {
  ScriptPlayer player{parsed("10 cast 1 1 0\n20 cast 3 0 1")};
  const Intent late = player.poll(10s);
  ASSERT_EQ(late.casts.size(), 2U);
  EXPECT_EQ(late.casts[1].slot, 3);
  EXPECT_EQ(late.casts[1].aim, glm::vec2(0, 1));
  EXPECT_TRUE(player.poll(10s).casts.empty());
}

TEST(ScriptPlayer, GivesAMoveBetweenTwoPollsOnePicture) {
  ScriptPlayer player{parsed("2 move 1 0\n4 stop")};
  EXPECT_EQ(player.poll(16ms).stick, glm::vec2(1, 0));
  EXPECT_EQ(player.poll(32ms).stick, glm::vec2(0, 0));
}

TEST(ScriptPlayer, PlaysNothingAfterQuit) {
  const Intent intent = ScriptPlayer{parsed("1 quit\n2 cast 1 0 0")}.poll(1s);
  EXPECT_TRUE(intent.quit);
  EXPECT_TRUE(intent.casts.empty());
}

struct LiveInput : testing::Test {
  Intent picture_after(const std::optional<std::string>& bytes) {
    waiting = bytes;
    player.add(live.poll());
    return player.poll(0s);
  }

  std::optional<std::string> waiting;
  std::vector<std::string> complaints;
  LiveScript live{[this](std::size_t) { return waiting; },
                  [this](const std::string& text) { complaints.push_back(text); }};
  ScriptPlayer player{{}};
};

TEST_F(LiveInput, ALineActsInThePictureAfterItIsWhole) {
  EXPECT_EQ(picture_after("\xEF\xBB\xBFversion 1\r\nmove 0 ").stick, glm::vec2(0, 0));
  EXPECT_EQ(picture_after("2 # north\r").stick, glm::vec2(0, 1));
  const Intent casting = picture_after("\ncast 3 1 0\n\nCAST 1 0 1\n");
  ASSERT_EQ(casting.casts.size(), 2U);
  EXPECT_EQ(casting.casts[0].slot, 3);
  EXPECT_TRUE(picture_after("").casts.empty());
  EXPECT_EQ(picture_after("stop\n").stick, glm::vec2(0, 0));
  EXPECT_TRUE(picture_after("quit\n").quit);
  EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(LiveInput, ABadLineIsNamedAndSkipped) {
  EXPECT_EQ(picture_after("100 stop\r\nmove 1\r\n" + std::string(2000, ' ') + "quit\nmove 1 0\n").stick,
            glm::vec2(1, 0));
  EXPECT_THAT(complaints,
              testing::ElementsAre(testing::ContainsRegex("^stdin:1: unknown event '100'.*with no time"),
                                   StartsWith("stdin:2: too few values; expected 'move X Y'"),
                                   StartsWith("stdin:3: a line has at most 1000 bytes")));
  for (int line = 0; line < 100; ++line) picture_after("jump\n");
  EXPECT_THAT(complaints, testing::SizeIs(LiveScript::max_complaints));
  EXPECT_THAT(complaints.back(), HasSubstr("silently"));
}

TEST_F(LiveInput, TheEndOfInputCompletesTheLastLineAndLeavesTheStickHeld) {
  picture_after("move 1 0");
  EXPECT_EQ(picture_after(std::nullopt).stick, glm::vec2(1, 0));
  EXPECT_EQ(picture_after("stop\n").stick, glm::vec2(1, 0)) << "it has read on past the end";
}

TEST(ScriptRecorder, KeepsOnlyChanges) {
  ScriptRecorder recorder;
  recorder.record(0ms, {});
  recorder.record(10ms, {.stick = {1, 0}});
  recorder.record(20ms, {.stick = {0.5F, 0}, .casts = {{2, {0, 3}}}});
  recorder.record(30ms, {.quit = true});
  EXPECT_EQ(format_script(recorder.script()), "version 1\n10 move 1 0\n20 cast 2 0 1\n30 stop\n30 quit\n");
}

TEST(ScriptRecorder, EndsWithAStopAtTheLimit) {
  ScriptRecorder recorder;
  for (std::size_t picture = 0; picture < max_script_events + 5; ++picture) {
    recorder.record(Duration{picture}, {.stick = {picture % 2 == 0 ? 1 : -1, 0}});
  }
  EXPECT_TRUE(recorder.full());
  EXPECT_EQ(recorder.script().size(), max_script_events);
  EXPECT_EQ(recorder.script().back().action, ScriptAction::stop);
}

}  // namespace
}  // namespace forestep::input
