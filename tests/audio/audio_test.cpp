#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "client/audio/cues.hpp"
#include "client/audio/mixer.hpp"
#include "client/audio/sound.hpp"
#include "client/audio/speaker.hpp"

namespace forestep::audio {
namespace {

/// The loudest sample, left and right, of the next seconds.
glm::vec2 peaks_of(Mixer& mixer, int seconds = 1) {
  std::vector<float> stereo(2 * sample_rate_hz * seconds);
  mixer.mix(stereo);
  glm::vec2 peaks{0};
  for (int i = 0; i < std::ssize(stereo); ++i) peaks[i % 2] = std::max(peaks[i % 2], std::abs(stereo[i]));
  return peaks;
}

TEST(Synthesis, EverySoundIsItsOwnAudibleUnclippedAndEndsWithoutAClick) {
  std::set<Samples> made;
  for (int sound = 0; sound < sound_count; ++sound) {
    SCOPED_TRACE(sound);
    const Samples samples = synthesise(static_cast<Sound>(sound));
    ASSERT_GT(samples.size(), sample_rate_hz / 50U);
    EXPECT_TRUE(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 0.9F; }));
    EXPECT_TRUE(std::ranges::any_of(samples, [](float sample) { return std::abs(sample) > 0.2F; }));
    EXPECT_NEAR(samples.front(), 0, 0.001F);
    EXPECT_NEAR(samples.back(), 0, 0.001F);
    EXPECT_TRUE(made.insert(samples).second);
  }
}

TEST(Mixer, ASoundComesFromItsSideAndFadesWithDistance) {
  Mixer mixer;
  mixer.play({Sound::click, {8, 0}});
  const glm::vec2 close = peaks_of(mixer);
  EXPECT_GT(close.y, 1.4F * close.x);
  mixer.play({Sound::click, {17, 0}});
  EXPECT_LT(peaks_of(mixer).y, close.y / 2);
  mixer.play({Sound::click, {0, Mixer::earshot_m}});
  EXPECT_EQ(mixer.voice_count(), 0U);
}

TEST(Mixer, ACrowdIsBoundedAndNeverClips) {
  Mixer mixer;
  for (int sound = 0; sound < sound_count; ++sound) mixer.play({static_cast<Sound>(sound), {0, 0}, 2});
  EXPECT_EQ(mixer.voice_count(), Mixer::most_voices);
  EXPECT_LT(peaks_of(mixer, 4).x, 1);
  EXPECT_EQ(mixer.voice_count(), 0U);
}

TEST(Mixer, CopiesThatStartTogetherAreOneSoundAtTheChosenVolume) {
  Mixer mixer;
  mixer.play({Sound::gold});
  const float alone = peaks_of(mixer).x;
  mixer.set_volume(0.5F);
  for (int copy = 0; copy < 5; ++copy) mixer.play({Sound::gold});
  EXPECT_FLOAT_EQ(peaks_of(mixer).x, alone / 2);
}

TEST(Music, ItHasItsOwnVolume) {
  Mixer silent;
  EXPECT_EQ(peaks_of(silent), glm::vec2(0));
  Mixer loud;
  Mixer soft;
  loud.set_music_volume(1);
  soft.set_music_volume(0.5F);
  const float peak = peaks_of(loud).x;
  EXPECT_GT(peak, 0.1F);
  EXPECT_NEAR(peaks_of(soft).x, peak / 2, 0.02F);
}

TEST(Music, ItLoopsWithNoSilenceNoClickAndNoClipping) {
  Music music;
  std::vector<float> eighth(2 * Music::samples_per_eighth);
  float last = 0;
  for (std::size_t count = 0; count < Music::eighths + 4; ++count) {
    std::ranges::fill(eighth, 0.0F);
    music.add_to(eighth, 1);
    float peak = 0;
    float step = 0;
    for (std::size_t left = 0; left < eighth.size(); left += 2) {
      peak = std::max(peak, std::abs(eighth[left]));
      step = std::max(step, std::abs(eighth[left] - std::exchange(last, eighth[left])));
    }
    ASSERT_GT(peak, 0.05F) << count;
    ASSERT_LT(peak, 0.6F) << count;
    ASSERT_LT(step, 0.07F) << count;
  }
}

TEST(Cues, AnEffectSoundsOnceFromWhereItIsEvenIfTheGameIsPaused) {
  Cues cues;
  scene::Scene scene{
      .time_s = 1, .focus = {10, 0, 0}, .effects = {{.position = {13, 1, 0}, .look = scene::Look::fire}}};
  const std::vector<Cue> heard = cues.hear(scene);
  ASSERT_EQ(heard.size(), 1U);
  EXPECT_EQ(heard[0].sound, sound_of(Sound::hit, scene::Look::fire));
  EXPECT_EQ(heard[0].offset_m, glm::vec2(3, 1));
  EXPECT_TRUE(cues.hear(scene).empty());
  scene.time_s += 0.02;
  scene.effects[0].age_s += 0.02F;
  EXPECT_TRUE(cues.hear(scene).empty());
}

TEST(Cues, AnAttackSoundsOnceAsItLetsGoAndAGhostNever) {
  Cues cues;
  std::vector<float> heard_at_s;
  for (int picture = 0; picture < 30; ++picture) {
    const float age_s = static_cast<float>(picture) * 0.03F;
    const scene::Figure ranger{.model = scene::Model::ranger,
                               .gesture = scene::Gesture::attack,
                               .gesture_age_s = age_s,
                               .wind_up_s = 0.25F};
    scene::Figure ghost = ranger;
    ghost.opacity = 0.5F;
    for (const Cue& cue : cues.hear({.time_s = age_s, .figures = {ranger, ghost}})) {
      EXPECT_EQ(cue.sound, sound_of(Sound::attack, scene::Look::arrow));
      heard_at_s.push_back(age_s);
    }
  }
  ASSERT_EQ(heard_at_s.size(), 1U);
  EXPECT_NEAR(heard_at_s[0], 0.27F, 0.001F);
}

TEST(Cues, ACastSoundsAsItStarts) {
  const std::vector<Cue> heard =
      Cues().hear({.figures = {{.model = scene::Model::knight, .gesture = scene::Gesture::throw_missile}}});
  ASSERT_EQ(heard.size(), 1U);
  EXPECT_EQ(heard[0].sound, sound_of(Sound::cast, scene::Look::hook));
}

TEST(Speaker, WithoutADeviceItIsSilentAndStillTakesCalls) {
  SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
  Speaker speaker;
  speaker.set_volume(0.5F);
  speaker.play(Sound::victory);
  EXPECT_FALSE(speaker.has_device());
}

}  // namespace
}  // namespace forestep::audio
