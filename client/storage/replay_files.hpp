#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <vector>
#include "server/service/replay_folder.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::storage {

/// Where matches are recorded unless a flag says otherwise. It may not exist yet.
std::filesystem::path usual_replay_folder();

/// Records into that folder, or else among the latest in the usual one. A failing disk gets one warning.
service::ReplayFolder replay_recorder(const std::optional<std::string>& folder);

/// Throws BadInput, naming the file and the cause.
std::shared_ptr<replay::Playback> open_replay(const std::filesystem::path& path);

}  // namespace forestep::storage
