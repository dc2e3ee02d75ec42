#pragma once

#include <optional>

#include "client/audio/mixer.hpp"
#include "client/platform/subsystem.hpp"

namespace forestep::audio {

/// Plays sounds on the default device. Where there is none it is silent, and every call still works.
class Speaker {
 public:
  Speaker();
  ~Speaker() { SDL_CloseAudioDevice(device_); }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// `offset_m` is from the listener; leave it out for a sound of the interface.
  void play(Sound sound, glm::vec2 offset_m = {0, 0}) { play(Cue{sound, offset_m}); }
  void play(const Cue& cue);

  /// From 0 to 1.
  void set_volume(float volume);
  void set_music_volume(float volume);

  [[nodiscard]] bool has_device() const { return device_ != 0; }

 private:
  platform::Subsystem subsystem_{SDL_INIT_AUDIO};
  SDL_AudioDeviceID device_ = 0;
  std::optional<Mixer> mixer_;  ///< SDL reads it on a thread of its own, with the device locked
};

}  // namespace forestep::audio
