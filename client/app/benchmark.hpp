#pragma once

#include "client/app/options.hpp"

namespace forestep::app {

/// Lets bots play `arena` in virtual time up to their first team fight, then draws that fight with its HUD at
/// 1280×720, as fast as it can, in each quality. Prints the rates, and returns the exit status.
int run_benchmark(const Options& options);

}  // namespace forestep::app
