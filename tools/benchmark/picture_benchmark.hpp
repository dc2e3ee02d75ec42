#pragma once

#include <optional>
#include <string>

namespace forestep::benchmark {

/// Lets bots play `arena` in virtual time up to their first team fight, then draws that fight with its HUD at
/// 1280×720, as fast as it can, in each quality. Prints the rates, and returns the exit status.
int time_pictures(const std::optional<std::string>& screenshot);

}  // namespace forestep::benchmark
