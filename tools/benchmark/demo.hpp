#pragma once

#include <string>

namespace forestep::benchmark {

/// Plays one walk and one shot in `off`, `classic` and `exact`, in virtual time and with no display, and
/// saves the three side by side as a GIF. Returns the exit status.
int save_demo(const std::string& path);

}  // namespace forestep::benchmark
