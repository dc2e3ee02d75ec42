#pragma once

#include <string>

#include "client/platform/bindings.hpp"

namespace forestep::ui {

/// Names the controls for the device in use.
struct KeyLabels {
  const platform::Bindings& bindings;  ///< those in effect
  bool uses_pad = false;

  std::string operator()(platform::Action action) const { return glyph_of(bindings.of(action), uses_pad); }
};

}  // namespace forestep::ui
