#pragma once

#include "client/app/options.hpp"

namespace forestep::app {

/// Opens a window, and has the application draw in it at an even pace. Returns the exit status.
int run_in_window(const Options& options);

/// Plays in real time with no display, and returns the exit status. Only a screenshot needs OpenGL.
int run_headless(const Options& options);

inline constexpr int default_pictures_per_second = 60;

/// Spaces pictures evenly. After a stall it starts afresh, rather than making up for lost pictures.
class Pacer {
 public:
  /// How long to sleep before the next picture.
  Duration wait(Time now, int pictures_per_second) {
    const Duration interval = Duration{std::chrono::seconds{1}} / pictures_per_second;
    due_ += interval;
    if (now - due_ > interval / 2) due_ = now;
    return due_ > now ? due_ - now : Duration{0};
  }

 private:
  Time due_{0};
};

}  // namespace forestep::app
