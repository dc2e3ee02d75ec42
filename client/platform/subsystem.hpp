#pragma once

#include <cstdint>

namespace forestep::platform {

/// Keeps a part of SDL running, such as SDL_INIT_VIDEO. SDL counts the users of each part.
class Subsystem {
 public:
  explicit Subsystem(std::uint32_t sdl_flag);
  ~Subsystem();
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;

  /// If not, SDL_GetError says why.
  [[nodiscard]] bool started() const { return started_; }

 private:
  std::uint32_t sdl_flag_;
  bool started_ = false;
};

}  // namespace forestep::platform
