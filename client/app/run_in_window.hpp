#pragma once

#include "client/app/options.hpp"

namespace forestep::app {

/// Opens a window and runs the application in it. Returns the exit status.
int run_in_window(const Options& options);

}  // namespace forestep::app
