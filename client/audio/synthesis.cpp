#include "client/audio/sound.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <numbers>

namespace forestep::audio {
namespace {

constexpr float cycle_rad = 2 * std::numbers::pi_v<float>;
constexpr float sample_s = 1.0F / sample_rate_hz;

enum class Timbre {
  pure,
  horn,   ///< rich in harmonics
  bell,   ///< with a partial that is no harmonic
  noise,  ///< a band of it, round the pitch
};

/// A sound is a few of these. Each swells, then dies away, while its pitch slides.
struct Layer {
  Timbre timbre = Timbre::pure;
  float from_hz = 440;
  float to_hz = 440;
  float length_s = 0.2F;
  float gain = 1;
  float start_s = 0;
  float swell_s = 0.004F;
};

struct Recipe {
  float peak = 0.5F;
  std::vector<Layer> layers;
};

/// White noise through a resonant state-variable filter.
class NoiseBand {
 public:
  float next(float centre_hz) {
    seed_ = seed_ * 1664525U + 1013904223U;
    const float white = static_cast<float>(seed_ >> 8U) / (1U << 23U) - 1;
    const float tuning = std::min(cycle_rad * centre_hz * sample_s, 1.1F);
    low_ += tuning * band_;
    band_ += tuning * (white - low_ - 0.7F * band_);
    return band_ / std::sqrt(tuning);  // a narrow band holds less power
  }

