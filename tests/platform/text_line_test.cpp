#include "client/platform/text_line.hpp"

#include <gtest/gtest.h>

#include "client/platform/window.hpp"

namespace forestep::platform {
namespace {

SDL_Event key_event(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = KMOD_LCTRL) {
  return {.key = {.type = SDL_KEYDOWN, .keysym = {place, symbol, modifiers}}};
}

SDL_Event composing(const char* text, int start = 0, int length = 0) {
  SDL_Event event{.edit = {.type = SDL_TEXTEDITING, .start = start, .length = length}};
  SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
  return event;
}

TEST(TypedLine, CutsCopiesAndPastesOnACyrillicLayout) {
  const Window for_its_clipboard({.size = glm::ivec2(32), .off_screen = true});
  TextLine line{"привет", 40};
  line.handle(key_event(SDL_SCANCODE_X, U'ч'));
  line.handle({.text = {.type = SDL_TEXTINPUT, .text = "ч"}});  // as X11 does
  EXPECT_EQ(line.text, "");
  for (int count = 0; count < 2; ++count) line.handle(key_event(SDL_SCANCODE_V, U'м'));
  EXPECT_EQ(line.text, "приветпривет");
  line.handle(key_event(SDL_SCANCODE_A, U'ф'));
  line.type("я");
  EXPECT_EQ(line.text, "я");
  line.handle(key_event(SDL_SCANCODE_C, U'с'));

  TextLine password{"hush", 40, true};
  password.handle(key_event(SDL_SCANCODE_C, U'с'));
  line.handle(key_event(SDL_SCANCODE_V, U'м'));
  EXPECT_EQ(line.text, "яя");
}

TEST(TypedLine, ALatinLayoutKeepsItsOwnLetters) {
  EXPECT_EQ(shortcut_key({SDL_SCANCODE_PERIOD, SDLK_v}), SDLK_v) << "Dvorak";
  EXPECT_EQ(shortcut_key({SDL_SCANCODE_V, SDLK_k}), SDLK_k);
}

TEST(TypedLine, KeepsAnInputMethodsTextApartAndLeavesItTheKeysMeanwhile) {
  TextLine line{"a", 40};
  line.handle(composing("にほ"));
  EXPECT_EQ(line.unfinished, "にほ");
  EXPECT_TRUE(line.handle(key_event(SDL_SCANCODE_RETURN, SDLK_RETURN, 0)));
  line.handle(key_event(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, 0));
  line.handle(composing("あいうえおかきくけこ", 0, 10));
  line.handle(composing("さし", 10, 2));
  EXPECT_EQ(line.unfinished, "あいうえおかきくけこさし");

  line.handle({.text = {.type = SDL_TEXTINPUT, .text = "日本"}});
  EXPECT_EQ(line.text + line.unfinished, "a日本");
  EXPECT_FALSE(line.handle(key_event(SDL_SCANCODE_RETURN, SDLK_RETURN, 0)));
}

}  // namespace
}  // namespace forestep::platform
