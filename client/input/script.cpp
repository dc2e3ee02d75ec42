#include "client/input/script.hpp"

#include <algorithm>
#include <utility>

#include "client/input/stick.hpp"

namespace forestep::input {

Intent ScriptPlayer::poll(Duration since_first_picture) {
  Intent intent;
  glm::vec2 newest_move = centred;
  for (; !finished() && script_[next_].time <= since_first_picture; ++next_) {
    const ScriptEvent& event = script_[next_];
    switch (event.action) {
      case ScriptAction::move:
        stick_ = direction_of(event.direction);
        if (stick_ != centred) newest_move = stick_;
        break;
      case ScriptAction::stop: stick_ = centred; break;
      case ScriptAction::cast: intent.casts.push_back({event.slot, direction_of(event.direction)}); break;
      case ScriptAction::quit: quit_ = true; break;
    }
  }
  intent.stick = stick_ != centred ? stick_ : newest_move;
  intent.quit = quit_;
  return intent;
}

void ScriptPlayer::add(const Script& events) {
  script_.erase(script_.begin(), script_.begin() + static_cast<std::ptrdiff_t>(std::exchange(next_, 0)));
  script_.insert(script_.end(), events.begin(), events.end());
}

void ScriptRecorder::record(Duration since_first_picture, const Intent& intent) {
  const Duration time = std::max(since_first_picture, script_.empty() ? Duration{0} : script_.back().time);
  const glm::vec2 stick = direction_of(intent.stick);
  if (stick != stick_) add({time, stick == centred ? ScriptAction::stop : ScriptAction::move, stick});
  stick_ = stick;
  for (const SkillPress& cast : intent.casts)
    add({time, ScriptAction::cast, direction_of(cast.aim), cast.slot});
  if (intent.quit) add({time, ScriptAction::quit});
}

void ScriptRecorder::add(ScriptEvent event) {
  if (full_) return;
  full_ = script_.size() + 1 == max_script_events || event.time > max_script_time;
  if (full_) event = {std::min<Duration>(event.time, max_script_time), ScriptAction::stop};
  script_.push_back(event);
}

}  // namespace forestep::input