 private:
  std::uint32_t seed_ = 1;
  float low_ = 0;
  float band_ = 0;
};

void add_layer(Samples& samples, const Layer& layer) {
  const auto first = static_cast<std::size_t>(layer.start_s * sample_rate_hz);
  const auto count = static_cast<std::size_t>(layer.length_s * sample_rate_hz);
  samples.resize(std::max(samples.size(), first + count));
  const float slide = std::pow(layer.to_hz / layer.from_hz, 1 / static_cast<float>(count));
  NoiseBand noise;
  float pitch_hz = layer.from_hz;
  float phase = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const float age_s = static_cast<float>(i) * sample_s;
    const float left = std::min((layer.length_s - age_s) / (layer.length_s - layer.swell_s), 1.0F);
    const float envelope = std::min(age_s / layer.swell_s, 1.0F) * left * left;
    pitch_hz *= slide;
    phase += cycle_rad * pitch_hz * sample_s;
    if (phase > 4 * cycle_rad) phase -= 4 * cycle_rad;  // a whole number of cycles of every partial
    float value = 0;
    switch (layer.timbre) {
      case Timbre::pure: value = std::sin(phase); break;
      case Timbre::horn: value = std::sin(phase + (0.6F + 1.6F * envelope) * std::sin(phase)); break;
      case Timbre::bell: value = 0.7F * std::sin(phase) + 0.4F * left * std::sin(2.75F * phase); break;
      case Timbre::noise: value = noise.next(pitch_hz); break;
    }
    samples[first + i] += value * envelope * layer.gain;
  }
}

/// Notes are semitones above middle C. The last one rings for longer.
Recipe tune(float peak, Timbre timbre, std::initializer_list<int> notes, float step_s, float ring_s) {
  Recipe recipe{peak, {}};
  for (const int note : notes) {
    const float hz = 261.63F * std::exp2(static_cast<float>(note) / 12);
    const float start_s = step_s * static_cast<float>(recipe.layers.size());
    recipe.layers.push_back({timbre, hz, hz, ring_s, 1, start_s, timbre == Timbre::horn ? 0.025F : 0.004F});
  }
  recipe.layers.back().length_s *= 1.8F;
  return recipe;
}

/// Ends a tune on a chord, with the fifth and the octave below its last note.
Recipe with_chord(Recipe recipe) {
  const Layer last = recipe.layers.back();
  for (const float ratio : {0.75F, 0.5F, 0.25F}) {
    const float hz = last.from_hz * ratio;
    recipe.layers.push_back({last.timbre, hz, hz, last.length_s * 1.3F, 0.6F, last.start_s, 0.05F});
  }
  return recipe;
}

std::vector<Layer> launch_layers(scene::Look look) {
  using enum Timbre;
  switch (look) {
    case scene::Look::steel: return {{noise, 900, 3200, 0.17F, 1, 0, 0.07F}};
    case scene::Look::arrow:
      return {{horn, 260, 190, 0.1F, 0.7F}, {noise, 4200, 1800, 0.18F, 0.6F, 0, 0.02F}};
    case scene::Look::fire: return {{noise, 300, 1100, 0.3F, 1, 0, 0.06F}, {pure, 110, 180, 0.2F, 0.4F}};
    case scene::Look::frost:
      return {{bell, 1900, 2500, 0.25F, 0.5F}, {noise, 3500, 5500, 0.2F, 0.5F, 0, 0.05F}};
    case scene::Look::light:
      return {{bell, 784, 830, 0.25F, 1, 0, 0.02F}, {pure, 1175, 1245, 0.2F, 0.5F, 0.04F}};
    case scene::Look::shadow: return {{noise, 2200, 400, 0.22F, 1, 0, 0.05F}, {horn, 150, 90, 0.2F, 0.3F}};
    case scene::Look::hook:
      return {{noise, 700, 1900, 0.25F, 0.7F, 0, 0.05F},
              {bell, 1700, 1700, 0.06F, 0.5F, 0.03F},
              {bell, 2050, 2050, 0.06F, 0.5F, 0.09F},
              {bell, 1800, 1800, 0.06F, 0.4F, 0.15F}};
    case scene::Look::stone: return {{noise, 180, 520, 0.25F, 1, 0, 0.08F}, {pure, 120, 70, 0.12F, 0.7F}};
    case scene::Look::poison:
      return {{pure, 220, 520, 0.08F}, {pure, 300, 700, 0.07F, 0.8F, 0.07F}, {noise, 900, 500, 0.2F, 0.3F}};
    case scene::Look::wind:
      return {{noise, 500, 1700, 0.16F, 1, 0, 0.09F}, {noise, 1700, 600, 0.2F, 0.7F, 0.1F, 0.03F}};
    case scene::Look::spark:
      return {{horn, 1400, 2600, 0.06F, 0.6F},
              {horn, 110, 120, 0.16F, 0.6F},
              {noise, 5000, 4000, 0.03F, 0.7F, 0.07F}};
    case scene::Look::energy: break;
  }
  return {{horn, 900, 260, 0.18F}, {pure, 1800, 500, 0.12F, 0.4F}};
}

/// The sound of an attack, lower and longer, over a swell of power.
std::vector<Layer> cast_layers(scene::Look look) {
  std::vector<Layer> layers = launch_layers(look);
  for (Layer& layer : layers) {
    layer.from_hz *= 0.75F;
    layer.to_hz *= 0.75F;
    layer.length_s *= 2;
  }
  layers.push_back({Timbre::pure, 150, 60, 0.3F, 0.7F});
  layers.push_back({Timbre::noise, 500, 2400, 0.45F, 0.3F, 0, 0.12F});
  return layers;
}

std::vector<Layer> hit_layers(scene::Look look) {
  using enum Timbre;
  constexpr Layer thud{pure, 190, 60, 0.13F};
  switch (look) {
    case scene::Look::steel: return {thud, {bell, 1250, 1220, 0.16F, 0.5F}, {noise, 3000, 1500, 0.05F}};
    case scene::Look::arrow: return {{pure, 340, 130, 0.07F}, {noise, 1800, 700, 0.05F}};
    case scene::Look::fire: return {thud, {noise, 1300, 160, 0.36F}};
    case scene::Look::frost:
      return {
          {bell, 2600, 2500, 0.2F, 0.6F}, {bell, 3300, 3200, 0.15F, 0.4F, 0.04F}, {noise, 5000, 2500, 0.1F}};
    case scene::Look::light: return {thud, {bell, 1047, 1047, 0.26F, 0.7F}};
    case scene::Look::shadow: return {thud, {noise, 3200, 500, 0.13F}};
    case scene::Look::hook: return {thud, {bell, 620, 590, 0.25F}, {noise, 2200, 900, 0.07F}};
    case scene::Look::stone: return {{pure, 120, 40, 0.26F}, {noise, 700, 130, 0.26F}};
    case scene::Look::poison: return {{pure, 420, 140, 0.1F}, {noise, 4200, 3000, 0.3F, 0.35F, 0.03F, 0.04F}};
    case scene::Look::wind: return {thud, {noise, 1500, 350, 0.22F, 0.8F, 0, 0.015F}};
    case scene::Look::spark:
      return {{horn, 130, 100, 0.18F, 0.7F},
              {noise, 5200, 3000, 0.03F},
              {noise, 4400, 2500, 0.03F, 0.8F, 0.05F},
              {noise, 4800, 2800, 0.04F, 0.6F, 0.11F}};
    case scene::Look::energy: break;
  }
  return {thud, {horn, 520, 150, 0.13F, 0.6F}, {noise, 2400, 900, 0.08F, 0.6F}};
}

Recipe recipe_of(Sound sound) {
  using enum Timbre;
  const auto look = static_cast<scene::Look>(static_cast<int>(sound) % look_count);
  if (sound < Sound::cast) return {0.3F, launch_layers(look)};
  if (sound < Sound::hit) return {0.55F, cast_layers(look)};
  if (sound < Sound::heal) return {0.4F, hit_layers(look)};
  switch (sound) {
    case Sound::heal: return tune(0.35F, pure, {12, 16, 19, 24}, 0.06F, 0.28F);
    case Sound::shield:
      return {0.4F, {{horn, 170, 340, 0.4F, 1, 0, 0.08F}, {bell, 1020, 1020, 0.4F, 0.5F, 0.08F}}};
    case Sound::blink:
      return {0.4F, {{pure, 300, 2400, 0.18F, 1, 0, 0.05F}, {noise, 4500, 900, 0.22F, 0.5F, 0.06F}}};
    case Sound::dash: return {0.4F, {{noise, 400, 1900, 0.3F, 1, 0, 0.1F}}};
    case Sound::recall: return tune(0.3F, bell, {0, 7, 12, 14, 19}, 0.16F, 0.6F);
    case Sound::splash: return {0.4F, {{noise, 2600, 700, 0.4F, 1, 0, 0.02F}, {pure, 280, 700, 0.09F, 0.6F}}};
    case Sound::death: return {0.45F, {{horn, 230, 70, 0.45F, 0.7F}, {noise, 500, 120, 0.25F, 1, 0.22F}}};
    case Sound::collapse:
      return {0.8F,
              {{pure, 90, 30, 1.1F},
               {noise, 900, 70, 1.7F},
               {noise, 1500, 200, 0.3F, 0.6F, 0.35F},
               {noise, 1100, 150, 0.3F, 0.5F, 0.7F},
               {bell, 2100, 1500, 0.5F, 0.3F}}};
    case Sound::level_up: return tune(0.5F, bell, {7, 12, 16, 19, 24}, 0.07F, 0.35F);
    case Sound::gold: return tune(0.25F, bell, {31, 36}, 0.055F, 0.12F);
    case Sound::ping: return tune(0.45F, pure, {26, 21}, 0.1F, 0.22F);
    case Sound::purchase: return tune(0.4F, bell, {28, 33, 28, 36}, 0.05F, 0.16F);
    case Sound::kill: return with_chord(tune(0.6F, horn, {2, 2, 9}, 0.11F, 0.3F));
    case Sound::first_blood: return with_chord(tune(0.65F, horn, {-3, 4, 9}, 0.16F, 0.45F));
    case Sound::multi_kill: return with_chord(tune(0.7F, horn, {2, 5, 9, 9, 14}, 0.1F, 0.4F));
    case Sound::good_news: return with_chord(tune(0.5F, bell, {5, 9, 12}, 0.12F, 0.4F));
    case Sound::bad_news: return tune(0.5F, horn, {0, -3, -7}, 0.17F, 0.35F);
    case Sound::alarm: return tune(0.55F, horn, {9, 4, 9, 4, 9, 4}, 0.19F, 0.2F);
    case Sound::roar:
      return {0.65F,
              {{horn, 120, 55, 1.1F, 1, 0, 0.15F},
               {horn, 127, 62, 1, 0.7F, 0, 0.2F},
               {noise, 900, 250, 1.1F, 0.6F, 0, 0.2F}}};
    case Sound::heartbeat:
      return {0.45F, {{horn, 85, 50, 0.14F, 1, 0, 0.012F}, {horn, 75, 45, 0.16F, 0.7F, 0.2F, 0.012F}}};
    case Sound::victory: return with_chord(tune(0.7F, horn, {-5, 0, 4, 7, 4, 7, 12}, 0.17F, 0.7F));
    case Sound::defeat: return with_chord(tune(0.6F, horn, {3, 2, 0, -1, -5}, 0.34F, 0.8F));
    default: return {0.25F, {{pure, 1100, 700, 0.04F}, {noise, 3000, 3000, 0.015F, 0.4F}}};
  }
}

}  // namespace

Samples synthesise(Sound sound) {
  const Recipe recipe = recipe_of(sound);
  Samples samples;
  for (const Layer& layer : recipe.layers) add_layer(samples, layer);
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  for (float& sample : samples) sample *= recipe.peak / peak;
  return samples;
}

}  // namespace forestep::audio
