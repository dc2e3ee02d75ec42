#include "shared/core/text.hpp"

#include <gmock/gmock.h>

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

TEST(Text, HalfACharacterOrHalfAUnitOfUtf16CostsNothingElse) {
  using namespace std::string_view_literals;
  EXPECT_EQ(normalised_text("\xFE\xFF\xD8\x3D\0\n\xDE\x42\0x\xD8\x3D\0"sv), "\uFFFD\n\uFFFDx\uFFFD");
}

TEST(Text, IsEditedByWholeCharacters) {
  EXPECT_EQ(first_character("🙂é"), "🙂");
  EXPECT_EQ(first_character("\xF0\x9F"), "\xF0");
  std::string text = "é🙂";
  for (const char* left : {"é", "", ""}) {
    erase_last_character(text);
    EXPECT_EQ(text, left);
  }
}

TEST(Text, SpacesJoinersAndFillersAloneAreNotVisible) {
  for (const char* text : {"", "  ", "\u200B\u200D", "\u00A0", "\u00AD", "\u2060", "\u2800", "\u3000",
                           "\u3164", "\uFE0F", "\uFEFF", "\U000E0041"})
    EXPECT_FALSE(is_visible(text)) << text;
  for (const char* text : {".", " 玩", "👩\u200D🚀", "می\u200Cروم"}) EXPECT_TRUE(is_visible(text)) << text;
}

TEST(Text, ALookAlikeIsNamedWithWhatToType) {
  for (const std::string quote : {"“", "”", "„", "‘", "’", "«", "″", "「"})
    EXPECT_THAT(typing_hint("a " + quote), testing::StartsWith(quote + " is a typographic quote"));
  for (const std::string dash : {"–", "—", "−", "‑"})
    EXPECT_THAT(typing_hint(dash + "1"), testing::StartsWith(dash + " is a typographic dash"));
  EXPECT_EQ(typing_hint("a＝1"), "＝ is a full-width character; type = instead");
  EXPECT_THAT(typing_hint("a\u200B"), testing::HasSubstr("U+200B"));
  EXPECT_EQ(typing_hint("Zoë = \"玩家\" -1"), "");
}

TEST(Text, NumbersAreWrittenOutInFull) {
  EXPECT_EQ(number_text(3.6e6), "3,600,000");
  EXPECT_EQ(number_text(-1e6), "-1,000,000");
  EXPECT_EQ(number_text(0.1), "0.1");
  EXPECT_EQ(number_text(2000.0), "2000");
  EXPECT_EQ(number_text(UINT64_MAX), "18,446,744,073,709,551,615");
}

}  // namespace
}  // namespace forestep
