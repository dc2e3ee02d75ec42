#include "client/audio/music.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace forestep::audio {

namespace {

struct Tone {
  std::array<float, 5> harmonics;
  float attack_s;
  float decay_s;  ///< while it is held
  float release_s;
};

/// In the order of `Music::Instrument`.
constexpr std::array<Tone, 4> tones{{{{1, 0.4F, 0.18F, 0.07F, 0.03F}, 0.004F, 0.35F, 0.2F},
                                     {{1, 0.22F, 0.12F, 0.02F, 0}, 0.05F, 3, 0.08F},
                                     {{1, 0.45F, 0.28F, 0.14F, 0.07F}, 0.45F, 20, 0.2F},
                                     {{1, 0.5F, 0.15F, 0, 0}, 0.015F, 1.2F, 0.1F}}};

struct Bar {
  int root;
  int third;  ///< 3 in a minor chord, 4 in a major one
  std::array<int, 8> tune;
};

constexpr int on = 100;  ///< the note before goes on
constexpr int rest = 101;

/// In D minor: a theme of eight bars, and an answer.
constexpr std::array<Bar, 16> bars{{{2, 3, {9, on, on, 7, 5, on, 9, on}},
                                    {-2, 4, {14, on, on, on, 12, on, 10, on}},
                                    {5, 4, {9, on, on, 12, 9, on, 5, on}},
                                    {0, 4, {7, on, on, on, on, on, rest, rest}},
                                    {2, 3, {5, on, 9, on, 14, on, on, 16}},
                                    {-2, 4, {17, on, on, on, 14, on, 10, on}},
                                    {-5, 3, {14, on, on, 12, 10, on, 7, on}},
                                    {-3, 3, {9, on, on, on, on, on, rest, rest}},
                                    {-2, 4, {14, on, 17, on, on, on, 14, on}},
                                    {0, 4, {16, on, on, 14, 12, on, on, on}},
                                    {2, 3, {14, on, 17, on, 21, on, on, on}},
                                    {-3, 3, {16, on, on, on, on, on, rest, rest}},
                                    {-2, 4, {17, on, on, 19, 14, on, on, on}},
                                    {5, 4, {12, on, on, 14, 12, on, 9, on}},
                                    {-5, 3, {10, on, 14, on, 7, on, 10, on}},
                                    {-3, 3, {9, on, on, on, 4, on, on, rest}}}};

/// The share of the way that a level goes in one sample.
float share_per_sample(float time_constant_s) {
  return 1 / (time_constant_s * sample_rate_hz);
}

}  // namespace

Music::Music() : echo_(samples_per_eighth * 3 / 2, glm::vec2(0)) {
  for (std::size_t instrument = 0; instrument < waves_.size(); ++instrument) {
    for (std::size_t at = 0; at <= wave_size; ++at) {
      const float phase = 2 * std::numbers::pi_v<float> * static_cast<float>(at) / wave_size;
      float multiple = 0;
      for (const float strength : tones[instrument].harmonics)
        waves_[instrument][at] += strength * std::sin(phase * ++multiple);
    }
  }
  for (std::size_t bar = 0; bar < eighths / 8; ++bar) write_bar(bar);
  voices_.reserve(most_voices);
}

