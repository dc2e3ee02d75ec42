#pragma once

#include <optional>
#include <string>
#include "client/view/choices.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::benchmark {

/// Lets bots play `arena` in virtual time up to their first fight of ten heroes, then draws that fight with
/// its HUD at 1280×720, as fast as it can, in each quality. Prints the rates, and returns the exit status.
int time_pictures(const std::optional<std::string>& screenshot);

/// Prints the CPU time that it takes to open the replay, and to seek to frames all over it until the picture
/// is there. Returns the exit status.
int time_seeks(replay::Playback& playback, const view::Choices& choices);

}  // namespace forestep::benchmark
