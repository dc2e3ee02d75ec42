#include <emscripten/eventloop.h>

#include <vector>

#include "shared/os/process.hpp"
#include "shared/os/worker.hpp"

namespace forestep::os {

struct Worker::State {
  static inline std::vector<State*> all;

  Step step;
  Time due{0};
};

Worker::Worker(Step step) : state_(std::make_unique<State>(std::move(step))) {
  constexpr double shortest_interval_ms = 4;  // that a browser keeps
  [[maybe_unused]] static const auto timer =
      emscripten_set_interval([](void* /*unused*/) { take_turns(); }, shortest_interval_ms, nullptr);
  State::all.push_back(state_.get());
}

Worker::~Worker() {
  std::erase(State::all, state_.get());
}

void Worker::wake() {
  state_->due = {};
}

void Worker::take_turns() {
  // A step may start or end another worker.
  for (std::size_t index = 0; index < State::all.size(); ++index) {
    State& worker = *State::all[index];
    if (now() >= worker.due) worker.due = now() + worker.step();
  }
}

}  // namespace forestep::os
