#include "client/platform/gui.hpp"

#include <epoxy/gl.h>
#include <gtest/gtest.h>
#include <imgui_internal.h>

#include <algorithm>
#include <csignal>
#include <functional>
#include <glm/vec4.hpp>
#include <vector>

#include "client/platform/bindings.hpp"

namespace forestep::platform {
namespace {

class OffScreenWindow : public testing::Test {
 protected:
  void draw(const std::function<void()>& widgets, int pictures = 4) {
    for (int picture = 0; picture < pictures; ++picture) {
      glClear(GL_COLOR_BUFFER_BIT);
      gui.begin_picture();
      ImGui::SetNextWindowPos({0, 0});
      ImGui::SetNextWindowSize({320, 200});
      ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration);
      widgets();
      ImGui::End();
      gui.end_picture();
    }
  }

  Capture press(SDL_Scancode key) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.windowID = SDL_GetWindowID(window.sdl_window());
    event.key.keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
    return gui.handle(event);
  }

  /// How many pixels a line of text in this font lights.
  std::ptrdiff_t ink(Font font, const char* text = "Forestep Ωж") {
    draw([&] {
      const FontScope scope{gui, font};
      ImGui::TextUnformatted(text);
    });
    std::vector<std::uint8_t> red(std::size_t{320} * 200);
    glReadPixels(0, 0, 320, 200, GL_RED, GL_UNSIGNED_BYTE, red.data());
    return std::ranges::count_if(red, [](std::uint8_t level) { return level > 128; });
  }

  Window window{{.size = glm::ivec2{320, 200}, .off_screen = true}};
  Gui gui{window, ImGuiStyle()};
};

TEST_F(OffScreenWindow, HasOpenGl33AndTheSizeAskedFor) {
  EXPECT_GE(epoxy_gl_version(), 33);
  EXPECT_EQ(window.size_in_pixels(), glm::ivec2(320, 200));
  EXPECT_FALSE(window.has_vsync());
}

TEST_F(OffScreenWindow, LeavesSignalsToTheProgram) {
  EXPECT_EQ(std::signal(SIGTERM, SIG_DFL), SIG_DFL);
}

TEST_F(OffScreenWindow, LearnsTheGlyphsOfAnyScriptAndGoesOnDrawing) {
  ink(Font::regular);
  gui.need_glyphs("ж");
  const std::ptrdiff_t before = ink(Font::regular);
  EXPECT_GT(before, 20);
  for (const char* text : {"你", "한", "\xFF\xE4"}) {
    gui.need_glyphs(text);
    EXPECT_EQ(ink(Font::regular), before);
  }
  EXPECT_NE(ink(Font::regular, "你"), ink(Font::regular, "한")) << "both are the mark for an unknown glyph";
}

TEST_F(OffScreenWindow, HasThePlayStationsSymbolsFromTheStart) {
  for (const char* symbol : {"×", "○", "□", "△"})
    EXPECT_NE(ink(Font::title, symbol), ink(Font::title, "\U0010FFFD")) << symbol;
}

TEST(WindowPlace, ASizeFromALargerMonitorFitsWithItsFrame) {
  const SDL_Rect desktop{1920, 30, 1366, 738};
  const SDL_Rect large = fit_window(desktop, {28, 2, 2, 2}, glm::ivec2(2560, 1440));
  EXPECT_EQ(glm::ivec4(large.x, large.y, large.w, large.h), glm::ivec4(1922, 58, 1362, 708));
  const SDL_Rect small = fit_window(desktop, {28, 2, 2, 2}, glm::ivec2(962, 700));
  EXPECT_EQ(glm::ivec4(small.x, small.y, small.w, small.h), glm::ivec4(2122, 62, 962, 700));
}

TEST_F(OffScreenWindow, DrawsTextInEachSize) {
  EXPECT_GT(ink(Font::small), 20);
  EXPECT_GT(ink(Font::regular), ink(Font::small));
  EXPECT_GT(ink(Font::title), ink(Font::bold));
  EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

TEST_F(OffScreenWindow, TakesTextOnlyInsideATextField) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  std::array<char, 16> name{};
  draw([&] {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::InputText("name", name.data(), name.size());
  });
  EXPECT_TRUE(SDL_IsTextInputActive());
  EXPECT_TRUE(press(SDL_SCANCODE_W).keys);
  draw([] {});
  EXPECT_FALSE(SDL_IsTextInputActive());
  EXPECT_FALSE(press(SDL_SCANCODE_W).keys);
}

TEST_F(OffScreenWindow, LeavesKeysToTheGameWhileASliderIsDragged) {
  float delay = 0;
  bool is_dragged = false;
  const auto slider = [&] {
    ImGui::SliderFloat("delay", &delay, 0, 1);
    is_dragged = ImGui::IsItemActive();
  };
  draw(slider);
  SDL_Event event{};
  event.motion = {
      .type = SDL_MOUSEMOTION, .windowID = SDL_GetWindowID(window.sdl_window()), .x = 60, .y = 20};
  gui.handle(event);
  event.button = {.type = SDL_MOUSEBUTTONDOWN, .windowID = event.motion.windowID, .button = SDL_BUTTON_LEFT};
  gui.handle(event);
  // With no real pointer, the oldest back end reports none; so the test places it after the back end has.
  ImGuiContextHook hook;
  hook.Type = ImGuiContextHookType_NewFramePre;
  hook.Callback = [](ImGuiContext*, ImGuiContextHook*) {
    ImGui::GetIO().MousePos = {60, 20};
    ImGui::GetIO().MouseDown[0] = true;
  };
  ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
  draw(slider);
  ASSERT_TRUE(is_dragged);
  const Capture capture = press(SDL_SCANCODE_W);
  EXPECT_TRUE(capture.mouse);
  EXPECT_FALSE(capture.keys);
}

TEST_F(OffScreenWindow, JudgesAClickByWhereItLandsAndNotByTheLastPicture) {
  draw([] {});
  SDL_Event click{};
  click.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 60, .y = 20};
  EXPECT_TRUE(gui.handle(click).mouse);
  click.button.x = 400;
  EXPECT_FALSE(gui.handle(click).mouse);
}

TEST_F(OffScreenWindow, DoesNotTurnASliderIntoATextFieldOnTab) {
  float delay = 0;
  const auto slider = [&] { ImGui::SliderFloat("delay", &delay, 0, 1); };
  draw(slider);
  press(SDL_SCANCODE_TAB);
  draw(slider);
  EXPECT_FALSE(press(SDL_SCANCODE_W).keys);
}

TEST_F(OffScreenWindow, NamesTheControlsForTheHelp) {
  const Bindings bindings;
  EXPECT_EQ(keyboard_label(bindings.of(Action::cycle_overlays)), "F1 / Tab");
  EXPECT_EQ(keyboard_label(bindings.of(Action::cast_2)), "2 / Space / Right click");
  EXPECT_EQ(pad_label(bindings.of(Action::cast_3)), "X / RT");
}

}  // namespace
}  // namespace forestep::platform
