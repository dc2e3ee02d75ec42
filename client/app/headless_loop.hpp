#pragma once

#include "client/app/options.hpp"

namespace forestep::app {

/// Plays in real time with no display, and returns the exit status. Only a screenshot needs OpenGL.
int run_headless(const Options& options);

}  // namespace forestep::app
