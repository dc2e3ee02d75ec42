#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "client/audio/music.hpp"
#include "client/audio/sound.hpp"

namespace forestep::audio {

/// Adds up the sounds that are playing. It knows no device and no thread.
class Mixer {
 public:
  static constexpr std::size_t most_voices = 24;
  static constexpr float earshot_m = 22;

  /// Synthesises every sound.
  Mixer();

  /// When every voice is busy, the new sound takes the place of a fainter one, or is left out.
  void play(const Cue& cue);
  /// From 0 to 1.
  void set_volume(float volume);
  /// From 0 to 1, as a share of the volume. At 0 the music waits, and costs nothing.
  void set_music_volume(float volume);

  /// Fills the buffer with what comes next, left and right in turn, always between -1 and 1.
  void mix(std::span<float> stereo);

  [[nodiscard]] std::size_t voice_count() const { return voices_.size(); }

 private:
  struct Voice {
    Sound sound;
    glm::vec2 gains;  ///< left and right
    std::size_t played = 0;
  };

  [[nodiscard]] const Samples& samples_of(const Voice& voice) const;

  std::vector<Samples> bank_;
  std::vector<Voice> voices_;
  float volume_ = 1;
  Music music_;
  float music_volume_ = 0;
};

}  // namespace forestep::audio
