#pragma once

// Input as a list of timed events, to play back or to record. Its file format is in script_text.hpp.

#include <vector>

#include "client/input/intent.hpp"
#include "shared/core/time.hpp"

namespace forestep::input {

inline constexpr std::size_t max_script_events = 200'000;
inline constexpr std::chrono::hours max_script_time{24};

enum class ScriptAction { move, stop, cast, quit };

struct ScriptEvent {
  Duration time{0};  ///< since the client's first picture of the match
  ScriptAction action = ScriptAction::stop;
  glm::vec2 direction{0};  ///< of a move or a cast; any length
  int slot = 0;            ///< of a cast

  bool operator==(const ScriptEvent&) const = default;
};

/// In order of time.
using Script = std::vector<ScriptEvent>;

class ScriptPlayer {
 public:
  explicit ScriptPlayer(Script script) : script_(std::move(script)) {}

  /// Every cast that has come due is given once, however long ago the last poll was. A move that began and
  /// ended since then still gets this one picture, as a tapped key does.
  Intent poll(Duration since_first_picture);

  /// Appends events that were not known at the start, and forgets those that have been played.
  void add(const Script& events);

  [[nodiscard]] bool finished() const { return quit_ || next_ == script_.size(); }

 private:
  Script script_;
  std::size_t next_ = 0;
  glm::vec2 stick_{0};
  bool quit_ = false;
};

/// Turns each picture's intent into events, until the script reaches its limits.
class ScriptRecorder {
 public:
  void record(Duration since_first_picture, const Intent& intent);

  /// What has been recorded. A full recording ends with a stop, so that it leaves no hero walking.
  [[nodiscard]] const Script& script() const { return script_; }
  [[nodiscard]] bool full() const { return full_; }

 private:
  void add(ScriptEvent event);

  Script script_;
  glm::vec2 stick_{0};
  bool full_ = false;
};

}  // namespace forestep::input
