#include "client/platform/fingers.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

namespace forestep::platform {

bool Fingers::Drag::cancels() const {
  return zone.kind == TouchZone::Kind::aimed_button && glm::distance(from, to) > cancel_radius;
}

glm::vec2 Fingers::Drag::tilt() const {
  constexpr float dead_radius = 10;
  const glm::vec2 offset = (to - from) * glm::vec2(1, -1);
  const float length = glm::length(offset);
  if (length < dead_radius || zone.kind == TouchZone::Kind::button) return input::centred;
  return offset / std::max(length, zone.kind == TouchZone::Kind::stick ? stick_radius : aim_radius);
}

bool Fingers::press(SDL_FingerID finger, glm::vec2 at, bool is_on_panel) {
  std::ranges::stable_partition(zones,
                                [](const TouchZone& zone) { return zone.kind == TouchZone::Kind::stick; });
  const auto zone = std::find_if(zones.rbegin(), zones.rend(), [&](const TouchZone& each) {
    const bool is_free = each.kind != TouchZone::Kind::stick || (!is_on_panel && held(each.kind) == nullptr);
    return is_free && at.x >= each.corner.x && at.y >= each.corner.y && at.x < each.end.x &&
           at.y < each.end.y;
  });
  if (zone == zones.rend() || zone->kind == TouchZone::Kind::mouse) return false;
  if (held_.size() < max_fingers && changes_.size() < 2 * max_fingers)
    changes_.push_back({held_[finger] = {*zone, at, at}, true});
  return true;
}

void Fingers::move(SDL_FingerID finger, glm::vec2 at) {
  const auto found = held_.find(finger);
  if (found == held_.end()) return;
  Drag& drag = found->second;
  drag.to = at;
  // The joystick follows a thumb that leaves it, so that a turn is never a long way.
  if (const float length = glm::distance(drag.from, at);
      drag.zone.kind == TouchZone::Kind::stick && length > stick_radius)
    drag.from = at + (drag.from - at) * (stick_radius / length);
}

void Fingers::release(SDL_FingerID finger) {
  if (const auto node = held_.extract(finger)) changes_.push_back({node.mapped()});
}

void Fingers::release_all() {
  for (auto [finger, drag] : std::exchange(held_, {})) {
    drag.to = drag.from + 2 * cancel_radius;
    changes_.push_back({drag});
  }
}

void Fingers::add_to(Controls& controls, const Bindings& bindings) {
  if (const Drag* const stick = held(TouchZone::Kind::stick))
    controls.intent.stick = input::direction_of(stick->tilt());
  if (const Drag* const aim = held(TouchZone::Kind::aimed_button)) controls.pad_aim = aim->tilt();
  for (const auto& [drag, is_press] : std::exchange(changes_, {})) {
    const Action action = drag.zone.action;
    if (drag.zone.kind == TouchZone::Kind::stick) continue;
    if (bindings.of(action).is_held()) {
      if (drag.cancels())
        controls.edges.insert(controls.edges.end(), {{Action::cancel, true}, {Action::cancel, false}});
      if (drag.tilt() != input::centred) controls.pad_aim = drag.tilt();
      controls.edges.push_back({action, is_press});
    } else if (action >= Action::cast_1 && action <= Action::cast_3) {
      const int slot = 1 + static_cast<int>(action) - static_cast<int>(Action::cast_1);
      if (!is_press && !drag.cancels()) controls.intent.casts.push_back({slot, drag.tilt()});
    } else if (is_press) {
      controls.actions.push_back(action);
    }
  }
}

const Fingers::Drag* Fingers::held(TouchZone::Kind kind) const {
  const auto found =
      std::ranges::find(held_, kind, [](const auto& finger) { return finger.second.zone.kind; });
  return found != held_.end() ? &found->second : nullptr;
}

}  // namespace forestep::platform
