#include "shared/core/text.hpp"

#include <gtest/gtest.h>

namespace forestep {
namespace {

TEST(Text, LettersOfAnyScriptArePrintable) {
  EXPECT_TRUE(is_printable("Zoë 玩家 🙂 %s {} ##"));
}

TEST(Text, ControlsAndBrokenUtf8AreNot) {
  for (const char* text : {"a\nb", "\x1B[2J", "\x7F", "\xC2\x85", "\xC0\xAF", "\xE7\x8E", "\xED\xA0\x80",
                           "\xF4\x90\x80\x80", "\xE2\x80\xA8", "\x80"}) {
    EXPECT_FALSE(is_printable(text)) << printable(text);
    EXPECT_TRUE(is_printable(printable(text)));
  }
}

TEST(Text, IsEscapedAndCutBetweenCharacters) {
  EXPECT_EQ(printable("a\nb"), "a\\x0ab");
  EXPECT_EQ(printable("ééé", 3), "éé...");
}

TEST(Text, AnyEditorsFileBecomesPlainUtf8) {
  using namespace std::string_view_literals;
  EXPECT_EQ(normalised_text("\xEF\xBB\xBFx\r\ny\rz\n"), "x\ny\nz\n");
  EXPECT_EQ(normalised_text("\xFF\xFE\xE9\0\r\0\n\0"sv), "é\n");
  EXPECT_EQ(normalised_text("\xFE\xFF\xD8\x3D\xDE\x42"sv), "🙂");
}

}  // namespace
}  // namespace forestep
