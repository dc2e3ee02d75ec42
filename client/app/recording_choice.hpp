#pragma once

#include "client/app/options.hpp"
#include "client/match/own_recording.hpp"

namespace forestep::app {

/// Where matches are recorded unless a flag says otherwise. It may not exist yet.
std::filesystem::path usual_replay_folder();

/// As `--record` and `--no-record` ask. A failing disk gets one line on stderr.
match::OwnRecording::OpenWriter recording_for(const Flags& flags);

}  // namespace forestep::app
