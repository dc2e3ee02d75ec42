#include "client/ui/debug/markers.hpp"

#include <gtest/gtest.h>

#include "client/ui/debug/overlays.hpp"

namespace forestep::debug {
namespace {

using namespace std::chrono_literals;

view::Picture classic_picture(Time time, view::ModePicture own = {}) {
  view::Picture picture{.time = time, .own = {.mode = tuning::Mode::classic}};
  picture.own.modes[static_cast<std::size_t>(tuning::Mode::classic)] = std::move(own);
  return picture;
}

scene::Scene markers_after(History& history, view::Picture picture) {
  history.add(std::move(picture));
  scene::Scene scene;
  add_markers(history.latest(), history, scene);
  return scene;
}

TEST(History, KeepsTenSecondsAndNoMoreThanItsLimit) {
  History history;
  for (Time time = 0s; time <= 30s; time += 100ms) history.add({.time = time});
  EXPECT_EQ(history.pictures().front().time, 20s);
  for (Time time = 31s; time <= 40s; time += 1ms) history.add({.time = time});
  EXPECT_EQ(history.pictures().size(), History::max_pictures);
}

TEST(History, GivesTheRatesOfAnyStretch) {
  History history;
  for (int index = 0; index <= 200; ++index) {
    history.add(
        {.time = index * 20ms, .frames_run = std::vector<view::FrameArrival>(index % 5 == 0 ? 1 : 0)});
  }
  const Rates rates = rates_in(history.before(3s, 2s));
  EXPECT_NEAR(rates.pictures, 50, 0.01);
  EXPECT_NEAR(rates.frames, 10, 0.01);
}

TEST(Markers, ShowEachPositionAndRecordInItsOwnShape) {
  History history;
  view::Picture picture =
      classic_picture(1s, {.shown = {.render = {.position = {3, 0, 0}}, .predicted = {2, 0, 0}},
                           .rollback_records = {{4, 0, 0}}});
  picture.own.logic = {1, 0, 0};
  std::vector<std::pair<scene::MarkShape, float>> marks;
  for (const scene::Mark& mark : markers_after(history, picture).marks)
    marks.emplace_back(mark.shape, mark.position.x);
  using enum scene::MarkShape;
  EXPECT_EQ(marks, (decltype(marks){{diamond, 1}, {box, 2}, {ring, 3}, {cross, 4}}));
}

TEST(Markers, TheArrowsOfALockEndAtTheCorrectedPositionAndOutlastIt) {
  const presentation::SkillCorrection lock{
      .start = {4.8, 0, 0}, .blocked_render = {0.4, 1.2}, .blocked_logic = {1.2, 0.4}};
  History history;
  const scene::Scene scene = markers_after(history, classic_picture(1s, {.lock = lock}));
  EXPECT_LT(glm::distance(glm::vec2(scene.strokes.back().points.back()), glm::vec2(4.0, 0.8)), 1e-5);
  EXPECT_EQ(markers_after(history, classic_picture(2s)).labels.size(), 2U);
  EXPECT_EQ(markers_after(history, classic_picture(3s)).labels.size(), 0U);
}

TEST(SideBar, LeavesAtLeastHalfOfAnyWindowToTheView) {
  for (const glm::vec2 window : {glm::vec2(480, 360), glm::vec2(640, 700), glm::vec2(1920, 1080)}) {
    const float width = Overlays(OverlayLevel::side_bar).view_area(window, 1).size.x;
    EXPECT_GE(width, window.x / 2);
    EXPECT_LE(width, window.x - 240);
    EXPECT_EQ(Overlays(OverlayLevel::markers).view_area(window, 1).size, window);
  }
}

}  // namespace
}  // namespace forestep::debug
