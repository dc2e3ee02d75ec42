#pragma once

#include <stdexcept>

namespace forestep {

/// A mistake in a flag or a file. The message is one line that names the place and the cause.
/// Programs print it and exit with status 2.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace forestep
