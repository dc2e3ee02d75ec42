#pragma once

#include <vector>

#include "client/audio/sound.hpp"

namespace forestep::audio {

inline constexpr int sample_rate_hz = 32000;

/// One channel, from -1 to 1.
using Samples = std::vector<float>;

/// Makes a sound from tones and noise; the same every time.
Samples synthesise(Sound sound);

}  // namespace forestep::audio
