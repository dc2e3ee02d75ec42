#pragma once

#include "client/app/options.hpp"

namespace forestep::app {

/// Prints the CPU time that it takes to open the replay, and to seek to frames all over it until the picture
/// is there. Returns the exit status.
int run_seek_benchmark(const Options& options);

}  // namespace forestep::app
