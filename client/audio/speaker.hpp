#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "client/audio/sound.hpp"

namespace forestep::audio {

/// Plays sounds on the default device. Where there is none it is silent, and every call still works.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// `offset_m` is from the listener; leave it out for a sound of the interface.
  void play(Sound sound, glm::vec2 offset_m = {0, 0}) { play(Cue{sound, offset_m}); }
  void play(const Cue& cue);

  /// From 0 to 1.
  void set_volume(float volume);

  [[nodiscard]] bool has_device() const { return device_ != nullptr; }

 private:
  struct Device;
  std::unique_ptr<Device> device_;
};

}  // namespace forestep::audio
