#pragma once

// Between the settings, which know keys and buttons by name, and the devices.

#include <SDL.h>

#include "client/platform/bindings.hpp"
#include "client/ui/menu/state.hpp"

namespace forestep::menu {

/// A storage::CheckBinding.
std::optional<std::string> fault_in_binding(const storage::SavedBinding& binding);

platform::Bindings bindings_of(const storage::Settings& values);

/// For the controls page.
std::vector<Control> controls_of(const storage::Settings& values,
                                 platform::PadKind pad = platform::first_pad_kind());

/// Keeps only what departs from the defaults.
void save_bindings(storage::Settings& values, const platform::Bindings& bindings);

}  // namespace forestep::menu
