#pragma once

#include "client/view/choices.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::benchmark {

/// Prints the CPU time that it takes to open the replay, and to seek to frames all over it until the picture
/// is there. Returns the exit status.
int time_seeks(replay::Playback& playback, const view::Choices& choices);

}  // namespace forestep::benchmark
