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
std::vector<Control> controls_of(const storage::Settings& values);

/// Gives the control the key or button that the event presses. False if it presses none.
bool bind_to_event(storage::Settings& values, const Rebinding& rebinding, const SDL_Event& event);

}  // namespace forestep::menu
