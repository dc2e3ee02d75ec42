#pragma once

#include <string>

#include "shared/os/daemon.hpp"

namespace forestep::storage {

/// One line on stderr, from any thread. It does not throw if stderr is on a full disk.
inline void warn(const std::string& line) {
  os::write_to_stderr("forestep: " + line + "\n");
}

}  // namespace forestep::storage
