#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <string>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

namespace {

glm::vec2 below_the_hero(const Canvas& canvas) {
  return {std::round(canvas.size().x / 2), std::round(canvas.size().y * 0.6F)};
}

}  // namespace

void draw_death_timer(const Canvas& canvas, const MatchState& state, const EventFeed& feed,
                      const KeyLabels& key_labels) {
  if (!state.picture.own.vitals.dead) return;
  const glm::vec2 at = below_the_hero(canvas);
  const float left_s = state.match().standings[index_of(state.picture.own.seat)].respawns_in_s;
  canvas.plate({at - glm::vec2(150, 48), {300, 96}});
  const std::string cause = feed.slain_by.empty() ? "You have fallen" : "Slain by " + feed.slain_by;
  canvas.text(at - glm::vec2(0, 29), canvas.fitted(cause, Font::regular, 280), palette::bad, Font::regular,
              Align::centre);
  canvas.text(at, fmt::format("Back in {:.0f}", std::ceil(left_s)), palette::text, Font::title,
              Align::centre);
  canvas.text(at + glm::vec2(0, 30),
              fmt::format("A good time to shop: {}", key_labels(platform::Action::shop)), palette::muted,
              Font::small, Align::centre);
}

void draw_recall_bar(const Canvas& canvas, const MatchState& state) {
  if (state.figure().gesture != scene::Gesture::recall) return;
  const glm::vec2 at = below_the_hero(canvas);
  const float whole_s = presentation::in_seconds(state.rules.battle.recall);
  const float done_s = std::min(state.figure().gesture_age_s, whole_s);
  canvas.plate({at - glm::vec2(120, 0), {240, 44}});
  canvas.text(at + glm::vec2(0, 14), fmt::format("Recalling  {:.1f}", whole_s - done_s), palette::text,
              Font::bold, Align::centre);
  canvas.bar({at + glm::vec2(-108, 28), {216, 8}}, done_s / std::max(whole_s, 0.01F), palette::accent);
}

}  // namespace forestep::ui
