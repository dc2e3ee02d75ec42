#pragma once

#include "client/input/autopilot.hpp"
#include "client/input/script.hpp"
#include "client/view/picture.hpp"

namespace forestep::source {

/// Decides who plays: a person before the autopilot, and either before a script.
class InputMixer {
 public:
  InputMixer(std::optional<input::Script> script, bool starts_on_autopilot, std::uint64_t seed);

  /// `last` is the picture before, if there was one. A person who moves or casts turns the autopilot off.
  input::Intent poll(Duration age, const input::Intent& person, const view::Picture* last,
                     glm::vec2 map_half_size);

  /// They act in the next poll.
  void add_to_script(const input::Script& events) { script_.add(events); }

  bool on_autopilot;

 private:
  input::ScriptPlayer script_;
  input::Autopilot autopilot_;
};

}  // namespace forestep::source
