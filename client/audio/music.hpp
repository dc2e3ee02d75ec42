#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "client/audio/sound.hpp"

namespace forestep::audio {

/// A piece for harp, flute, strings and bass, played note by note as it is needed. So it takes no time to
/// prepare, and its last notes ring on into its first.
class Music {
 public:
  static constexpr std::size_t samples_per_eighth = sample_rate_hz * 3 / 8;  ///< 80 beats a minute
  static constexpr std::size_t eighths = std::size_t{32} * 8;

  Music();

  /// Adds what comes next to the buffer, left and right in turn.
  void add_to(std::span<float> stereo, float gain);

 private:
  static constexpr std::size_t wave_size = 1024;
  static constexpr std::size_t most_voices = 32;

  enum Instrument { harp, flute, strings, bass, instrument_count };
  struct Note {
    Instrument instrument;
    int pitch;   ///< in semitones above middle C
    int length;  ///< in eighths
    float gain;
    float pan;  ///< from 0 at the left to 1
  };
  struct Voice {
    Note note;
    float step;  ///< through the wave, for each sample
    std::size_t held_for;
    float phase = 0;
    float target = 1;  ///< that `level` follows; it dies away
    float level = 0;
  };

  void write_bar(std::size_t bar);
  void start_notes();
  void play(Voice& voice, std::span<glm::vec2> block) const;

  std::array<std::array<float, wave_size + 1>, instrument_count> waves_{};
  std::array<std::vector<Note>, eighths> score_;
  std::vector<Voice> voices_;
  std::vector<glm::vec2> echo_;
  glm::vec2 dulled_{0};
  std::size_t played_ = 0;  ///< samples since the piece last began
  std::size_t echo_at_ = 0;
};

}  // namespace forestep::audio
