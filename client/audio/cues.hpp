#pragma once

#include <optional>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/scene/scene.hpp"

namespace forestep::audio {

/// Turns successive scenes into the sounds that start in each. The listener is at the scene's focus.
class Cues {
 public:
  /// Call it once a picture. A scene whose time stands still starts nothing.
  std::vector<Cue> hear(const scene::Scene& scene);

 private:
  std::optional<double> previous_time_s_;
};

}  // namespace forestep::audio
