#include "client/audio/speaker.hpp"

#include <SDL.h>

#include <mutex>
#include <optional>

#include "client/audio/mixer.hpp"
#include "client/platform/subsystem.hpp"

namespace forestep::audio {

struct Speaker::Device {
  platform::Subsystem subsystem{SDL_INIT_AUDIO};
  SDL_AudioDeviceID id = 0;
  std::mutex mutex;  ///< guards the mixer, which SDL reads on a thread of its own
  std::optional<Mixer> mixer;

  static void fill(void* self, Uint8* bytes, int size) {
    auto& device = *static_cast<Device*>(self);
    const std::scoped_lock lock(device.mutex);
    device.mixer->mix({reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
  }
};

Speaker::Speaker() : device_(std::make_unique<Device>()) {
  const SDL_AudioSpec wanted{.freq = sample_rate_hz,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = Device::fill,
                             .userdata = device_.get()};
  if (device_->subsystem.started()) device_->id = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_->id == 0) {
    device_.reset();
    return;
  }
  device_->mixer.emplace();
  SDL_PauseAudioDevice(device_->id, 0);
}

Speaker::~Speaker() {
  if (device_) SDL_CloseAudioDevice(device_->id);
}

void Speaker::play(const Cue& cue) {
  if (!device_) return;
  const std::scoped_lock lock(device_->mutex);
  device_->mixer->play(cue);
}

void Speaker::set_volume(float volume) {
  if (!device_) return;
  const std::scoped_lock lock(device_->mutex);
  device_->mixer->set_volume(volume);
}

}  // namespace forestep::audio
