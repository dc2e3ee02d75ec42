#pragma once

#include <string>

#include "client/platform/bindings.hpp"

namespace forestep::ui {

/// Names the controls for the device in use.
struct KeyLabels {
  const platform::Bindings& bindings;  ///< those in effect
  bool uses_pad = false;
  bool by_touch = false;  ///< then nothing has a name

  std::string operator()(platform::Action action) const {
    return by_touch ? "" : glyph_of(bindings.of(action), uses_pad, bindings.situation().pad);
  }
  /// For a button that cannot be rebound.
  [[nodiscard]] std::string either(const char* key, SDL_GameControllerButton button) const {
    return uses_pad
               ? platform::label_of({platform::Button::Device::pad_button, button}, bindings.situation().pad)
               : key;
  }
  [[nodiscard]] bool by_mouse() const { return bindings.situation().by_mouse && !uses_pad; }
};

}  // namespace forestep::ui
