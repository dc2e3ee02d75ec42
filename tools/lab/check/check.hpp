#pragma once

#include <string>
#include <vector>

namespace forestep::lab {

/// Reads a map, a hero, a tuning file, a replay, a link file or an input script as the game would, and
/// returns which of them it is. Throws BadInput with the file, the line and the cause.
/// Adds a line to `warnings` for all in it that is legal but surely unmeant.
std::string check_file(const std::string& path, std::vector<std::string>* warnings = nullptr);

}  // namespace forestep::lab
