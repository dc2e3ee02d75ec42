#include "client/audio/speaker.hpp"

namespace forestep::audio {

Speaker::Speaker() {
  const auto fill = [](void* self, Uint8* bytes, int size) {
    static_cast<Speaker*>(self)->mixer_->mix(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = sample_rate_hz,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
  if (subsystem_.started()) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (!has_device()) return;
  mixer_.emplace();
  SDL_PauseAudioDevice(device_, 0);
}

void Speaker::play(const Cue& cue) {
  if (!has_device()) return;
  SDL_LockAudioDevice(device_);
  mixer_->play(cue);
  SDL_UnlockAudioDevice(device_);
}

void Speaker::set_volume(float volume) {
  if (!has_device()) return;
  SDL_LockAudioDevice(device_);
  mixer_->set_volume(volume);
  SDL_UnlockAudioDevice(device_);
}

void Speaker::set_music_volume(float volume) {
  if (!has_device()) return;
  SDL_LockAudioDevice(device_);
  mixer_->set_music_volume(volume);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace forestep::audio