/// Four parts: the chords alone, the flute's theme and answer, and the theme again on the harp.
void Music::write_bar(std::size_t bar) {
  const std::size_t part = bar / 8;
  const Bar& written = bars[bar % 8 + (part == 2 ? 8 : 0)];
  const int root = written.root;
  const std::span<std::vector<Note>> beats = std::span(score_).subspan(bar * 8, 8);

  // Within one octave, so that each voice moves as little as it can from chord to chord.
  float pan = 0;
  for (const int interval : {0, written.third, 7})
    beats[0].push_back({strings, (root + interval + 17) % 12 - 5, 8, 0.035F, pan += 0.25F});
  beats[0].push_back({bass, root - (root > 0 ? 24 : 12), 5, 0.1F, 0.5F});
  if (part > 0) beats[5].push_back({bass, root - (root > 0 ? 24 : 12), 3, 0.06F, 0.5F});

  const std::array<int, 8> broken_chord{0, 7, 12, 12 + written.third, 19, 12 + written.third, 12, 7};
  for (std::size_t beat = 0; beat < beats.size(); ++beat) {
    if (part != 3 || beat % 2 == 0)
      beats[beat].push_back(
          {harp, root - (root > 0 ? 12 : 0) + broken_chord[beat], 3, beat % 2 == 0 ? 0.075F : 0.05F, 0.3F});
    if (part == 0 || written.tune[beat] >= on) continue;
    int length = 1;
    while (beat + length < beats.size() && written.tune[beat + length] == on) ++length;
    beats[beat].push_back(part == 3 ? Note{harp, written.tune[beat] + 12, length + 1, 0.09F, 0.7F}
                                    : Note{flute, written.tune[beat], length, 0.11F, 0.62F});
  }
}

void Music::start_notes() {
  constexpr float middle_c_hz = 261.63F;
  for (const Note& note : score_[played_ / samples_per_eighth]) {
    const float step =
        middle_c_hz * std::exp2(static_cast<float>(note.pitch) / 12) * wave_size / sample_rate_hz;
    // Two strings that are a little out of tune sound like many.
    for (int copy = 0; copy < (note.instrument == strings ? 2 : 1) && voices_.size() < most_voices; ++copy) {
      Voice& voice = voices_.emplace_back(Voice{note, step, note.length * samples_per_eighth});
      if (copy == 0) continue;
      voice.step *= 1.004F;
      voice.note.gain *= 0.5F;
    }
  }
}

void Music::play(Voice& voice, std::span<glm::vec2> block) const {
  const Tone& tone = tones[voice.note.instrument];
  const auto& wave = waves_[voice.note.instrument];
  const glm::vec2 gains = glm::sqrt(glm::vec2(1 - voice.note.pan, voice.note.pan)) * voice.note.gain;
  const float rise = share_per_sample(tone.attack_s);
  const float kept = 1 - share_per_sample(voice.held_for > 0 ? tone.decay_s : tone.release_s);
  for (glm::vec2& sample : block) {
    voice.target *= kept;
    voice.level += (voice.target - voice.level) * rise;
    const auto at = static_cast<std::size_t>(voice.phase);
    sample += gains *
              (voice.level * (wave[at] + (wave[at + 1] - wave[at]) * (voice.phase - static_cast<float>(at))));
    voice.phase += voice.step;
    if (voice.phase >= wave_size) voice.phase -= wave_size;
  }
  voice.held_for -= std::min(voice.held_for, block.size());
}

void Music::add_to(std::span<float> stereo, float gain) {
  constexpr std::size_t block_size = 250;
  static_assert(samples_per_eighth % block_size == 0, "notes start and end between blocks");
  while (stereo.size() >= 2) {
    if (played_ % samples_per_eighth == 0) start_notes();
    std::array<glm::vec2, block_size> room{};
    const std::span block =
        std::span(room).first(std::min(block_size - played_ % block_size, stereo.size() / 2));
    for (Voice& voice : voices_) play(voice, block);
    std::erase_if(voices_, [](const Voice& voice) { return std::max(voice.level, voice.target) < 0.003F; });

    for (const glm::vec2 dry : block) {
      // An echo that changes sides and loses its treble stands in for a hall.
      glm::vec2& echo = echo_[echo_at_];
      dulled_ += (glm::vec2(echo.y, echo.x) - dulled_) * 0.3F;
      echo = dry + dulled_ * 0.3F;
      echo_at_ = (echo_at_ + 1) % echo_.size();
      stereo[0] += echo.x * gain;
      stereo[1] += echo.y * gain;
      stereo = stereo.subspan(2);
    }
    played_ = (played_ + block.size()) % (eighths * samples_per_eighth);
  }
}

}  // namespace forestep::audio
