#include <utility>

#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

void draw_key_hints(const Canvas& canvas, const KeyLabels& key_labels) {
  using platform::Action;
  if (!canvas.is_wide()) return;
  glm::vec2 at{canvas.size().x - 176, canvas.size().y - 88};
  canvas.plate({at - glm::vec2(8, 16), {177, 98}}, 0.7F);
  for (const auto& [action, words] :
       {std::pair(Action::farm, "Attack minions"), std::pair(Action::scoreboard, "Scoreboard"),
        std::pair(Action::ping, "Ping"), std::pair(Action::chat, "Chat")}) {
    canvas.hint(at, {key_labels(action), words});
    at.y += 22;
  }
}

void draw_touch_menu(const Canvas& canvas) {
  using platform::Action;
  const Rect meter{{canvas.size().x - 189, 0}, {189, 50}};
  canvas.touch_zone(meter, platform::TouchZone::Kind::button, Action::pause);
  Rect button{{canvas.size().x - 77, 150}, {70, 46}};
  for (const auto& [action, words] :
       {std::pair(Action::scoreboard, "Scores"), std::pair(Action::chat, "Chat")}) {
    canvas.touch_button(button, words, action);
    button.corner.x -= 76;
  }
  canvas.touch_button(button, "Ping", Action::ping);
  canvas.touch_zone(button, platform::TouchZone::Kind::aimed_button, Action::ping);
}

}  // namespace forestep::ui
