#include "client/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace forestep::audio {
namespace {

constexpr float full_loudness_m = 4;
constexpr float widest_pan_m = 14;
constexpr std::size_t same_moment_samples = sample_rate_hz / 25;

glm::vec2 gains_of(const Cue& cue) {
  const float nearness = 1 - glm::smoothstep(full_loudness_m, Mixer::earshot_m, glm::length(cue.offset_m));
  const float pan = 0.8F * std::clamp(cue.offset_m.x / widest_pan_m, -1.0F, 1.0F);
  return glm::vec2(std::sqrt((1 - pan) / 2), std::sqrt((1 + pan) / 2)) * nearness * cue.gain;
}

}  // namespace

Mixer::Mixer() {
  for (int sound = 0; sound < sound_count; ++sound) bank_.push_back(synthesise(static_cast<Sound>(sound)));
  voices_.reserve(most_voices);
}

const Samples& Mixer::samples_of(const Voice& voice) const {
  return bank_[static_cast<std::size_t>(voice.sound)];
}

void Mixer::play(const Cue& cue) {
  const Voice fresh{cue.sound, gains_of(cue)};
  const auto loudness = [this](const Voice& voice) {
    const float spent = static_cast<float>(voice.played) / static_cast<float>(samples_of(voice).size());
    return glm::length(voice.gains) * (1 - spent);
  };
  if (!(loudness(fresh) > 0)) return;
  for (Voice& voice : voices_) {
    // Copies that start together would add up to one sound that is far too loud.
    if (voice.sound == cue.sound && voice.played < same_moment_samples) {
      voice.gains = glm::max(voice.gains, fresh.gains);
      return;
    }
  }
  if (voices_.size() < most_voices) {
    voices_.push_back(fresh);
    return;
  }
  Voice& faintest = *std::ranges::min_element(voices_, {}, loudness);
  if (loudness(faintest) <= loudness(fresh)) faintest = fresh;
}

void Mixer::set_volume(float volume) {
  volume_ = volume > 0 ? std::min(volume, 1.0F) : 0;
}

void Mixer::set_music_volume(float volume) {
  music_volume_ = volume > 0 ? std::min(volume, 1.0F) : 0;
}

void Mixer::mix(std::span<float> stereo) {
  std::ranges::fill(stereo, 0.0F);
  if (music_volume_ > 0 && volume_ > 0) music_.add_to(stereo, music_volume_);
  for (Voice& voice : voices_) {
    const Samples& samples = samples_of(voice);
    for (std::size_t i = 0; i + 1 < stereo.size() && voice.played < samples.size(); i += 2, ++voice.played) {
      stereo[i] += samples[voice.played] * voice.gains.x;
      stereo[i + 1] += samples[voice.played] * voice.gains.y;
    }
  }
  std::erase_if(voices_, [this](const Voice& voice) { return voice.played == samples_of(voice).size(); });
  // A soft limit: a crowd is pressed together, and never clipped.
  for (float& sample : stereo) sample = volume_ * sample / std::sqrt(1 + sample * sample);
}

}  // namespace forestep::audio
