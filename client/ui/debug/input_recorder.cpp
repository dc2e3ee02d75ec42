#include "client/ui/debug/input_recorder.hpp"

#include <algorithm>

#include "client/input/stick.hpp"

namespace forestep::debug {

void InputRecorder::add(Duration age, const input::Intent& intent) {
  if (age <= now_) return;
  now_ = age;
  const glm::vec2 held = changes_.empty() ? input::centred : changes_.back().intent.stick;
  if (intent.stick != held || !intent.casts.empty()) changes_.push_back({age, {intent.stick, intent.casts}});
  if (changes_.size() > max_changes) changes_.pop_front();
}

input::Script InputRecorder::last(Duration length) const {
  Duration start = now_ - std::min(length, max_age);
  const auto first = std::ranges::lower_bound(changes_, start, {}, &StickSample::age);
  const glm::vec2 held = first == changes_.begin() ? input::centred : std::prev(first)->intent.stick;
  if (held == input::centred) {
    if (first == changes_.end()) return {};
    start = first->age;
  }

  input::ScriptRecorder recorder;
  const auto rebased = [&](Duration age) { return age - start + rest; };
  recorder.record(rest, {held});
  for (auto change = first; change != changes_.end(); ++change)
    recorder.record(rebased(change->age), change->intent);
  recorder.record(rebased(now_), {});
  recorder.record(recorder.script().back().time + rest, {.quit = true});
  return recorder.script();
}

}  // namespace forestep::debug
