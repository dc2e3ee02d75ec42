#pragma once

#include <string>

namespace forestep::lab {

/// Reads a map, a hero, a tuning file, a replay or an input script as the game would, and returns which of
/// them it is. Throws BadInput with the file, the line and the cause.
std::string check_file(const std::string& path);

}  // namespace forestep::lab
