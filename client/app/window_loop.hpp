#pragma once

#include "client/app/options.hpp"

namespace forestep::app {

/// Opens a window, and has the application draw in it at an even pace. Returns the exit status.
int run_in_window(const Options& options);

}  // namespace forestep::app
