#pragma once

#include <glm/vec2.hpp>

#include <vector>
#include "client/scene/scene.hpp"

namespace forestep::audio {

/// The first three each begin a row of sounds, one for each `scene::Look`; see `sound_of`.
enum class Sound {
  attack = 0,
  cast = 12,
  hit = 24,
  heal = 36,
  shield,
  blink,
  dash,
  recall,
  splash,
  death,
  collapse,
  level_up,
  gold,
  ping,
  purchase,
  click,
  kill,
  first_blood,
  multi_kill,
  good_news,
  bad_news,
  alarm,
  roar,
  heartbeat,
  victory,
  defeat,
};
inline constexpr int look_count = static_cast<int>(scene::Look::spark) + 1;
inline constexpr int sound_count = static_cast<int>(Sound::defeat) + 1;
static_assert(static_cast<int>(Sound::cast) == look_count);

/// `row` is attack, cast or hit.
constexpr Sound sound_of(Sound row, scene::Look look) {
  return static_cast<Sound>(static_cast<int>(row) + static_cast<int>(look));
}

/// A sound to start now.
struct Cue {
  Sound sound = Sound::click;
  glm::vec2 offset_m{0};  ///< from the listener; x is to the right
  float gain = 1;
};

inline constexpr int sample_rate_hz = 32000;

/// One channel, from -1 to 1.
using Samples = std::vector<float>;

/// Makes a sound from tones and noise; the same every time.
Samples synthesise(Sound sound);

}  // namespace forestep::audio
